name = 'dispatch-jit-finding'; width = 900; height = 488; sideways = 1
load 'style.gp'
set label "dispatch, on jit" at screen X(16),Y(22) @heading
set label "time per call" at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "jit-nospec" at screen X(73),Y(71) @key pt 5 lc rgb '#e69f00'
set label "jit" at screen X(166),Y(71) @key pt 5 lc rgb '#d55e00'
set label "time per call" at screen X(502),Y(472) @x_label

eval panel(136, 92, 732, 342)
set xrange [0:2668.82]; set xtics ("0" 0, "500 ns" 500, "1 µs" 1000, "1.5 µs" 1500, "2 µs" 2000, "2.5 µs" 2500)
set yrange [5.5:-0.5]; set ytics ("indirect, size 1" 0, "indirect, size 2" 1, "indirect, size 8" 2, "direct, size 1" 3, "direct, size 2" 4, "direct, size 8" 5)
set label "1.48 µs" at 1487.6,-0.25333 @value
set label "1.45 µs" at 1468.7,0.74667 @value
set label "1.48 µs" at 1504.5,1.7467 @value
set label "508 ns" at 511.32,2.7467 @value
set label "945 ns" at 1059.8,3.7467 @value
set label "892 ns" at 904.44,4.7467 @value
set label "1.97 µs" at 2000.7,0 @value
set label "2.24 µs" at 2411.9,1 @value
set label "2.34 µs" at 2430.6,2 @value
set label "483 ns" at 490.3,3 @value
set label "484 ns" at 495.26,4 @value
set label "486 ns" at 491.94,5 @value
set label "488 ns" at 489.51,0.25333 @value
set label "488 ns" at 493.57,1.2533 @value
set label "2.11 µs" at 2442.8,2.2533 @value
set label "486 ns" at 492.94,3.2533 @value
set label "481 ns" at 488.09,4.2533 @value
set label "486 ns" at 500.93,5.2533 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#e69f00', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#d55e00', data index 2 @intervals lc rgb '#1c2128'
@next_panel
@finish
