name = 'null-check-jit-finding'; width = 900; height = 317; sideways = 1
load 'style.gp'
set logscale x
set label "null-check, on jit" at screen X(16),Y(22) @heading
set label "run, size 10000" at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "jit-nospec" at screen X(73),Y(71) @key pt 9 lc rgb '#e69f00'
set label "jit" at screen X(166),Y(71) @key pt 7 lc rgb '#d55e00'
set label "time" at screen X(548),Y(301) @x_label

eval panel(227, 92, 641, 171)
set xrange [60.4394:553332]; set xtics ("100 ns" 100, "300 ns" 300, "1 µs" 1000, "3 µs" 3000, "10 µs" 10000, "30 µs" 30000, "100 µs" 100000, "300 µs" 300000)
set yrange [2.5:-0.5]; set ytics ("time per call" 0, "first call after the shift" 1, "time per call after the shift" 2)
set label "3.10 µs" at 3142.9,-0.25333 @value
set label "2.43 µs" at 2508.4,0.74667 @value
set label "2.37 µs" at 2443.1,1.7467 @value
set label "141 ns" at 189.1,0 @value
set label "242 ns" at 314.16,1 @value
set label "135 ns" at 194.38,2 @value
set label "140 ns" at 185.87,0.25333 @value
set label "193 µs" at 2.3788e+05,1.2533 @value
set label "134 ns" at 199.74,2.2533 @value
plot \
  data index 0 @dots lc rgb '#9ba3ad' pt 5, data index 0 @intervals lc rgb '#9ba3ad', \
  data index 1 @dots lc rgb '#e69f00' pt 9, data index 1 @intervals lc rgb '#e69f00', \
  data index 2 @dots lc rgb '#d55e00' pt 7, data index 2 @intervals lc rgb '#d55e00'
@next_panel
@finish
