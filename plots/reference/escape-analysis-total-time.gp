name = 'escape-analysis-total-time'; width = 900; height = 660; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "escape-analysis: total time against calls" at screen X(16),Y(22) @heading
set label "Launch, warm-up and calls together; lower is faster. The race is against aot, beside the fastest other variant. Shows 4 of 5." at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "jit" at screen X(73),Y(71) @key pt 7 lc rgb '#d55e00'
set label "break-even" at screen X(125),Y(71) @mark_key pt 6
set label "calls made (log scale)" at screen X(484),Y(644) @x_label
set label "time since launch (log scale)" at screen X(22),Y(358) @y_label

eval panel(100, 110, 348, 220)
set label "no_object/1000: jit has no clear lead" at screen X(100),Y(97) @panel_title
set xrange [0.53738:461417]; set xtics ("1" 1, "100" 100, "10,000" 10000)
set yrange [477895:3.33369e+08]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08)
plot \
  data index 0 @curve lc rgb '#9ba3ad', \
  data index 1 @curve lc rgb '#d55e00'
@next_panel

eval panel(520, 110, 348, 220)
set label "local/1000: jit has no clear lead" at screen X(520),Y(97) @panel_title
set xrange [0.53618:483586]; set xtics ("1" 1, "100" 100, "10,000" 10000)
set yrange [511048:3.54302e+08]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08)
plot \
  data index 2 @curve lc rgb '#9ba3ad', \
  data index 3 @curve lc rgb '#d55e00'
@next_panel

eval panel(100, 386, 348, 220)
set label "escaping/1000: jit has no clear lead" at screen X(100),Y(373) @panel_title
set xrange [0.586252:74171.2]; set xtics ("1" 1, "100" 100, "10,000" 10000)
set yrange [551280:2.97262e+08]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08)
plot \
  data index 4 @curve lc rgb '#9ba3ad', \
  data index 5 @curve lc rgb '#d55e00'
@next_panel

eval panel(520, 386, 348, 220)
set label "escaping_locked/1000: jit ahead from call 3,600" at screen X(520),Y(373) @panel_title
set xrange [0.571678:125840]; set xtics ("1" 1, "100" 100, "10,000" 10000)
set yrange [506396:1.27995e+09]; set ytics ("1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09)
plot \
  data index 6 @curve lc rgb '#9ba3ad', \
  data index 7 @curve lc rgb '#d55e00', \
  data index 8 @marks pt 6
@next_panel
@finish
