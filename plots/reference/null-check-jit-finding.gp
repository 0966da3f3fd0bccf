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
set xrange [111.809:369432]; set xtics ("300 ns" 300, "1 µs" 1000, "3 µs" 3000, "10 µs" 10000, "30 µs" 30000, "100 µs" 100000, "300 µs" 300000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "time per call" at screen X(227),Y(120) @row_name
set label "first call after the shift" at screen X(227),Y(178) @row_name
set label "time per call after the shift" at screen X(227),Y(234) @row_name
set label "3.38 µs" at 3415.5,-0.25333 @value
set label "2.65 µs" at 2705.6,0.74667 @value
set label "2.59 µs" at 2608.3,1.7467 @value
set label "165 ns" at 166.51,0 @value
set label "262 ns" at 290.82,1 @value
set label "161 ns" at 162.75,2 @value
set label "164 ns" at 165.59,0.25333 @value
set label "161 µs" at 1.7453e+05,1.2533 @value
set label "160 ns" at 161.93,2.2533 @value
plot \
  data index 0 @dots lc rgb '#9ba3ad' pt 5, data index 0 @intervals lc rgb '#9ba3ad', \
  data index 1 @dots lc rgb '#e69f00' pt 9, data index 1 @intervals lc rgb '#e69f00', \
  data index 2 @dots lc rgb '#d55e00' pt 7, data index 2 @intervals lc rgb '#d55e00'
@next_panel
@finish
