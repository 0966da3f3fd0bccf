name = 'host-cpu-steady'; width = 900; height = 209; sideways = 1
load 'style.gp'
set label "host-cpu: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(481),Y(193) @x_label

eval panel(94, 83, 370, 72)
set label "dot/2048" at screen X(94),Y(70) @panel_title
set xrange [0:578.48]; set xtics ("0" 0, "200 ns" 200, "400 ns" 400)
set yrange [2.5:-0.5]; set ytics ("aot-o3" 0, "aot-native" 1, "jit" 2)
set label "481 ns" at 481.55,0 @value
set label "54.8 ns" at 62.714,1 @value
set label "52.7 ns" at 63.26,2 @value
plot \
  data index 0 @bars lc rgb '#4a525d', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#56b4e9', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#d55e00', data index 2 @intervals lc rgb '#1c2128'
@next_panel

eval panel(498, 83, 370, 72)
set label "count_bits/2048" at screen X(498),Y(70) @panel_title
set xrange [0:2697.35]; set xtics ("0" 0, "1 µs" 1000, "2 µs" 2000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "2.24 µs" at 2245.4,0 @value
set label "40.7 ns" at 42.417,1 @value
set label "28.8 ns" at 39.788,2 @value
plot \
  data index 3 @bars lc rgb '#4a525d', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#56b4e9', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#d55e00', data index 5 @intervals lc rgb '#1c2128'
@next_panel
@finish
