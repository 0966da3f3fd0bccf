name = 'compressed-references-gcc-finding'; width = 900; height = 290; sideways = 1
load 'style.gp'
set logscale x
set label "compressed-references, on gcc" at screen X(16),Y(22) @heading
set label "aot, time per call" at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "time per call" at screen X(520),Y(274) @x_label

eval panel(171, 92, 697, 144)
set xrange [584.48:2.0703e+08]; set xtics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
set yrange [5.5:-0.5]; set ytics ('' -1)
set label "pointers, size 1024" at screen X(171),Y(104) @row_name
set label "offsets, size 1024" at screen X(171),Y(128) @row_name
set label "pointers, size 65536" at screen X(171),Y(152) @row_name
set label "offsets, size 65536" at screen X(171),Y(176) @row_name
set label "pointers, size 524288" at screen X(171),Y(200) @row_name
set label "offsets, size 524288" at screen X(171),Y(224) @row_name
set label "1.02 µs" at 1029.8,0 @value
set label "1.28 µs" at 1293.9,1 @value
set label "709 µs" at 7.3278e+05,2 @value
set label "400 µs" at 4.158e+05,3 @value
set label "53.6 ms" at 6.981e+07,4 @value
set label "11.6 ms" at 2.3243e+07,5 @raised_value
plot \
  data index 0 @dots lc rgb '#9ba3ad' pt 5, data index 0 @intervals lc rgb '#9ba3ad'
@next_panel
@finish
