name = 'alignment-speedup'; width = 900; height = 384; sideways = 0
load 'style.gp'
set logscale y
set label "alignment: speed-up against size" at screen X(16),Y(22) @heading
set label "Steady state for each kernel, with 95% intervals. Above the dashed line is faster than aot-native." at screen X(16),Y(44) @subtitle
set label "jit" at screen X(21),Y(71) @key pt 7 lc rgb '#d55e00'
set label "size" at screen X(484),Y(368) @x_label
set label "speed-up over aot-native (log scale)" at screen X(22),Y(220) @y_label

eval panel(100, 110, 367, 220)
set label "aligned" at screen X(100),Y(97) @panel_title
set xrange [-0.5:3.5]; set xtics ("" 0, "" 1, "" 2, "" 3)
set label "2048" at screen X(146),Y(330) @column_name
set label "32768" at screen X(238),Y(330) @column_name
set label "1048576" at screen X(329),Y(330) @column_name
set label "8388608" at screen X(421),Y(330) @column_name
set yrange [0.765928:1.28446]; set ytics ("0.8×" 0.8, "1×" 1, "1.2×" 1.2)
set arrow from -0.5,1 to 3.5,1 @rule
plot \
  data index 0 @joined_dots lc rgb '#d55e00' pt 7, data index 0 @intervals lc rgb '#d55e00'
@next_panel

eval panel(501, 110, 367, 220)
set label "misaligned" at screen X(501),Y(97) @panel_title
set xrange [-0.5:3.5]; set xtics ("" 0, "" 1, "" 2, "" 3)
set label "2048" at screen X(547),Y(330) @column_name
set label "32768" at screen X(639),Y(330) @column_name
set label "1048576" at screen X(730),Y(330) @column_name
set label "8388608" at screen X(822),Y(330) @column_name
set yrange [0.765928:1.28446]; set ytics ("" 0.8, "" 1, "" 1.2)
set arrow from -0.5,1 to 3.5,1 @rule
plot \
  data index 1 @joined_dots lc rgb '#d55e00' pt 7, data index 1 @intervals lc rgb '#d55e00'
@next_panel
@finish
