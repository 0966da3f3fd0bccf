name = 'host-cpu-steady'; width = 900; height = 209; sideways = 1
load 'style.gp'
set label "host-cpu: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(481),Y(193) @x_label

eval panel(94, 83, 370, 72)
set label "dot/2048" at screen X(94),Y(70) @panel_title
set xrange [0:622.857]; set xtics ("0" 0, "200 ns" 200, "400 ns" 400, "600 ns" 600)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "aot-o3" at screen X(94),Y(95) @row_name
set label "aot-native" at screen X(94),Y(119) @row_name
set label "jit" at screen X(94),Y(143) @row_name
set label "513 ns" at 518.49,0 @value
set label "56.9 ns" at 65.921,1 @value
set label "56.2 ns" at 64.605,2 @value
plot \
  data index 0 @bars lc rgb '#4a525d', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#56b4e9', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#d55e00', data index 2 @intervals lc rgb '#1c2128'
@next_panel

eval panel(498, 83, 370, 72)
set label "count_bits/2048" at screen X(498),Y(70) @panel_title
set xrange [0:2913.98]; set xtics ("0" 0, "1 µs" 1000, "2 µs" 2000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "2.40 µs" at 2425.7,0 @value
set label "43.9 ns" at 44.535,1 @value
set label "31.2 ns" at 42.71,2 @value
plot \
  data index 3 @bars lc rgb '#4a525d', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#56b4e9', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#d55e00', data index 5 @intervals lc rgb '#1c2128'
@next_panel
@finish
