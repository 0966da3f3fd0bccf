name = 'field-or-local-jit-finding'; width = 900; height = 260; sideways = 1
load 'style.gp'
set logscale x
set label "field-or-local, on jit" at screen X(16),Y(22) @heading
set label "size 10000, time per call" at screen X(16),Y(44) @subtitle
set label "jit-interp" at screen X(21),Y(71) @key pt 7 lc rgb '#ee99aa'
set label "jit-quick" at screen X(114),Y(71) @key pt 5 lc rgb '#004488'
set label "jit" at screen X(202),Y(71) @key pt 7 lc rgb '#d55e00'
set label "time per call" at screen X(464),Y(244) @x_label

eval panel(59, 92, 809, 114)
set xrange [60.7158:83283.2]; set xtics ("100 ns" 100, "200 ns" 200, "500 ns" 500, "1 µs" 1000, "2 µs" 2000, "5 µs" 5000, "10 µs" 10000, "20 µs" 20000, "50 µs" 50000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "field" at screen X(59),Y(120) @row_name
set label "local" at screen X(59),Y(178) @row_name
set label "47.2 µs" at 49061,-0.25333 @value
set label "28.2 µs" at 28754,0.74667 @value
set label "2.57 µs" at 2805.4,0 @value
set label "2.49 µs" at 2545.1,1 @value
set label "140 ns" at 214.21,0.25333 @value
set label "155 ns" at 286.11,1.2533 @value
plot \
  data index 0 @dots lc rgb '#ee99aa' pt 7, data index 0 @intervals lc rgb '#ee99aa', \
  data index 1 @dots lc rgb '#004488' pt 5, data index 1 @intervals lc rgb '#004488', \
  data index 2 @dots lc rgb '#d55e00' pt 7, data index 2 @intervals lc rgb '#d55e00'
@next_panel
@finish
