name = 'one-core-jit-finding'; width = 900; height = 226; sideways = 1
load 'style.gp'
set label "one-core, on jit" at screen X(16),Y(22) @heading
set label "every_function, size 1" at screen X(16),Y(44) @subtitle
set label "jit" at screen X(21),Y(71) @key pt 5 lc rgb '#d55e00'
set label "jit:cpus=1" at screen X(73),Y(71) @key pt 5 lc rgb '#332288'
set label "time" at screen X(488),Y(210) @x_label

eval panel(108, 92, 760, 80)
set xrange [0:3.09811e+08]; set xtics ("0" 0, "50 ms" 5e+07, "100 ms" 1e+08, "150 ms" 1.5e+08, "200 ms" 2e+08, "250 ms" 2.5e+08, "300 ms" 3e+08)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "time to peak" at screen X(108),Y(112) @row_name
set label "compiling" at screen X(108),Y(152) @row_name
set label "120 ms" at 1.3313e+08,-0.19 @value
set label "111 ms" at 1.2257e+08,0.81 @value
set label "254 ms" at 2.8454e+08,0.19 @value
set label "122 ms" at 1.3738e+08,1.19 @value
plot \
  data index 0 @bars lc rgb '#d55e00', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#332288', data index 1 @intervals lc rgb '#1c2128'
@next_panel
@finish
