name = 'leibniz-speedup'; width = 900; height = 404; sideways = 0
load 'style.gp'
set logscale y
set label "leibniz: speed-up against size" at screen X(16),Y(22) @heading
set label "Steady state for each kernel, with 95% intervals. Above the dashed line is faster than aot." at screen X(16),Y(44) @subtitle
set label "pgo" at screen X(21),Y(71) @key pt 13 lc rgb '#009e73'
set label "aot-o3" at screen X(73),Y(71) @key pt 5 lc rgb '#4a525d'
set label "aot-native" at screen X(143),Y(71) @key pt 5 lc rgb '#56b4e9'
set label "pgo-native" at screen X(236),Y(71) @key pt 13 lc rgb '#0072b2'
set label "clang-pgo" at screen X(330),Y(71) @key pt 13 lc rgb '#cc79a7'
set label "jit-nospec" at screen X(417),Y(71) @key pt 9 lc rgb '#e69f00'
set label "hotspot" at screen X(511),Y(71) @key pt 5 lc rgb '#882255'
set label "hotspot-c1" at screen X(586),Y(71) @key pt 13 lc rgb '#999933'
set label "hotspot-interp" at screen X(680),Y(71) @key pt 7 lc rgb '#117733'
set label "v8" at screen X(797),Y(71) @key pt 5 lc rgb '#004488'
set label "javascript" at screen X(21),Y(91) @key pt 13 lc rgb '#6699cc'
set label "go" at screen X(114),Y(91) @key pt 9 lc rgb '#44aa99'
set label "cpython" at screen X(160),Y(91) @key pt 7 lc rgb '#332288'
set label "pypy" at screen X(236),Y(91) @key pt 9 lc rgb '#661100'
set label "jit" at screen X(294),Y(91) @key pt 7 lc rgb '#d55e00'
set label "size" at screen X(484),Y(388) @x_label
set label "speed-up over aot (log scale)" at screen X(22),Y(240) @y_label

eval panel(100, 130, 367, 220)
set label "scalar" at screen X(100),Y(117) @panel_title
set xrange [-0.5:1.5]; set xtics ("" 0, "" 1)
set label "1000" at screen X(192),Y(350) @column_name
set label "1000000" at screen X(375),Y(350) @column_name
set yrange [0.0198416:3.9872]; set ytics ("0.03×" 0.03, "0.1×" 0.1, "0.3×" 0.3, "1×" 1, "3×" 3)
set arrow from -0.5,1 to 1.5,1 @rule
plot \
  data index 0 @joined_dots lc rgb '#009e73' pt 13, data index 0 @intervals lc rgb '#009e73', \
  data index 1 @joined_dots lc rgb '#4a525d' pt 5, data index 1 @intervals lc rgb '#4a525d', \
  data index 2 @joined_dots lc rgb '#56b4e9' pt 5, data index 2 @intervals lc rgb '#56b4e9', \
  data index 3 @joined_dots lc rgb '#0072b2' pt 13, data index 3 @intervals lc rgb '#0072b2', \
  data index 4 @joined_dots lc rgb '#cc79a7' pt 13, data index 4 @intervals lc rgb '#cc79a7', \
  data index 5 @joined_dots lc rgb '#e69f00' pt 9, data index 5 @intervals lc rgb '#e69f00', \
  data index 6 @joined_dots lc rgb '#882255' pt 5, data index 6 @intervals lc rgb '#882255', \
  data index 7 @joined_dots lc rgb '#999933' pt 13, data index 7 @intervals lc rgb '#999933', \
  data index 8 @joined_dots lc rgb '#117733' pt 7, data index 8 @intervals lc rgb '#117733', \
  data index 9 @joined_dots lc rgb '#004488' pt 5, data index 9 @intervals lc rgb '#004488', \
  data index 10 @joined_dots lc rgb '#6699cc' pt 13, data index 10 @intervals lc rgb '#6699cc', \
  data index 11 @joined_dots lc rgb '#44aa99' pt 9, data index 11 @intervals lc rgb '#44aa99', \
  data index 12 @joined_dots lc rgb '#332288' pt 7, data index 12 @intervals lc rgb '#332288', \
  data index 13 @joined_dots lc rgb '#661100' pt 9, data index 13 @intervals lc rgb '#661100', \
  data index 14 @joined_dots lc rgb '#d55e00' pt 7, data index 14 @intervals lc rgb '#d55e00'
@next_panel

eval panel(501, 130, 367, 220)
set label "vector" at screen X(501),Y(117) @panel_title
set xrange [-0.5:1.5]; set xtics ("" 0, "" 1)
set label "1000" at screen X(593),Y(350) @column_name
set label "1000000" at screen X(776),Y(350) @column_name
set yrange [0.0198416:3.9872]; set ytics ("" 0.03, "" 0.1, "" 0.3, "" 1, "" 3)
set arrow from -0.5,1 to 1.5,1 @rule
plot \
  data index 15 @joined_dots lc rgb '#009e73' pt 13, data index 15 @intervals lc rgb '#009e73', \
  data index 16 @joined_dots lc rgb '#4a525d' pt 5, data index 16 @intervals lc rgb '#4a525d', \
  data index 17 @joined_dots lc rgb '#56b4e9' pt 5, data index 17 @intervals lc rgb '#56b4e9', \
  data index 18 @joined_dots lc rgb '#0072b2' pt 13, data index 18 @intervals lc rgb '#0072b2', \
  data index 19 @joined_dots lc rgb '#cc79a7' pt 13, data index 19 @intervals lc rgb '#cc79a7', \
  data index 20 @joined_dots lc rgb '#e69f00' pt 9, data index 20 @intervals lc rgb '#e69f00', \
  data index 21 @joined_dots lc rgb '#882255' pt 5, data index 21 @intervals lc rgb '#882255', \
  data index 22 @joined_dots lc rgb '#999933' pt 13, data index 22 @intervals lc rgb '#999933', \
  data index 23 @joined_dots lc rgb '#117733' pt 7, data index 23 @intervals lc rgb '#117733', \
  data index 24 @joined_dots lc rgb '#004488' pt 5, data index 24 @intervals lc rgb '#004488', \
  data index 25 @joined_dots lc rgb '#6699cc' pt 13, data index 25 @intervals lc rgb '#6699cc', \
  data index 26 @joined_dots lc rgb '#44aa99' pt 9, data index 26 @intervals lc rgb '#44aa99', \
  data index 27 @joined_dots lc rgb '#332288' pt 7, data index 27 @intervals lc rgb '#332288', \
  data index 28 @joined_dots lc rgb '#661100' pt 9, data index 28 @intervals lc rgb '#661100', \
  data index 29 @joined_dots lc rgb '#d55e00' pt 7, data index 29 @intervals lc rgb '#d55e00'
@next_panel
@finish
