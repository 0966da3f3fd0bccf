name = 'cached-code-jit-finding'; width = 900; height = 191; sideways = 1
load 'style.gp'
set label "cached-code, on jit" at screen X(16),Y(22) @heading
set label "multiply, size 16, time to peak" at screen X(16),Y(44) @subtitle
set label "time to peak" at screen X(481),Y(175) @x_label

eval panel(94, 65, 774, 72)
set xrange [0:1.89061e+07]; set xtics ("0" 0, "5 ms" 5e+06, "10 ms" 1e+07, "15 ms" 1.5e+07)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(94),Y(77) @row_name
set label "jit" at screen X(94),Y(101) @row_name
set label "jit-cached" at screen X(94),Y(125) @row_name
set label "688 µs" at 7.2177e+05,0 @value
set label "17.1 ms" at 1.7392e+07,1 @value
set label "1.01 ms" at 1.0415e+06,2 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#d55e00', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#ddcc77', data index 2 @intervals lc rgb '#1c2128'
@next_panel
@finish
