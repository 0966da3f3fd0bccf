name = 'compressed-references-jit-finding'; width = 900; height = 290; sideways = 1
load 'style.gp'
set logscale x
set label "compressed-references, on jit" at screen X(16),Y(22) @heading
set label "jit, time per call" at screen X(16),Y(44) @subtitle
set label "jit" at screen X(21),Y(71) @key pt 7 lc rgb '#d55e00'
set label "time per call" at screen X(520),Y(274) @x_label

eval panel(171, 92, 697, 144)
set xrange [560.843:2.07525e+08]; set xtics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
set yrange [5.5:-0.5]; set ytics ('' -1)
set label "pointers, size 1024" at screen X(171),Y(104) @row_name
set label "offsets, size 1024" at screen X(171),Y(128) @row_name
set label "pointers, size 65536" at screen X(171),Y(152) @row_name
set label "offsets, size 65536" at screen X(171),Y(176) @row_name
set label "pointers, size 524288" at screen X(171),Y(200) @row_name
set label "offsets, size 524288" at screen X(171),Y(224) @row_name
set label "995 ns" at 1009.5,0 @value
set label "1.26 µs" at 1289.8,1 @value
set label "639 µs" at 6.5041e+05,2 @value
set label "377 µs" at 3.8367e+05,3 @value
set label "34.9 ms" at 6.9717e+07,4 @raised_value
set label "11.7 ms" at 2.3457e+07,5 @raised_value
plot \
  data index 0 @dots lc rgb '#d55e00' pt 7, data index 0 @intervals lc rgb '#d55e00'
@next_panel
@finish
