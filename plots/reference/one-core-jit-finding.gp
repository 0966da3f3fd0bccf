name = 'one-core-jit-finding'; width = 900; height = 167; sideways = 1
load 'style.gp'
set label "one-core, on jit" at screen X(16),Y(22) @heading
set label "every_function, size 1, time to peak" at screen X(16),Y(44) @subtitle
set label "time to peak" at screen X(481),Y(151) @x_label

eval panel(94, 65, 774, 48)
set xrange [0:7.53961e+08]; set xtics ("0" 0, "100 ms" 1e+08, "200 ms" 2e+08, "300 ms" 3e+08, "400 ms" 4e+08, "500 ms" 5e+08, "600 ms" 6e+08, "700 ms" 7e+08)
set yrange [1.5:-0.5]; set ytics ("jit" 0, "jit:cpus=1" 1)
set label "251 ms" at 3.4471e+08,0 @value
set label "525 ms" at 6.9357e+08,1 @value
plot \
  data index 0 @bars lc rgb '#d55e00', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#332288', data index 1 @intervals lc rgb '#1c2128'
@next_panel
@finish
