name = 'loops-speedup'; width = 900; height = 896; sideways = 0
load 'style.gp'
set logscale y
set label "loops: speed-up against size" at screen X(16),Y(22) @heading
set label "Steady state for each kernel, with 95% intervals. Above the dashed line is faster than aot." at screen X(16),Y(44) @subtitle
set label "pgo" at screen X(21),Y(71) @key pt 13 lc rgb '#009e73'
set label "aot-o3" at screen X(73),Y(71) @key pt 5 lc rgb '#4a525d'
set label "aot-native" at screen X(143),Y(71) @key pt 5 lc rgb '#56b4e9'
set label "pgo-native" at screen X(236),Y(71) @key pt 13 lc rgb '#0072b2'
set label "clang-pgo" at screen X(330),Y(71) @key pt 13 lc rgb '#cc79a7'
set label "jit-nospec" at screen X(417),Y(71) @key pt 9 lc rgb '#e69f00'
set label "jit-safepoint" at screen X(511),Y(71) @key pt 7 lc rgb '#997700'
set label "hotspot" at screen X(622),Y(71) @key pt 5 lc rgb '#882255'
set label "hotspot-c1" at screen X(698),Y(71) @key pt 13 lc rgb '#999933'
set label "hotspot-interp" at screen X(21),Y(91) @key pt 7 lc rgb '#117733'
set label "v8" at screen X(138),Y(91) @key pt 5 lc rgb '#004488'
set label "jit" at screen X(184),Y(91) @key pt 7 lc rgb '#d55e00'
set label "size" at screen X(484),Y(880) @x_label
set label "speed-up over aot (log scale)" at screen X(22),Y(486) @y_label

eval panel(100, 130, 233, 200)
set label "sum_int" at screen X(100),Y(117) @panel_title
set xrange [-0.5:2.5]; set xtics ("" 0, "" 1, "" 2)
set label "100" at screen X(139),Y(330) @column_name
set label "1000" at screen X(217),Y(330) @column_name
set label "10000" at screen X(294),Y(330) @column_name
set yrange [0.000479863:40.9404]; set ytics ("0.001×" 0.001, "0.01×" 0.01, "0.1×" 0.1, "1×" 1, "10×" 10)
set arrow from -0.5,1 to 2.5,1 @rule
plot \
  data index 0 @joined_dots lc rgb '#009e73' pt 13, data index 0 @intervals lc rgb '#009e73', \
  data index 1 @joined_dots lc rgb '#4a525d' pt 5, data index 1 @intervals lc rgb '#4a525d', \
  data index 2 @joined_dots lc rgb '#56b4e9' pt 5, data index 2 @intervals lc rgb '#56b4e9', \
  data index 3 @joined_dots lc rgb '#0072b2' pt 13, data index 3 @intervals lc rgb '#0072b2', \
  data index 4 @joined_dots lc rgb '#cc79a7' pt 13, data index 4 @intervals lc rgb '#cc79a7', \
  data index 5 @joined_dots lc rgb '#e69f00' pt 9, data index 5 @intervals lc rgb '#e69f00', \
  data index 6 @joined_dots lc rgb '#997700' pt 7, data index 6 @intervals lc rgb '#997700', \
  data index 7 @joined_dots lc rgb '#882255' pt 5, data index 7 @intervals lc rgb '#882255', \
  data index 8 @joined_dots lc rgb '#999933' pt 13, data index 8 @intervals lc rgb '#999933', \
  data index 9 @joined_dots lc rgb '#117733' pt 7, data index 9 @intervals lc rgb '#117733', \
  data index 10 @joined_dots lc rgb '#004488' pt 5, data index 10 @intervals lc rgb '#004488', \
  data index 11 @joined_dots lc rgb '#d55e00' pt 7, data index 11 @intervals lc rgb '#d55e00'
@next_panel

eval panel(367, 130, 233, 200)
set label "sum_long" at screen X(367),Y(117) @panel_title
set xrange [-0.5:2.5]; set xtics ("" 0, "" 1, "" 2)
set label "100" at screen X(406),Y(330) @column_name
set label "1000" at screen X(484),Y(330) @column_name
set label "10000" at screen X(562),Y(330) @column_name
set yrange [0.000479863:40.9404]; set ytics ("" 0.001, "" 0.01, "" 0.1, "" 1, "" 10)
set arrow from -0.5,1 to 2.5,1 @rule
plot \
  data index 12 @joined_dots lc rgb '#009e73' pt 13, data index 12 @intervals lc rgb '#009e73', \
  data index 13 @joined_dots lc rgb '#4a525d' pt 5, data index 13 @intervals lc rgb '#4a525d', \
  data index 14 @joined_dots lc rgb '#56b4e9' pt 5, data index 14 @intervals lc rgb '#56b4e9', \
  data index 15 @joined_dots lc rgb '#0072b2' pt 13, data index 15 @intervals lc rgb '#0072b2', \
  data index 16 @joined_dots lc rgb '#cc79a7' pt 13, data index 16 @intervals lc rgb '#cc79a7', \
  data index 17 @joined_dots lc rgb '#e69f00' pt 9, data index 17 @intervals lc rgb '#e69f00', \
  data index 18 @joined_dots lc rgb '#997700' pt 7, data index 18 @intervals lc rgb '#997700', \
  data index 19 @joined_dots lc rgb '#882255' pt 5, data index 19 @intervals lc rgb '#882255', \
  data index 20 @joined_dots lc rgb '#999933' pt 13, data index 20 @intervals lc rgb '#999933', \
  data index 21 @joined_dots lc rgb '#117733' pt 7, data index 21 @intervals lc rgb '#117733', \
  data index 22 @joined_dots lc rgb '#004488' pt 5, data index 22 @intervals lc rgb '#004488', \
  data index 23 @joined_dots lc rgb '#d55e00' pt 7, data index 23 @intervals lc rgb '#d55e00'
@next_panel

eval panel(635, 130, 233, 200)
set label "equals_int" at screen X(635),Y(117) @panel_title
set xrange [-0.5:2.5]; set xtics ("" 0, "" 1, "" 2)
set label "100" at screen X(674),Y(330) @column_name
set label "1000" at screen X(751),Y(330) @column_name
set label "10000" at screen X(829),Y(330) @column_name
set yrange [0.000479863:40.9404]; set ytics ("" 0.001, "" 0.01, "" 0.1, "" 1, "" 10)
set arrow from -0.5,1 to 2.5,1 @rule
plot \
  data index 24 @joined_dots lc rgb '#009e73' pt 13, data index 24 @intervals lc rgb '#009e73', \
  data index 25 @joined_dots lc rgb '#4a525d' pt 5, data index 25 @intervals lc rgb '#4a525d', \
  data index 26 @joined_dots lc rgb '#56b4e9' pt 5, data index 26 @intervals lc rgb '#56b4e9', \
  data index 27 @joined_dots lc rgb '#0072b2' pt 13, data index 27 @intervals lc rgb '#0072b2', \
  data index 28 @joined_dots lc rgb '#cc79a7' pt 13, data index 28 @intervals lc rgb '#cc79a7', \
  data index 29 @joined_dots lc rgb '#e69f00' pt 9, data index 29 @intervals lc rgb '#e69f00', \
  data index 30 @joined_dots lc rgb '#997700' pt 7, data index 30 @intervals lc rgb '#997700', \
  data index 31 @joined_dots lc rgb '#882255' pt 5, data index 31 @intervals lc rgb '#882255', \
  data index 32 @joined_dots lc rgb '#999933' pt 13, data index 32 @intervals lc rgb '#999933', \
  data index 33 @joined_dots lc rgb '#117733' pt 7, data index 33 @intervals lc rgb '#117733', \
  data index 34 @joined_dots lc rgb '#004488' pt 5, data index 34 @intervals lc rgb '#004488', \
  data index 35 @joined_dots lc rgb '#d55e00' pt 7, data index 35 @intervals lc rgb '#d55e00'
@next_panel

eval panel(100, 386, 233, 200)
set label "equals_long" at screen X(100),Y(373) @panel_title
set xrange [-0.5:2.5]; set xtics ("" 0, "" 1, "" 2)
set label "100" at screen X(139),Y(586) @column_name
set label "1000" at screen X(217),Y(586) @column_name
set label "10000" at screen X(294),Y(586) @column_name
set yrange [0.000479863:40.9404]; set ytics ("0.001×" 0.001, "0.01×" 0.01, "0.1×" 0.1, "1×" 1, "10×" 10)
set arrow from -0.5,1 to 2.5,1 @rule
plot \
  data index 36 @joined_dots lc rgb '#009e73' pt 13, data index 36 @intervals lc rgb '#009e73', \
  data index 37 @joined_dots lc rgb '#4a525d' pt 5, data index 37 @intervals lc rgb '#4a525d', \
  data index 38 @joined_dots lc rgb '#56b4e9' pt 5, data index 38 @intervals lc rgb '#56b4e9', \
  data index 39 @joined_dots lc rgb '#0072b2' pt 13, data index 39 @intervals lc rgb '#0072b2', \
  data index 40 @joined_dots lc rgb '#cc79a7' pt 13, data index 40 @intervals lc rgb '#cc79a7', \
  data index 41 @joined_dots lc rgb '#e69f00' pt 9, data index 41 @intervals lc rgb '#e69f00', \
  data index 42 @joined_dots lc rgb '#997700' pt 7, data index 42 @intervals lc rgb '#997700', \
  data index 43 @joined_dots lc rgb '#882255' pt 5, data index 43 @intervals lc rgb '#882255', \
  data index 44 @joined_dots lc rgb '#999933' pt 13, data index 44 @intervals lc rgb '#999933', \
  data index 45 @joined_dots lc rgb '#117733' pt 7, data index 45 @intervals lc rgb '#117733', \
  data index 46 @joined_dots lc rgb '#004488' pt 5, data index 46 @intervals lc rgb '#004488', \
  data index 47 @joined_dots lc rgb '#d55e00' pt 7, data index 47 @intervals lc rgb '#d55e00'
@next_panel

eval panel(367, 386, 233, 200)
set label "fill_int" at screen X(367),Y(373) @panel_title
set xrange [-0.5:2.5]; set xtics ("" 0, "" 1, "" 2)
set label "100" at screen X(406),Y(586) @column_name
set label "1000" at screen X(484),Y(586) @column_name
set label "10000" at screen X(562),Y(586) @column_name
set yrange [0.000479863:40.9404]; set ytics ("" 0.001, "" 0.01, "" 0.1, "" 1, "" 10)
set arrow from -0.5,1 to 2.5,1 @rule
plot \
  data index 48 @joined_dots lc rgb '#009e73' pt 13, data index 48 @intervals lc rgb '#009e73', \
  data index 49 @joined_dots lc rgb '#4a525d' pt 5, data index 49 @intervals lc rgb '#4a525d', \
  data index 50 @joined_dots lc rgb '#56b4e9' pt 5, data index 50 @intervals lc rgb '#56b4e9', \
  data index 51 @joined_dots lc rgb '#0072b2' pt 13, data index 51 @intervals lc rgb '#0072b2', \
  data index 52 @joined_dots lc rgb '#cc79a7' pt 13, data index 52 @intervals lc rgb '#cc79a7', \
  data index 53 @joined_dots lc rgb '#e69f00' pt 9, data index 53 @intervals lc rgb '#e69f00', \
  data index 54 @joined_dots lc rgb '#997700' pt 7, data index 54 @intervals lc rgb '#997700', \
  data index 55 @joined_dots lc rgb '#882255' pt 5, data index 55 @intervals lc rgb '#882255', \
  data index 56 @joined_dots lc rgb '#999933' pt 13, data index 56 @intervals lc rgb '#999933', \
  data index 57 @joined_dots lc rgb '#117733' pt 7, data index 57 @intervals lc rgb '#117733', \
  data index 58 @joined_dots lc rgb '#004488' pt 5, data index 58 @intervals lc rgb '#004488', \
  data index 59 @joined_dots lc rgb '#d55e00' pt 7, data index 59 @intervals lc rgb '#d55e00'
@next_panel

eval panel(635, 386, 233, 200)
set label "fill_long" at screen X(635),Y(373) @panel_title
set xrange [-0.5:2.5]; set xtics ("" 0, "" 1, "" 2)
set label "100" at screen X(674),Y(586) @column_name
set label "1000" at screen X(751),Y(586) @column_name
set label "10000" at screen X(829),Y(586) @column_name
set yrange [0.000479863:40.9404]; set ytics ("" 0.001, "" 0.01, "" 0.1, "" 1, "" 10)
set arrow from -0.5,1 to 2.5,1 @rule
plot \
  data index 60 @joined_dots lc rgb '#009e73' pt 13, data index 60 @intervals lc rgb '#009e73', \
  data index 61 @joined_dots lc rgb '#4a525d' pt 5, data index 61 @intervals lc rgb '#4a525d', \
  data index 62 @joined_dots lc rgb '#56b4e9' pt 5, data index 62 @intervals lc rgb '#56b4e9', \
  data index 63 @joined_dots lc rgb '#0072b2' pt 13, data index 63 @intervals lc rgb '#0072b2', \
  data index 64 @joined_dots lc rgb '#cc79a7' pt 13, data index 64 @intervals lc rgb '#cc79a7', \
  data index 65 @joined_dots lc rgb '#e69f00' pt 9, data index 65 @intervals lc rgb '#e69f00', \
  data index 66 @joined_dots lc rgb '#997700' pt 7, data index 66 @intervals lc rgb '#997700', \
  data index 67 @joined_dots lc rgb '#882255' pt 5, data index 67 @intervals lc rgb '#882255', \
  data index 68 @joined_dots lc rgb '#999933' pt 13, data index 68 @intervals lc rgb '#999933', \
  data index 69 @joined_dots lc rgb '#117733' pt 7, data index 69 @intervals lc rgb '#117733', \
  data index 70 @joined_dots lc rgb '#004488' pt 5, data index 70 @intervals lc rgb '#004488', \
  data index 71 @joined_dots lc rgb '#d55e00' pt 7, data index 71 @intervals lc rgb '#d55e00'
@next_panel

eval panel(100, 642, 233, 200)
set label "copy_int" at screen X(100),Y(629) @panel_title
set xrange [-0.5:2.5]; set xtics ("" 0, "" 1, "" 2)
set label "100" at screen X(139),Y(842) @column_name
set label "1000" at screen X(217),Y(842) @column_name
set label "10000" at screen X(294),Y(842) @column_name
set yrange [0.000479863:40.9404]; set ytics ("0.001×" 0.001, "0.01×" 0.01, "0.1×" 0.1, "1×" 1, "10×" 10)
set arrow from -0.5,1 to 2.5,1 @rule
plot \
  data index 72 @joined_dots lc rgb '#009e73' pt 13, data index 72 @intervals lc rgb '#009e73', \
  data index 73 @joined_dots lc rgb '#4a525d' pt 5, data index 73 @intervals lc rgb '#4a525d', \
  data index 74 @joined_dots lc rgb '#56b4e9' pt 5, data index 74 @intervals lc rgb '#56b4e9', \
  data index 75 @joined_dots lc rgb '#0072b2' pt 13, data index 75 @intervals lc rgb '#0072b2', \
  data index 76 @joined_dots lc rgb '#cc79a7' pt 13, data index 76 @intervals lc rgb '#cc79a7', \
  data index 77 @joined_dots lc rgb '#e69f00' pt 9, data index 77 @intervals lc rgb '#e69f00', \
  data index 78 @joined_dots lc rgb '#997700' pt 7, data index 78 @intervals lc rgb '#997700', \
  data index 79 @joined_dots lc rgb '#882255' pt 5, data index 79 @intervals lc rgb '#882255', \
  data index 80 @joined_dots lc rgb '#999933' pt 13, data index 80 @intervals lc rgb '#999933', \
  data index 81 @joined_dots lc rgb '#117733' pt 7, data index 81 @intervals lc rgb '#117733', \
  data index 82 @joined_dots lc rgb '#004488' pt 5, data index 82 @intervals lc rgb '#004488', \
  data index 83 @joined_dots lc rgb '#d55e00' pt 7, data index 83 @intervals lc rgb '#d55e00'
@next_panel

eval panel(367, 642, 233, 200)
set label "copy_long" at screen X(367),Y(629) @panel_title
set xrange [-0.5:2.5]; set xtics ("" 0, "" 1, "" 2)
set label "100" at screen X(406),Y(842) @column_name
set label "1000" at screen X(484),Y(842) @column_name
set label "10000" at screen X(562),Y(842) @column_name
set yrange [0.000479863:40.9404]; set ytics ("" 0.001, "" 0.01, "" 0.1, "" 1, "" 10)
set arrow from -0.5,1 to 2.5,1 @rule
plot \
  data index 84 @joined_dots lc rgb '#009e73' pt 13, data index 84 @intervals lc rgb '#009e73', \
  data index 85 @joined_dots lc rgb '#4a525d' pt 5, data index 85 @intervals lc rgb '#4a525d', \
  data index 86 @joined_dots lc rgb '#56b4e9' pt 5, data index 86 @intervals lc rgb '#56b4e9', \
  data index 87 @joined_dots lc rgb '#0072b2' pt 13, data index 87 @intervals lc rgb '#0072b2', \
  data index 88 @joined_dots lc rgb '#cc79a7' pt 13, data index 88 @intervals lc rgb '#cc79a7', \
  data index 89 @joined_dots lc rgb '#e69f00' pt 9, data index 89 @intervals lc rgb '#e69f00', \
  data index 90 @joined_dots lc rgb '#997700' pt 7, data index 90 @intervals lc rgb '#997700', \
  data index 91 @joined_dots lc rgb '#882255' pt 5, data index 91 @intervals lc rgb '#882255', \
  data index 92 @joined_dots lc rgb '#999933' pt 13, data index 92 @intervals lc rgb '#999933', \
  data index 93 @joined_dots lc rgb '#117733' pt 7, data index 93 @intervals lc rgb '#117733', \
  data index 94 @joined_dots lc rgb '#004488' pt 5, data index 94 @intervals lc rgb '#004488', \
  data index 95 @joined_dots lc rgb '#d55e00' pt 7, data index 95 @intervals lc rgb '#d55e00'
@next_panel
@finish
