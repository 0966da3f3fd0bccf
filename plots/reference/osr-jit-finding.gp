name = 'osr-jit-finding'; width = 900; height = 226; sideways = 1
load 'style.gp'
set label "osr, on jit" at screen X(16),Y(22) @heading
set label "scalar, size 100000000" at screen X(16),Y(44) @subtitle
set label "jit" at screen X(21),Y(71) @key pt 5 lc rgb '#d55e00'
set label "jit:osr=0" at screen X(73),Y(71) @key pt 5 lc rgb '#332288'
set label "time" at screen X(492),Y(210) @x_label

eval panel(115, 92, 753, 80)
set xrange [0:5.9251e+08]; set xtics ("0" 0, "100 ms" 1e+08, "200 ms" 2e+08, "300 ms" 3e+08, "400 ms" 4e+08, "500 ms" 5e+08)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "first call" at screen X(115),Y(112) @row_name
set label "time per call" at screen X(115),Y(152) @row_name
set label "68.7 ms" at 6.9005e+07,-0.19 @value
set label "64.3 ms" at 6.4636e+07,0.81 @value
set label "527 ms" at 5.4372e+08,0.19 @value
set label "527 ms" at 5.3632e+08,1.19 @value
plot \
  data index 0 @bars lc rgb '#d55e00', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#332288', data index 1 @intervals lc rgb '#1c2128'
@next_panel
@finish
