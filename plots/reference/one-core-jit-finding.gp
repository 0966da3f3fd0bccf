name = 'one-core-jit-finding'; width = 900; height = 226; sideways = 1
load 'style.gp'
set label "one-core, on jit" at screen X(16),Y(22) @heading
set label "every_function, size 1" at screen X(16),Y(44) @subtitle
set label "jit" at screen X(21),Y(71) @key pt 5 lc rgb '#d55e00'
set label "jit:cpus=1" at screen X(73),Y(71) @key pt 5 lc rgb '#332288'
set label "time" at screen X(488),Y(210) @x_label

eval panel(108, 92, 760, 80)
set xrange [0:2.55555e+08]; set xtics ("0" 0, "50 ms" 5e+07, "100 ms" 1e+08, "150 ms" 1.5e+08, "200 ms" 2e+08, "250 ms" 2.5e+08)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "time to peak" at screen X(108),Y(112) @row_name
set label "compiling" at screen X(108),Y(152) @row_name
set label "104 ms" at 1.0645e+08,-0.19 @value
set label "97.4 ms" at 9.9336e+07,0.81 @value
set label "221 ms" at 2.3471e+08,0.19 @value
set label "105 ms" at 1.1266e+08,1.19 @value
plot \
  data index 0 @bars lc rgb '#d55e00', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#332288', data index 1 @intervals lc rgb '#1c2128'
@next_panel
@finish
