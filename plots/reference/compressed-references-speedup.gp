name = 'compressed-references-speedup'; width = 900; height = 384; sideways = 0
load 'style.gp'
set logscale y
set label "compressed-references: speed-up against size" at screen X(16),Y(22) @heading
set label "Steady state for each kernel, with 95% intervals. Above the dashed line is faster than aot." at screen X(16),Y(44) @subtitle
set label "jit" at screen X(21),Y(71) @key pt 7 lc rgb '#d55e00'
set label "size" at screen X(484),Y(368) @x_label
set label "speed-up over aot (log scale)" at screen X(22),Y(220) @y_label

eval panel(100, 110, 367, 220)
set label "pointers" at screen X(100),Y(97) @panel_title
set xrange [-0.5:2.5]; set xtics ("" 0, "" 1, "" 2)
set label "1024" at screen X(161),Y(330) @column_name
set label "65536" at screen X(284),Y(330) @column_name
set label "524288" at screen X(406),Y(330) @column_name
set yrange [0.43181:1.98408]; set ytics ("0.5×" 0.5, "1×" 1, "1.5×" 1.5)
set arrow from -0.5,1 to 2.5,1 @rule
plot \
  data index 0 @joined_dots lc rgb '#d55e00' pt 7, data index 0 @intervals lc rgb '#d55e00'
@next_panel

eval panel(501, 110, 367, 220)
set label "offsets" at screen X(501),Y(97) @panel_title
set xrange [-0.5:2.5]; set xtics ("" 0, "" 1, "" 2)
set label "1024" at screen X(562),Y(330) @column_name
set label "65536" at screen X(684),Y(330) @column_name
set label "524288" at screen X(807),Y(330) @column_name
set yrange [0.43181:1.98408]; set ytics ("" 0.5, "" 1, "" 1.5)
set arrow from -0.5,1 to 2.5,1 @rule
plot \
  data index 1 @joined_dots lc rgb '#d55e00' pt 7, data index 1 @intervals lc rgb '#d55e00'
@next_panel
@finish
