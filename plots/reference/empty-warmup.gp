name = 'empty-warmup'; width = 900; height = 514; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "empty: warm-up" at screen X(16),Y(22) @heading
set label "Time of a call as a typical process ages; lower is faster. A panel is a kernel/size." at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "pgo" at screen X(73),Y(71) @key pt 13 lc rgb '#009e73'
set label "aot-o3" at screen X(125),Y(71) @key pt 5 lc rgb '#4a525d'
set label "aot-native" at screen X(194),Y(71) @key pt 5 lc rgb '#56b4e9'
set label "pgo-native" at screen X(288),Y(71) @key pt 13 lc rgb '#0072b2'
set label "clang-pgo" at screen X(381),Y(71) @key pt 13 lc rgb '#cc79a7'
set label "jit-nospec" at screen X(469),Y(71) @key pt 9 lc rgb '#e69f00'
set label "pgo-exact" at screen X(562),Y(71) @key pt 5 lc rgb '#ddcc77'
set label "pgo-flags" at screen X(650),Y(71) @key pt 7 lc rgb '#332288'
set label "jit-interp" at screen X(738),Y(71) @key pt 7 lc rgb '#ee99aa'
set label "jit-quick" at screen X(21),Y(91) @key pt 5 lc rgb '#004488'
set label "jit-eager" at screen X(109),Y(91) @key pt 9 lc rgb '#661100'
set label "jit-cached" at screen X(196),Y(91) @key pt 5 lc rgb '#ddcc77'
set label "jit-safepoint" at screen X(290),Y(91) @key pt 7 lc rgb '#997700'
set label "hotspot" at screen X(401),Y(91) @key pt 5 lc rgb '#882255'
set label "hotspot-c1" at screen X(477),Y(91) @key pt 13 lc rgb '#999933'
set label "hotspot-interp" at screen X(570),Y(91) @key pt 7 lc rgb '#117733'
set label "v8" at screen X(687),Y(91) @key pt 5 lc rgb '#004488'
set label "javascript" at screen X(733),Y(91) @key pt 13 lc rgb '#6699cc'
set label "go" at screen X(827),Y(91) @key pt 9 lc rgb '#44aa99'
set label "cpython" at screen X(21),Y(111) @key pt 7 lc rgb '#332288'
set label "pypy" at screen X(97),Y(111) @key pt 9 lc rgb '#661100'
set label "jit" at screen X(154),Y(111) @key pt 7 lc rgb '#d55e00'
set label "compiled" at screen X(206),Y(111) @mark_key pt 10
set label "time since launch (log scale)" at screen X(484),Y(498) @x_label
set label "time per call (log scale)" at screen X(22),Y(305) @y_label

eval panel(100, 150, 768, 310)
set label "run/1" at screen X(100),Y(137) @panel_title
set xrange [523050:2.8906e+08]; set xtics ("1 ms" 1e+06, "2 ms" 2e+06, "5 ms" 5e+06, "10 ms" 1e+07, "20 ms" 2e+07, "50 ms" 5e+07, "100 ms" 1e+08, "200 ms" 2e+08)
set yrange [0.239842:1.88505e+06]; set ytics ("1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06)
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
  data index 9 @curve lc rgb '#332288', \
  data index 10 @curve lc rgb '#ee99aa', \
  data index 11 @curve lc rgb '#004488', \
  data index 12 @marks pt 10, \
  data index 13 @curve lc rgb '#661100', \
  data index 14 @marks pt 10, \
  data index 15 @curve lc rgb '#ddcc77', \
  data index 16 @marks pt 10, \
  data index 17 @curve lc rgb '#997700', \
  data index 18 @marks pt 10, \
  data index 19 @curve lc rgb '#882255', \
  data index 20 @curve lc rgb '#999933', \
  data index 21 @curve lc rgb '#117733', \
  data index 22 @curve lc rgb '#004488', \
  data index 23 @curve lc rgb '#6699cc', \
  data index 24 @curve lc rgb '#44aa99', \
  data index 25 @curve lc rgb '#332288', \
  data index 26 @curve lc rgb '#661100', \
  data index 27 @curve lc rgb '#d55e00', \
  data index 28 @marks pt 10
@next_panel
@finish
