name = 'modes-steady'; width = 900; height = 329; sideways = 1
load 'style.gp'
set label "modes: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(495),Y(313) @x_label

eval panel(122, 83, 356, 192)
set label "run/1" at screen X(122),Y(70) @panel_title
set xrange [0:251.99]; set xtics ("0" 0, "100 ns" 100, "200 ns" 200)
set yrange [7.5:-0.5]; set ytics ('' -1)
set label "jit-interp" at screen X(122),Y(95) @row_name
set label "jit-eager" at screen X(122),Y(119) @row_name
set label "jit" at screen X(122),Y(143) @row_name
set label "hotspot" at screen X(122),Y(167) @row_name
set label "hotspot-c1" at screen X(122),Y(191) @row_name
set label "hotspot-interp" at screen X(122),Y(215) @row_name
set label "hotspot-comp" at screen X(122),Y(239) @row_name
set label "v8" at screen X(122),Y(263) @row_name
set label "no-work" at 0,1 @value
set label "no-work" at 0,2 @value
set label "23.2 ns" at 24.656,0 @value
set label "2.15 ns" at 2.22,3 @value
set label "4.09 ns" at 4.2536,4 @value
set label "203 ns" at 208.1,5 @value
set label "4.08 ns" at 4.1165,6 @value
set label "2.38 ns" at 2.4797,7 @value
plot \
  data index 0 @bars lc rgb '#ee99aa', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#882255', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#999933', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#117733', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#aa4499', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#004488', data index 5 @intervals lc rgb '#1c2128'
@next_panel

eval panel(512, 83, 356, 192)
set label "run/1000" at screen X(512),Y(70) @panel_title
set xrange [0:9.36885e+07]; set xtics ("0" 0, "50 ms" 5e+07)
set yrange [7.5:-0.5]; set ytics ('' -1)
set label "no-work" at 0,1 @value
set label "no-work" at 0,2 @value
set label "5.69 ms" at 5.7595e+06,0 @value
set label "256 µs" at 2.5885e+05,3 @value
set label "1.62 ms" at 1.6825e+06,4 @value
set label "76.7 ms" at 7.7372e+07,5 @value
set label "263 µs" at 2.7712e+05,6 @value
set label "2.48 ns" at 2.5813,7 @value
plot \
  data index 6 @bars lc rgb '#ee99aa', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#882255', data index 7 @intervals lc rgb '#1c2128', \
  data index 8 @bars lc rgb '#999933', data index 8 @intervals lc rgb '#1c2128', \
  data index 9 @bars lc rgb '#117733', data index 9 @intervals lc rgb '#1c2128', \
  data index 10 @bars lc rgb '#aa4499', data index 10 @intervals lc rgb '#1c2128', \
  data index 11 @bars lc rgb '#004488', data index 11 @intervals lc rgb '#1c2128'
@next_panel
@finish
