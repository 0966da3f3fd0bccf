name = 'strings-total-time'; width = 900; height = 660; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "strings: total time against calls" at screen X(16),Y(22) @heading
set label "Launch, warm-up and calls together; lower is faster. The race is against aot, beside the fastest other variant. Shows 4 of 6." at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "jit" at screen X(73),Y(71) @key pt 7 lc rgb '#d55e00'
set label "hotspot" at screen X(125),Y(71) @key pt 5 lc rgb '#882255'
set label "clang-pgo" at screen X(200),Y(71) @key pt 13 lc rgb '#cc79a7'
set label "jit-nospec" at screen X(288),Y(71) @key pt 9 lc rgb '#e69f00'
set label "break-even" at screen X(381),Y(71) @mark_key pt 6
set label "calls made (log scale)" at screen X(484),Y(644) @x_label
set label "time since launch (log scale)" at screen X(22),Y(358) @y_label

eval panel(100, 110, 348, 220)
set label "concat/100: jit ahead from call 283,000" at screen X(100),Y(97) @panel_title
set xrange [0.45956:1.23258e+07]; set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1e+06)
set yrange [428661:8.26631e+09]; set ytics ("1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09)
plot \
  data index 0 @curve lc rgb '#9ba3ad', \
  data index 1 @curve lc rgb '#d55e00', \
  data index 2 @curve lc rgb '#882255', \
  data index 3 @marks pt 6
@next_panel

eval panel(520, 110, 348, 220)
set label "concat/1000: jit has no clear lead" at screen X(520),Y(97) @panel_title
set xrange [0.615286:26876.9]; set xtics ("1" 1, "10" 10, "100" 100, "1,000" 1000, "10,000" 10000)
set yrange [574535:5.81688e+08]; set ytics ("1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
plot \
  data index 4 @curve lc rgb '#9ba3ad', \
  data index 5 @curve lc rgb '#d55e00'
@next_panel

eval panel(100, 386, 348, 220)
set label "builder/100: jit ahead from call 278,000" at screen X(100),Y(373) @panel_title
set xrange [0.460002:1.20792e+07]; set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1e+06)
set yrange [443607:2.41276e+09]; set ytics ("1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09)
plot \
  data index 6 @curve lc rgb '#9ba3ad', \
  data index 7 @curve lc rgb '#cc79a7', \
  data index 8 @curve lc rgb '#d55e00', \
  data index 9 @marks pt 6
@next_panel

eval panel(520, 386, 348, 220)
set label "builder/10000: jit ahead from call 1,680" at screen X(520),Y(373) @panel_title
set xrange [0.593841:56614.5]; set xtics ("1" 1, "10" 10, "100" 100, "1,000" 1000, "10,000" 10000)
set yrange [552612:2.43416e+09]; set ytics ("1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09)
plot \
  data index 10 @curve lc rgb '#9ba3ad', \
  data index 11 @curve lc rgb '#e69f00', \
  data index 12 @curve lc rgb '#d55e00', \
  data index 13 @marks pt 6
@next_panel
@finish
