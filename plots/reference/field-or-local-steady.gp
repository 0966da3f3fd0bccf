name = 'field-or-local-steady'; width = 900; height = 305; sideways = 1
load 'style.gp'
set label "field-or-local: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(495),Y(289) @x_label

eval panel(122, 83, 356, 168)
set label "field/10000" at screen X(122),Y(70) @panel_title
set xrange [0:140119]; set xtics ("0" 0, "50 µs" 50000, "100 µs" 100000)
set yrange [6.5:-0.5]; set ytics ('' -1)
set label "jit-interp" at screen X(122),Y(95) @row_name
set label "jit-quick" at screen X(122),Y(119) @row_name
set label "jit" at screen X(122),Y(143) @row_name
set label "hotspot" at screen X(122),Y(167) @row_name
set label "hotspot-c1" at screen X(122),Y(191) @row_name
set label "hotspot-interp" at screen X(122),Y(215) @row_name
set label "v8" at screen X(122),Y(239) @row_name
set label "47.2 µs" at 49061,0 @value
set label "2.57 µs" at 2805.4,1 @value
set label "140 ns" at 214.21,2 @value
set label "2.47 µs" at 2513.4,3 @value
set label "3.33 µs" at 3452,4 @value
set label "103 µs" at 1.1572e+05,5 @value
set label "1.20 µs" at 1227.7,6 @value
plot \
  data index 0 @bars lc rgb '#ee99aa', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#004488', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#d55e00', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#882255', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#999933', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#117733', data index 5 @intervals lc rgb '#1c2128', \
  data index 6 @bars lc rgb '#004488', data index 6 @intervals lc rgb '#1c2128'
@next_panel

eval panel(512, 83, 356, 168)
set label "local/10000" at screen X(512),Y(70) @panel_title
set xrange [0:104457]; set xtics ("0" 0, "50 µs" 50000, "100 µs" 100000)
set yrange [6.5:-0.5]; set ytics ('' -1)
set label "28.2 µs" at 28754,0 @value
set label "2.49 µs" at 2545.1,1 @value
set label "155 ns" at 286.11,2 @value
set label "2.47 µs" at 2512.1,3 @value
set label "3.34 µs" at 3417.1,4 @value
set label "61.9 µs" at 86265,5 @value
set label "1.20 µs" at 1221.5,6 @value
plot \
  data index 7 @bars lc rgb '#ee99aa', data index 7 @intervals lc rgb '#1c2128', \
  data index 8 @bars lc rgb '#004488', data index 8 @intervals lc rgb '#1c2128', \
  data index 9 @bars lc rgb '#d55e00', data index 9 @intervals lc rgb '#1c2128', \
  data index 10 @bars lc rgb '#882255', data index 10 @intervals lc rgb '#1c2128', \
  data index 11 @bars lc rgb '#999933', data index 11 @intervals lc rgb '#1c2128', \
  data index 12 @bars lc rgb '#117733', data index 12 @intervals lc rgb '#1c2128', \
  data index 13 @bars lc rgb '#004488', data index 13 @intervals lc rgb '#1c2128'
@next_panel
@finish
