name = 'dispatch-total-time'; width = 900; height = 660; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "dispatch: total time against calls" at screen X(16),Y(22) @heading
set label "Launch, warm-up and calls together; lower is faster. The race is against aot, beside the fastest other variant. Shows 4 of 6." at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "jit" at screen X(73),Y(71) @key pt 7 lc rgb '#d55e00'
set label "jit-nospec" at screen X(125),Y(71) @key pt 9 lc rgb '#e69f00'
set label "break-even" at screen X(218),Y(71) @mark_key pt 6
set label "calls made (log scale)" at screen X(484),Y(644) @x_label
set label "time since launch (log scale)" at screen X(22),Y(358) @y_label

eval panel(100, 110, 348, 220)
set label "indirect/1: jit ahead from call 10,300" at screen X(100),Y(97) @panel_title
set xrange [0.542476:378450]; set xtics ("1" 1, "100" 100, "10,000" 10000)
set yrange [535849:4.28182e+08]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08)
plot \
  data index 0 @curve lc rgb '#9ba3ad', \
  data index 1 @curve lc rgb '#d55e00', \
  data index 2 @marks pt 6
@next_panel

eval panel(520, 110, 348, 220)
set label "indirect/2: jit ahead from call 10,900" at screen X(520),Y(97) @panel_title
set xrange [0.540873:402719]; set xtics ("1" 1, "100" 100, "10,000" 10000)
set yrange [516909:4.51934e+08]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08)
plot \
  data index 3 @curve lc rgb '#9ba3ad', \
  data index 4 @curve lc rgb '#d55e00', \
  data index 5 @marks pt 6
@next_panel

eval panel(100, 386, 348, 220)
set label "direct/1: jit ahead from call 304,000" at screen X(100),Y(373) @panel_title
set xrange [0.457958:1.32636e+07]; set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1e+06)
set yrange [470730:4.91408e+09]; set ytics ("1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09)
plot \
  data index 6 @curve lc rgb '#9ba3ad', \
  data index 7 @curve lc rgb '#e69f00', \
  data index 8 @curve lc rgb '#d55e00', \
  data index 9 @marks pt 6
@next_panel

eval panel(520, 386, 348, 220)
set label "direct/8: jit ahead from call 26,700" at screen X(520),Y(373) @panel_title
set xrange [0.517137:1.03342e+06]; set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1e+06)
set yrange [519871:6.74717e+08]; set ytics ("1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
plot \
  data index 10 @curve lc rgb '#9ba3ad', \
  data index 11 @curve lc rgb '#e69f00', \
  data index 12 @curve lc rgb '#d55e00', \
  data index 13 @marks pt 6
@next_panel
@finish
