name = 'dispatch-jit-finding'; width = 900; height = 488; sideways = 1
load 'style.gp'
set label "dispatch, on jit" at screen X(16),Y(22) @heading
set label "time per call" at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "jit-nospec" at screen X(73),Y(71) @key pt 5 lc rgb '#e69f00'
set label "jit" at screen X(166),Y(71) @key pt 5 lc rgb '#d55e00'
set label "time per call" at screen X(502),Y(472) @x_label

eval panel(136, 92, 732, 342)
set xrange [0:2221.29]; set xtics ("0" 0, "500 ns" 500, "1 µs" 1000, "1.5 µs" 1500, "2 µs" 2000)
set yrange [5.5:-0.5]; set ytics ('' -1)
set label "indirect, size 1" at screen X(136),Y(120) @row_name
set label "indirect, size 2" at screen X(136),Y(178) @row_name
set label "indirect, size 8" at screen X(136),Y(234) @row_name
set label "direct, size 1" at screen X(136),Y(292) @row_name
set label "direct, size 2" at screen X(136),Y(348) @row_name
set label "direct, size 8" at screen X(136),Y(406) @row_name
set label "1.47 µs" at 1501.8,-0.25333 @value
set label "1.47 µs" at 1484.9,0.74667 @value
set label "1.48 µs" at 1498.2,1.7467 @value
set label "510 ns" at 513.55,2.7467 @value
set label "989 ns" at 1002.7,3.7467 @value
set label "897 ns" at 910.15,4.7467 @value
set label "1.72 µs" at 1764.2,0 @value
set label "1.72 µs" at 1754.8,1 @value
set label "1.87 µs" at 2033.1,2 @value
set label "489 ns" at 496.92,3 @value
set label "485 ns" at 505.86,4 @value
set label "486 ns" at 505.19,5 @value
set label "487 ns" at 508.55,0.25333 @value
set label "486 ns" at 495.72,1.2533 @value
set label "714 ns" at 797.32,2.2533 @value
set label "490 ns" at 498.77,3.2533 @value
set label "484 ns" at 498.93,4.2533 @value
set label "497 ns" at 511.71,5.2533 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#e69f00', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#d55e00', data index 2 @intervals lc rgb '#1c2128'
@next_panel
@finish
