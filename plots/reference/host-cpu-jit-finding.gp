name = 'host-cpu-jit-finding'; width = 900; height = 260; sideways = 1
load 'style.gp'
set logscale x
set label "host-cpu, on jit" at screen X(16),Y(22) @heading
set label "size 2048, time per call" at screen X(16),Y(44) @subtitle
set label "aot-o3" at screen X(21),Y(71) @key pt 5 lc rgb '#4a525d'
set label "aot-native" at screen X(91),Y(71) @key pt 5 lc rgb '#56b4e9'
set label "jit" at screen X(184),Y(71) @key pt 7 lc rgb '#d55e00'
set label "time per call" at screen X(481),Y(244) @x_label

eval panel(94, 92, 774, 114)
set xrange [18.0626:3641.83]; set xtics ("20 ns" 20, "50 ns" 50, "100 ns" 100, "200 ns" 200, "500 ns" 500, "1 µs" 1000, "2 µs" 2000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "dot" at screen X(94),Y(120) @row_name
set label "count_bits" at screen X(94),Y(178) @row_name
set label "513 ns" at 518.49,-0.25333 @value
set label "2.40 µs" at 2425.7,0.74667 @value
set label "56.9 ns" at 65.921,0 @value
set label "43.9 ns" at 44.535,1 @value
set label "56.2 ns" at 64.605,0.25333 @value
set label "31.2 ns" at 42.71,1.2533 @value
plot \
  data index 0 @dots lc rgb '#4a525d' pt 5, data index 0 @intervals lc rgb '#4a525d', \
  data index 1 @dots lc rgb '#56b4e9' pt 5, data index 1 @intervals lc rgb '#56b4e9', \
  data index 2 @dots lc rgb '#d55e00' pt 7, data index 2 @intervals lc rgb '#d55e00'
@next_panel
@finish
