name = 'matrix-warmup'; width = 900; height = 680; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "matrix: warm-up" at screen X(16),Y(22) @heading
set label "Time of a call as a typical process ages; lower is faster. A panel is a kernel/size. Shows 4 of 18." at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "pgo" at screen X(73),Y(71) @key pt 13 lc rgb '#009e73'
set label "aot-o3" at screen X(125),Y(71) @key pt 5 lc rgb '#4a525d'
set label "aot-native" at screen X(194),Y(71) @key pt 5 lc rgb '#56b4e9'
set label "pgo-native" at screen X(288),Y(71) @key pt 13 lc rgb '#0072b2'
set label "clang-pgo" at screen X(381),Y(71) @key pt 13 lc rgb '#cc79a7'
set label "jit-nospec" at screen X(469),Y(71) @key pt 9 lc rgb '#e69f00'
set label "pgo-exact" at screen X(562),Y(71) @key pt 5 lc rgb '#ddcc77'
set label "hotspot" at screen X(650),Y(71) @key pt 5 lc rgb '#882255'
set label "hotspot-c1" at screen X(726),Y(71) @key pt 13 lc rgb '#999933'
set label "hotspot-interp" at screen X(21),Y(91) @key pt 7 lc rgb '#117733'
set label "v8" at screen X(138),Y(91) @key pt 5 lc rgb '#004488'
set label "jit" at screen X(184),Y(91) @key pt 7 lc rgb '#d55e00'
set label "compiled" at screen X(236),Y(91) @mark_key pt 10
set label "time since launch (log scale)" at screen X(484),Y(664) @x_label
set label "time per call (log scale)" at screen X(22),Y(378) @y_label

eval panel(100, 130, 348, 220)
set label "multiply/3" at screen X(100),Y(117) @panel_title
set xrange [446497:2.02901e+08]; set xtics ("1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
set yrange [2.23366:33000]; set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000)
plot \
  data index 0 @curve lc rgb '#9ba3ad', \
  data index 1 @curve lc rgb '#009e73', \
  data index 2 @curve lc rgb '#4a525d', \
  data index 3 @curve lc rgb '#56b4e9', \
  data index 4 @curve lc rgb '#0072b2', \
  data index 5 @curve lc rgb '#cc79a7', \
  data index 6 @curve lc rgb '#e69f00', \
  data index 7 @marks pt 10, \
  data index 8 @curve lc rgb '#ddcc77', \
  data index 9 @curve lc rgb '#882255', \
  data index 10 @curve lc rgb '#999933', \
  data index 11 @curve lc rgb '#117733', \
  data index 12 @curve lc rgb '#004488', \
  data index 13 @curve lc rgb '#d55e00', \
  data index 14 @marks pt 10
@next_panel

eval panel(520, 130, 348, 220)
set label "multiply/64" at screen X(520),Y(117) @panel_title
set xrange [549460:2.18274e+08]; set xtics ("1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
set yrange [10448.9:6.27003e+06]; set ytics ("30 µs" 30000, "100 µs" 100000, "300 µs" 300000, "1 ms" 1e+06, "3 ms" 3e+06)
plot \
  data index 15 @curve lc rgb '#9ba3ad', \
  data index 16 @curve lc rgb '#009e73', \
  data index 17 @curve lc rgb '#4a525d', \
  data index 18 @curve lc rgb '#56b4e9', \
  data index 19 @curve lc rgb '#0072b2', \
  data index 20 @curve lc rgb '#cc79a7', \
  data index 21 @curve lc rgb '#e69f00', \
  data index 22 @marks pt 10, \
  data index 23 @curve lc rgb '#ddcc77', \
  data index 24 @curve lc rgb '#882255', \
  data index 25 @curve lc rgb '#999933', \
  data index 26 @curve lc rgb '#117733', \
  data index 27 @curve lc rgb '#004488', \
  data index 28 @curve lc rgb '#d55e00', \
  data index 29 @marks pt 10
@next_panel

eval panel(100, 406, 348, 220)
set label "update/16" at screen X(100),Y(393) @panel_title
set xrange [531593:2.25264e+08]; set xtics ("1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
set yrange [156.846:138284]; set ytics ("300 ns" 300, "1 µs" 1000, "3 µs" 3000, "10 µs" 10000, "30 µs" 30000, "100 µs" 100000)
plot \
  data index 30 @curve lc rgb '#9ba3ad', \
  data index 31 @curve lc rgb '#009e73', \
  data index 32 @curve lc rgb '#4a525d', \
  data index 33 @curve lc rgb '#56b4e9', \
  data index 34 @curve lc rgb '#0072b2', \
  data index 35 @curve lc rgb '#cc79a7', \
  data index 36 @curve lc rgb '#e69f00', \
  data index 37 @marks pt 10, \
  data index 38 @curve lc rgb '#ddcc77', \
  data index 39 @curve lc rgb '#882255', \
  data index 40 @curve lc rgb '#999933', \
  data index 41 @curve lc rgb '#117733', \
  data index 42 @curve lc rgb '#004488', \
  data index 43 @curve lc rgb '#d55e00', \
  data index 44 @marks pt 10
@next_panel

eval panel(520, 406, 348, 220)
set label "mixed/4" at screen X(520),Y(393) @panel_title
set xrange [436841:2.07217e+08]; set xtics ("1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
set yrange [28.934:47959.3]; set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000)
plot \
  data index 45 @curve lc rgb '#9ba3ad', \
  data index 46 @curve lc rgb '#009e73', \
  data index 47 @curve lc rgb '#4a525d', \
  data index 48 @curve lc rgb '#56b4e9', \
  data index 49 @curve lc rgb '#0072b2', \
  data index 50 @curve lc rgb '#cc79a7', \
  data index 51 @curve lc rgb '#e69f00', \
  data index 52 @marks pt 10, \
  data index 53 @curve lc rgb '#ddcc77', \
  data index 54 @curve lc rgb '#882255', \
  data index 55 @curve lc rgb '#999933', \
  data index 56 @curve lc rgb '#117733', \
  data index 57 @curve lc rgb '#004488', \
  data index 58 @curve lc rgb '#d55e00', \
  data index 59 @marks pt 10
@next_panel
@finish
