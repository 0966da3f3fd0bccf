name = 'client-server-speedup'; width = 900; height = 474; sideways = 0
load 'style.gp'
set logscale y
set label "client-server: speed-up against size" at screen X(16),Y(22) @heading
set label "Steady state for each kernel, with 95% intervals. Above the dashed line is faster than jit-quick." at screen X(16),Y(44) @subtitle
set label "jit:quick-threshold=1000000000" at screen X(21),Y(71) @key pt 7 lc rgb '#332288'
set label "jit" at screen X(234),Y(71) @key pt 7 lc rgb '#d55e00'
set label "size" at screen X(484),Y(458) @x_label
set label "speed-up over jit-quick (log scale)" at screen X(22),Y(265) @y_label

eval panel(100, 110, 768, 310)
set label "every_function" at screen X(100),Y(97) @panel_title
set xrange [-0.5:3.5]; set xtics ("1000" 0, "10000" 1, "100000" 2, "1000000" 3)
set yrange [0.93874:3.77182]; set ytics ("1×" 1, "1.5×" 1.5, "2×" 2, "2.5×" 2.5, "3×" 3, "3.5×" 3.5)
set arrow from -0.5,1 to 3.5,1 @rule
plot \
  data index 0 @joined_dots lc rgb '#332288' pt 7, data index 0 @intervals lc rgb '#332288', \
  data index 1 @joined_dots lc rgb '#d55e00' pt 7, data index 1 @intervals lc rgb '#d55e00'
@next_panel
@finish
