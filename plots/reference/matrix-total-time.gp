name = 'matrix-total-time'; width = 900; height = 660; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "matrix: total time against calls" at screen X(16),Y(22) @heading
set label "Launch, warm-up and calls together; lower is faster. The race is against aot, beside the fastest other variant. Shows 4 of 18." at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "jit-nospec" at screen X(73),Y(71) @key pt 9 lc rgb '#e69f00'
set label "jit" at screen X(166),Y(71) @key pt 7 lc rgb '#d55e00'
set label "pgo-exact" at screen X(218),Y(71) @key pt 5 lc rgb '#ddcc77'
set label "pgo" at screen X(306),Y(71) @key pt 13 lc rgb '#009e73'
set label "pgo-native" at screen X(358),Y(71) @key pt 13 lc rgb '#0072b2'
set label "break-even" at screen X(451),Y(71) @mark_key pt 6
set label "calls made (log scale)" at screen X(484),Y(644) @x_label
set label "time since launch (log scale)" at screen X(22),Y(358) @y_label

eval panel(100, 110, 348, 220)
set label "multiply/3: jit ahead from call 1.69 million" at screen X(100),Y(97) @panel_title
set xrange [0.420246:8.06161e+07]; set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1e+06)
set yrange [487738:5.24229e+08]; set ytics ("1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
plot \
  data index 0 @curve lc rgb '#9ba3ad', \
  data index 1 @curve lc rgb '#e69f00', \
  data index 2 @curve lc rgb '#d55e00', \
  data index 3 @marks pt 6
@next_panel

eval panel(520, 110, 348, 220)
set label "multiply/64: jit ahead from call 381" at screen X(520),Y(97) @panel_title
set xrange [0.639591:11913.9]; set xtics ("1" 1, "10" 10, "100" 100, "1,000" 1000, "10,000" 10000)
set yrange [595481:9.8898e+08]; set ytics ("1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
plot \
  data index 4 @curve lc rgb '#9ba3ad', \
  data index 5 @curve lc rgb '#d55e00', \
  data index 6 @curve lc rgb '#ddcc77', \
  data index 7 @marks pt 6
@next_panel

eval panel(100, 386, 348, 220)
set label "update/16: jit ahead from call 40,800" at screen X(100),Y(373) @panel_title
set xrange [0.506338:1.60972e+06]; set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1e+06)
set yrange [500313:1.4649e+09]; set ytics ("1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09)
plot \
  data index 8 @curve lc rgb '#9ba3ad', \
  data index 9 @curve lc rgb '#009e73', \
  data index 10 @curve lc rgb '#d55e00', \
  data index 11 @marks pt 6
@next_panel

eval panel(520, 386, 348, 220)
set label "mixed/4: jit ahead from call 886,000" at screen X(520),Y(373) @panel_title
set xrange [0.434081:4.08334e+07]; set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1e+06)
set yrange [411757:1.69523e+09]; set ytics ("1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09)
plot \
  data index 12 @curve lc rgb '#9ba3ad', \
  data index 13 @curve lc rgb '#0072b2', \
  data index 14 @curve lc rgb '#d55e00', \
  data index 15 @marks pt 6
@next_panel
@finish
