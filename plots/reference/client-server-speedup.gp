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
set xrange [-0.5:3.5]; set xtics ("" 0, "" 1, "" 2, "" 3)
set label "1000" at screen X(196),Y(420) @column_name
set label "10000" at screen X(388),Y(420) @column_name
set label "100000" at screen X(580),Y(420) @column_name
set label "1000000" at screen X(772),Y(420) @column_name
set yrange [0.974946:1.70376]; set ytics ("1×" 1, "1.1×" 1.1, "1.2×" 1.2, "1.3×" 1.3, "1.4×" 1.4, "1.5×" 1.5, "1.6×" 1.6, "1.7×" 1.7)
set arrow from -0.5,1 to 3.5,1 @rule
plot \
  data index 0 @joined_dots lc rgb '#332288' pt 7, data index 0 @intervals lc rgb '#332288', \
  data index 1 @joined_dots lc rgb '#d55e00' pt 7, data index 1 @intervals lc rgb '#d55e00'
@next_panel
@finish
