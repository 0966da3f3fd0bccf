name = 'cached-code-jit-finding'; width = 900; height = 191; sideways = 1
load 'style.gp'
set label "cached-code, on jit" at screen X(16),Y(22) @heading
set label "multiply, size 16, time to peak" at screen X(16),Y(44) @subtitle
set label "time to peak" at screen X(481),Y(175) @x_label

eval panel(94, 65, 774, 72)
set xrange [0:1.78784e+07]; set xtics ("0" 0, "2 ms" 2e+06, "4 ms" 4e+06, "6 ms" 6e+06, "8 ms" 8e+06, "10 ms" 1e+07, "12 ms" 1.2e+07, "14 ms" 1.4e+07, "16 ms" 1.6e+07)
set yrange [2.5:-0.5]; set ytics ("aot" 0, "jit" 1, "jit-cached" 2)
set label "642 µs" at 7.2719e+05,0 @value
set label "16.2 ms" at 1.6446e+07,1 @value
set label "4.02 ms" at 4.3647e+06,2 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#d55e00', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#ddcc77', data index 2 @intervals lc rgb '#1c2128'
@next_panel
@finish
