name = 'dispatch-jit-finding'; width = 900; height = 488; sideways = 1
load 'style.gp'
set label "dispatch, on jit" at screen X(16),Y(22) @heading
set label "time per call" at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "jit-nospec" at screen X(73),Y(71) @key pt 5 lc rgb '#e69f00'
set label "jit" at screen X(166),Y(71) @key pt 5 lc rgb '#d55e00'
set label "time per call" at screen X(502),Y(472) @x_label

eval panel(136, 92, 732, 342)
set xrange [0:2594.88]; set xtics ("0" 0, "500 ns" 500, "1 µs" 1000, "1.5 µs" 1500, "2 µs" 2000, "2.5 µs" 2500)
set yrange [5.5:-0.5]; set ytics ('' -1)
set label "indirect, size 1" at screen X(136),Y(120) @row_name
set label "indirect, size 2" at screen X(136),Y(178) @row_name
set label "indirect, size 8" at screen X(136),Y(234) @row_name
set label "direct, size 1" at screen X(136),Y(292) @row_name
set label "direct, size 2" at screen X(136),Y(348) @row_name
set label "direct, size 8" at screen X(136),Y(406) @row_name
set label "1.54 µs" at 1540.7,-0.25333 @value
set label "1.52 µs" at 1538.9,0.74667 @value
set label "1.54 µs" at 1561.9,1.7467 @value
set label "531 ns" at 534.27,2.7467 @value
set label "979 ns" at 1242.4,3.7467 @value
set label "910 ns" at 961.82,4.7467 @value
set label "1.80 µs" at 1826.4,0 @value
set label "1.78 µs" at 1808.9,1 @value
set label "2.11 µs" at 2375.1,2 @value
set label "498 ns" at 500.31,3 @value
set label "509 ns" at 524.44,4 @value
set label "502 ns" at 511.45,5 @value
set label "507 ns" at 517.82,0.25333 @value
set label "504 ns" at 508.6,1.2533 @value
set label "729 ns" at 766.06,2.2533 @value
set label "496 ns" at 502.95,3.2533 @value
set label "499 ns" at 506.37,4.2533 @value
set label "512 ns" at 520.65,5.2533 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#e69f00', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#d55e00', data index 2 @intervals lc rgb '#1c2128'
@next_panel
@finish
