name = 'escape-analysis-gcc-finding'; width = 900; height = 266; sideways = 1
load 'style.gp'
set label "escape-analysis, on gcc" at screen X(16),Y(22) @heading
set label "size 1000, aot, time per call" at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "time per call" at screen X(498),Y(250) @x_label

eval panel(129, 92, 739, 120)
set xrange [0:16329.9]; set xtics ("0" 0, "5 µs" 5000, "10 µs" 10000, "15 µs" 15000)
set yrange [4.5:-0.5]; set ytics ('' -1)
set label "no_object" at screen X(129),Y(104) @row_name
set label "local" at screen X(129),Y(128) @row_name
set label "escaping" at screen X(129),Y(152) @row_name
set label "local_locked" at screen X(129),Y(176) @row_name
set label "escaping_locked" at screen X(129),Y(200) @row_name
set label "972 ns" at 997.69,0 @value
set label "967 ns" at 1002.9,1 @value
set label "4.94 µs" at 5016.7,2 @value
set label "12.9 µs" at 14960,3 @value
set label "12.5 µs" at 13350,4 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128'
@next_panel
@finish
