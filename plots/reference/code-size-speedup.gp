name = 'code-size-speedup'; width = 900; height = 474; sideways = 0
load 'style.gp'
set logscale y
set label "code-size: speed-up against size" at screen X(16),Y(22) @heading
set label "Steady state for each kernel, with 95% intervals. Above the dashed line is faster than aot." at screen X(16),Y(44) @subtitle
set label "jit" at screen X(21),Y(71) @key pt 7 lc rgb '#d55e00'
set label "size" at screen X(484),Y(458) @x_label
set label "speed-up over aot (log scale)" at screen X(22),Y(265) @y_label

eval panel(100, 110, 768, 310)
set label "first_function" at screen X(100),Y(97) @panel_title
set xrange [-0.5:3.5]; set xtics ("" 0, "" 1, "" 2, "" 3)
set label "10" at screen X(196),Y(420) @column_name
set label "100" at screen X(388),Y(420) @column_name
set label "1000" at screen X(580),Y(420) @column_name
set label "3000" at screen X(772),Y(420) @column_name
set yrange [0.916679:6.21489]; set ytics ("1×" 1, "2×" 2, "5×" 5)
set arrow from -0.5,1 to 3.5,1 @rule
plot \
  data index 0 @joined_dots lc rgb '#d55e00' pt 7, data index 0 @intervals lc rgb '#d55e00'
@next_panel
@finish
