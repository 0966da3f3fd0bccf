name = 'escape-analysis-jit-finding'; width = 900; height = 266; sideways = 1
load 'style.gp'
set label "escape-analysis, on jit" at screen X(16),Y(22) @heading
set label "size 1000, jit, time per call" at screen X(16),Y(44) @subtitle
set label "jit" at screen X(21),Y(71) @key pt 5 lc rgb '#d55e00'
set label "time per call" at screen X(498),Y(250) @x_label

eval panel(129, 92, 739, 120)
set xrange [0:11639.6]; set xtics ("0" 0, "2 µs" 2000, "4 µs" 4000, "6 µs" 6000, "8 µs" 8000, "10 µs" 10000)
set yrange [4.5:-0.5]; set ytics ('' -1)
set label "no_object" at screen X(129),Y(104) @row_name
set label "local" at screen X(129),Y(128) @row_name
set label "escaping" at screen X(129),Y(152) @row_name
set label "local_locked" at screen X(129),Y(176) @row_name
set label "escaping_locked" at screen X(129),Y(200) @row_name
set label "957 ns" at 1000.4,0 @value
set label "968 ns" at 1011.9,1 @value
set label "4.93 µs" at 4989.6,2 @value
set label "969 ns" at 992.43,3 @value
set label "10.1 µs" at 10663,4 @value
plot \
  data index 0 @bars lc rgb '#d55e00', data index 0 @intervals lc rgb '#1c2128'
@next_panel
@finish
