name = 'loops-warmup'; width = 900; height = 680; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "loops: warm-up" at screen X(16),Y(22) @heading
set label "Time of a call as a typical process ages; lower is faster. A panel is a kernel/size. Shows 4 of 24." at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "pgo" at screen X(73),Y(71) @key pt 13 lc rgb '#009e73'
set label "aot-o3" at screen X(125),Y(71) @key pt 5 lc rgb '#4a525d'
set label "aot-native" at screen X(194),Y(71) @key pt 5 lc rgb '#56b4e9'
set label "pgo-native" at screen X(288),Y(71) @key pt 13 lc rgb '#0072b2'
set label "clang-pgo" at screen X(381),Y(71) @key pt 13 lc rgb '#cc79a7'
set label "jit-nospec" at screen X(469),Y(71) @key pt 9 lc rgb '#e69f00'
set label "jit-safepoint" at screen X(562),Y(71) @key pt 7 lc rgb '#997700'
set label "hotspot" at screen X(674),Y(71) @key pt 5 lc rgb '#882255'
set label "hotspot-c1" at screen X(749),Y(71) @key pt 13 lc rgb '#999933'
set label "hotspot-interp" at screen X(21),Y(91) @key pt 7 lc rgb '#117733'
set label "v8" at screen X(138),Y(91) @key pt 5 lc rgb '#004488'
set label "jit" at screen X(184),Y(91) @key pt 7 lc rgb '#d55e00'
set label "compiled" at screen X(236),Y(91) @mark_key pt 10
set label "time since launch (log scale)" at screen X(484),Y(664) @x_label
set label "time per call (log scale)" at screen X(22),Y(378) @y_label

eval panel(100, 130, 348, 220)
set label "sum_int/100" at screen X(100),Y(117) @panel_title
set xrange [536897:2.06366e+08]; set xtics ("1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
set yrange [1.51895:47343.2]; set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
plot \
  data index 0 @curve lc rgb '#9ba3ad', \
  data index 1 @curve lc rgb '#009e73', \
  data index 2 @curve lc rgb '#4a525d', \
  data index 3 @curve lc rgb '#56b4e9', \
  data index 4 @curve lc rgb '#0072b2', \
  data index 5 @curve lc rgb '#cc79a7', \
  data index 6 @curve lc rgb '#e69f00', \
  data index 7 @marks pt 10, \
  data index 8 @curve lc rgb '#997700', \
  data index 9 @marks pt 10, \
  data index 10 @curve lc rgb '#882255', \
  data index 11 @curve lc rgb '#999933', \
  data index 12 @curve lc rgb '#117733', \
  data index 13 @curve lc rgb '#004488', \
  data index 14 @curve lc rgb '#d55e00', \
  data index 15 @marks pt 10
@next_panel

eval panel(520, 130, 348, 220)
set label "equals_int/1000" at screen X(520),Y(117) @panel_title
set xrange [543851:2.77199e+08]; set xtics ("1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
set yrange [83.8863:434424]; set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000)
plot \
  data index 16 @curve lc rgb '#9ba3ad', \
  data index 17 @curve lc rgb '#009e73', \
  data index 18 @curve lc rgb '#4a525d', \
  data index 19 @curve lc rgb '#56b4e9', \
  data index 20 @curve lc rgb '#0072b2', \
  data index 21 @curve lc rgb '#cc79a7', \
  data index 22 @curve lc rgb '#e69f00', \
  data index 23 @marks pt 10, \
  data index 24 @curve lc rgb '#997700', \
  data index 25 @marks pt 10, \
  data index 26 @curve lc rgb '#882255', \
  data index 27 @curve lc rgb '#999933', \
  data index 28 @curve lc rgb '#117733', \
  data index 29 @curve lc rgb '#004488', \
  data index 30 @curve lc rgb '#d55e00', \
  data index 31 @marks pt 10
@next_panel

eval panel(100, 406, 348, 220)
set label "fill_int/10000" at screen X(100),Y(393) @panel_title
set xrange [505606:2.16025e+08]; set xtics ("1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
set yrange [98.5871:2.6252e+06]; set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06)
plot \
  data index 32 @curve lc rgb '#9ba3ad', \
  data index 33 @curve lc rgb '#009e73', \
  data index 34 @curve lc rgb '#4a525d', \
  data index 35 @curve lc rgb '#56b4e9', \
  data index 36 @curve lc rgb '#0072b2', \
  data index 37 @curve lc rgb '#cc79a7', \
  data index 38 @curve lc rgb '#e69f00', \
  data index 39 @marks pt 10, \
  data index 40 @curve lc rgb '#997700', \
  data index 41 @marks pt 10, \
  data index 42 @curve lc rgb '#882255', \
  data index 43 @curve lc rgb '#999933', \
  data index 44 @curve lc rgb '#117733', \
  data index 45 @curve lc rgb '#004488', \
  data index 46 @curve lc rgb '#d55e00', \
  data index 47 @marks pt 10
@next_panel

eval panel(520, 406, 348, 220)
set label "copy_long/10000" at screen X(520),Y(393) @panel_title
set xrange [542290:2.34797e+08]; set xtics ("1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
set yrange [218.249:3.75443e+06]; set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06)
plot \
  data index 48 @curve lc rgb '#9ba3ad', \
  data index 49 @curve lc rgb '#009e73', \
  data index 50 @curve lc rgb '#4a525d', \
  data index 51 @curve lc rgb '#56b4e9', \
  data index 52 @curve lc rgb '#0072b2', \
  data index 53 @curve lc rgb '#cc79a7', \
  data index 54 @curve lc rgb '#e69f00', \
  data index 55 @marks pt 10, \
  data index 56 @curve lc rgb '#997700', \
  data index 57 @marks pt 10, \
  data index 58 @curve lc rgb '#882255', \
  data index 59 @curve lc rgb '#999933', \
  data index 60 @curve lc rgb '#117733', \
  data index 61 @curve lc rgb '#004488', \
  data index 62 @curve lc rgb '#d55e00', \
  data index 63 @marks pt 10
@next_panel
@finish
