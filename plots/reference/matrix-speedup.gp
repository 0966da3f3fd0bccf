name = 'matrix-speedup'; width = 900; height = 384; sideways = 0
load 'style.gp'
set logscale y
set label "matrix: speed-up against size" at screen X(16),Y(22) @heading
set label "Steady state for each kernel, with 95% intervals. Above the dashed line is faster than aot." at screen X(16),Y(44) @subtitle
set label "pgo" at screen X(21),Y(71) @key pt 13 lc rgb '#009e73'
set label "aot-o3" at screen X(73),Y(71) @key pt 5 lc rgb '#4a525d'
set label "aot-native" at screen X(143),Y(71) @key pt 5 lc rgb '#56b4e9'
set label "pgo-native" at screen X(236),Y(71) @key pt 13 lc rgb '#0072b2'
set label "clang-pgo" at screen X(330),Y(71) @key pt 13 lc rgb '#cc79a7'
set label "jit-nospec" at screen X(417),Y(71) @key pt 9 lc rgb '#e69f00'
set label "pgo-exact" at screen X(511),Y(71) @key pt 5 lc rgb '#ddcc77'
set label "hotspot" at screen X(598),Y(71) @key pt 5 lc rgb '#882255'
set label "hotspot-c1" at screen X(674),Y(71) @key pt 13 lc rgb '#999933'
set label "hotspot-interp" at screen X(767),Y(71) @key pt 7 lc rgb '#117733'
set label "v8" at screen X(21),Y(91) @key pt 5 lc rgb '#004488'
set label "jit" at screen X(67),Y(91) @key pt 7 lc rgb '#d55e00'
set label "size" at screen X(484),Y(368) @x_label
set label "speed-up over aot (log scale)" at screen X(22),Y(230) @y_label

eval panel(100, 130, 233, 200)
set label "multiply" at screen X(100),Y(117) @panel_title
set xrange [-0.5:5.5]; set xtics ("" 0, "" 1, "" 2, "" 3, "" 4, "" 5)
set label "3" at screen X(119),Y(330) @column_name
set label "4" at screen X(158),Y(330) @column_name
set label "7" at screen X(197),Y(330) @column_name
set label "16" at screen X(236),Y(330) @column_name
set label "64" at screen X(275),Y(330) @column_name
set label "256" at screen X(314),Y(330) @column_name
set yrange [0.0088939:16.7742]; set ytics ("0.01×" 0.01, "0.1×" 0.1, "1×" 1, "10×" 10)
set arrow from -0.5,1 to 5.5,1 @rule
plot \
  data index 0 @joined_dots lc rgb '#009e73' pt 13, data index 0 @intervals lc rgb '#009e73', \
  data index 1 @joined_dots lc rgb '#4a525d' pt 5, data index 1 @intervals lc rgb '#4a525d', \
  data index 2 @joined_dots lc rgb '#56b4e9' pt 5, data index 2 @intervals lc rgb '#56b4e9', \
  data index 3 @joined_dots lc rgb '#0072b2' pt 13, data index 3 @intervals lc rgb '#0072b2', \
  data index 4 @joined_dots lc rgb '#cc79a7' pt 13, data index 4 @intervals lc rgb '#cc79a7', \
  data index 5 @joined_dots lc rgb '#e69f00' pt 9, data index 5 @intervals lc rgb '#e69f00', \
  data index 6 @joined_dots lc rgb '#ddcc77' pt 5, data index 6 @intervals lc rgb '#ddcc77', \
  data index 7 @joined_dots lc rgb '#882255' pt 5, data index 7 @intervals lc rgb '#882255', \
  data index 8 @joined_dots lc rgb '#999933' pt 13, data index 8 @intervals lc rgb '#999933', \
  data index 9 @joined_dots lc rgb '#117733' pt 7, data index 9 @intervals lc rgb '#117733', \
  data index 10 @joined_dots lc rgb '#004488' pt 5, data index 10 @intervals lc rgb '#004488', \
  data index 11 @joined_dots lc rgb '#d55e00' pt 7, data index 11 @intervals lc rgb '#d55e00'
@next_panel

eval panel(367, 130, 233, 200)
set label "update" at screen X(367),Y(117) @panel_title
set xrange [-0.5:5.5]; set xtics ("" 0, "" 1, "" 2, "" 3, "" 4, "" 5)
set label "3" at screen X(387),Y(330) @column_name
set label "4" at screen X(426),Y(330) @column_name
set label "7" at screen X(465),Y(330) @column_name
set label "16" at screen X(503),Y(330) @column_name
set label "64" at screen X(542),Y(330) @column_name
set label "256" at screen X(581),Y(330) @column_name
set yrange [0.0088939:16.7742]; set ytics ("" 0.01, "" 0.1, "" 1, "" 10)
set arrow from -0.5,1 to 5.5,1 @rule
plot \
  data index 12 @joined_dots lc rgb '#009e73' pt 13, data index 12 @intervals lc rgb '#009e73', \
  data index 13 @joined_dots lc rgb '#4a525d' pt 5, data index 13 @intervals lc rgb '#4a525d', \
  data index 14 @joined_dots lc rgb '#56b4e9' pt 5, data index 14 @intervals lc rgb '#56b4e9', \
  data index 15 @joined_dots lc rgb '#0072b2' pt 13, data index 15 @intervals lc rgb '#0072b2', \
  data index 16 @joined_dots lc rgb '#cc79a7' pt 13, data index 16 @intervals lc rgb '#cc79a7', \
  data index 17 @joined_dots lc rgb '#e69f00' pt 9, data index 17 @intervals lc rgb '#e69f00', \
  data index 18 @joined_dots lc rgb '#ddcc77' pt 5, data index 18 @intervals lc rgb '#ddcc77', \
  data index 19 @joined_dots lc rgb '#882255' pt 5, data index 19 @intervals lc rgb '#882255', \
  data index 20 @joined_dots lc rgb '#999933' pt 13, data index 20 @intervals lc rgb '#999933', \
  data index 21 @joined_dots lc rgb '#117733' pt 7, data index 21 @intervals lc rgb '#117733', \
  data index 22 @joined_dots lc rgb '#004488' pt 5, data index 22 @intervals lc rgb '#004488', \
  data index 23 @joined_dots lc rgb '#d55e00' pt 7, data index 23 @intervals lc rgb '#d55e00'
@next_panel

eval panel(635, 130, 233, 200)
set label "mixed" at screen X(635),Y(117) @panel_title
set xrange [-0.5:5.5]; set xtics ("" 0, "" 1, "" 2, "" 3, "" 4, "" 5)
set label "3" at screen X(654),Y(330) @column_name
set label "4" at screen X(693),Y(330) @column_name
set label "7" at screen X(732),Y(330) @column_name
set label "16" at screen X(771),Y(330) @column_name
set label "64" at screen X(810),Y(330) @column_name
set label "256" at screen X(849),Y(330) @column_name
set yrange [0.0088939:16.7742]; set ytics ("" 0.01, "" 0.1, "" 1, "" 10)
set arrow from -0.5,1 to 5.5,1 @rule
plot \
  data index 24 @joined_dots lc rgb '#009e73' pt 13, data index 24 @intervals lc rgb '#009e73', \
  data index 25 @joined_dots lc rgb '#4a525d' pt 5, data index 25 @intervals lc rgb '#4a525d', \
  data index 26 @joined_dots lc rgb '#56b4e9' pt 5, data index 26 @intervals lc rgb '#56b4e9', \
  data index 27 @joined_dots lc rgb '#0072b2' pt 13, data index 27 @intervals lc rgb '#0072b2', \
  data index 28 @joined_dots lc rgb '#cc79a7' pt 13, data index 28 @intervals lc rgb '#cc79a7', \
  data index 29 @joined_dots lc rgb '#e69f00' pt 9, data index 29 @intervals lc rgb '#e69f00', \
  data index 30 @joined_dots lc rgb '#ddcc77' pt 5, data index 30 @intervals lc rgb '#ddcc77', \
  data index 31 @joined_dots lc rgb '#882255' pt 5, data index 31 @intervals lc rgb '#882255', \
  data index 32 @joined_dots lc rgb '#999933' pt 13, data index 32 @intervals lc rgb '#999933', \
  data index 33 @joined_dots lc rgb '#117733' pt 7, data index 33 @intervals lc rgb '#117733', \
  data index 34 @joined_dots lc rgb '#004488' pt 5, data index 34 @intervals lc rgb '#004488', \
  data index 35 @joined_dots lc rgb '#d55e00' pt 7, data index 35 @intervals lc rgb '#d55e00'
@next_panel
@finish
