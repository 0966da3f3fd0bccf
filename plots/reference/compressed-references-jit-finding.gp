name = 'compressed-references-jit-finding'; width = 900; height = 290; sideways = 1
load 'style.gp'
set logscale x
set label "compressed-references, on jit" at screen X(16),Y(22) @heading
set label "jit, time per call" at screen X(16),Y(44) @subtitle
set label "jit" at screen X(21),Y(71) @key pt 7 lc rgb '#d55e00'
set label "time per call" at screen X(520),Y(274) @x_label

eval panel(171, 92, 697, 144)
set xrange [583.732:1.94439e+08]; set xtics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
set yrange [5.5:-0.5]; set ytics ('' -1)
set label "pointers, size 1024" at screen X(171),Y(104) @row_name
set label "offsets, size 1024" at screen X(171),Y(128) @row_name
set label "pointers, size 65536" at screen X(171),Y(152) @row_name
set label "offsets, size 65536" at screen X(171),Y(176) @row_name
set label "pointers, size 524288" at screen X(171),Y(200) @row_name
set label "offsets, size 524288" at screen X(171),Y(224) @row_name
set label "1.03 µs" at 1037.8,0 @value
set label "1.28 µs" at 1288.1,1 @value
set label "693 µs" at 7.0413e+05,2 @value
set label "402 µs" at 4.259e+05,3 @value
set label "52.4 ms" at 6.5908e+07,4 @value
set label "12.6 ms" at 2.5111e+07,5 @raised_value
plot \
  data index 0 @dots lc rgb '#d55e00' pt 7, data index 0 @intervals lc rgb '#d55e00'
@next_panel
@finish
