name = 'modes-steady'; width = 900; height = 425; sideways = 1
load 'style.gp'
set label "modes: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(495),Y(409) @x_label

eval panel(122, 83, 356, 288)
set label "run/1" at screen X(122),Y(70) @panel_title
set xrange [0:280.469]; set xtics ("0" 0, "100 ns" 100, "200 ns" 200)
set yrange [11.5:-0.5]; set ytics ("jit-interp" 0, "jit-eager" 1, "jit" 2, "hotspot" 3, "hotspot-c1" 4, "hotspot-interp" 5, "hotspot-comp" 6, "v8" 7, "javascript" 8, "go" 9, "cpython" 10, "pypy" 11)
set label "no-work" at 0,1 @value
set label "no-work" at 0,2 @value
set label "skipped" at 0,8 @value
set label "skipped" at 0,9 @value
set label "skipped" at 0,10 @value
set label "skipped" at 0,11 @value
set label "24.5 ns" at 31.341,0 @value
set label "2.20 ns" at 2.5402,3 @value
set label "4.39 ns" at 6.1206,4 @value
set label "203 ns" at 231.62,5 @value
set label "3.85 ns" at 3.9278,6 @value
set label "2.33 ns" at 2.5389,7 @value
plot \
  data index 0 @bars lc rgb '#ee99aa', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#882255', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#999933', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#117733', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#aa4499', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#004488', data index 5 @intervals lc rgb '#1c2128'
@next_panel

eval panel(512, 83, 356, 288)
set label "run/1000" at screen X(512),Y(70) @panel_title
set xrange [0:9.42461e+07]; set xtics ("0" 0, "50 ms" 5e+07)
set yrange [11.5:-0.5]; set ytics ('' -1)
set label "no-work" at 0,1 @value
set label "no-work" at 0,2 @value
set label "skipped" at 0,8 @value
set label "skipped" at 0,9 @value
set label "skipped" at 0,10 @value
set label "skipped" at 0,11 @value
set label "5.72 ms" at 5.8985e+06,0 @value
set label "239 µs" at 2.4261e+05,3 @value
set label "1.49 ms" at 1.5019e+06,4 @value
set label "72.8 ms" at 7.7832e+07,5 @value
set label "244 µs" at 2.5384e+05,6 @value
set label "2.26 ns" at 2.4079,7 @value
plot \
  data index 6 @bars lc rgb '#ee99aa', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#882255', data index 7 @intervals lc rgb '#1c2128', \
  data index 8 @bars lc rgb '#999933', data index 8 @intervals lc rgb '#1c2128', \
  data index 9 @bars lc rgb '#117733', data index 9 @intervals lc rgb '#1c2128', \
  data index 10 @bars lc rgb '#aa4499', data index 10 @intervals lc rgb '#1c2128', \
  data index 11 @bars lc rgb '#004488', data index 11 @intervals lc rgb '#1c2128'
@next_panel
@finish
