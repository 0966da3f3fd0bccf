name = 'compressed-references-total-time'; width = 900; height = 660; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "compressed-references: total time against calls" at screen X(16),Y(22) @heading
set label "Launch, warm-up and calls together; lower is faster. The race is against aot, beside the fastest other variant. Shows 4 of 6." at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "jit" at screen X(73),Y(71) @key pt 7 lc rgb '#d55e00'
set label "calls made (log scale)" at screen X(484),Y(644) @x_label
set label "time since launch (log scale)" at screen X(22),Y(358) @y_label

eval panel(100, 110, 348, 220)
set label "pointers/1024: jit has no clear lead" at screen X(100),Y(97) @panel_title
set xrange [0.549003:294399]; set xtics ("1" 1, "100" 100, "10,000" 10000)
set yrange [530413:2.19298e+08]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08)
plot \
  data index 0 @curve lc rgb '#9ba3ad', \
  data index 1 @curve lc rgb '#d55e00'
@next_panel

eval panel(520, 110, 348, 220)
set label "pointers/65536: jit has no clear lead" at screen X(520),Y(97) @panel_title
set xrange [0.745257:480.371]; set xtics ("1" 1, "10" 10, "100" 100)
set yrange [2.19066e+06:2.93508e+08]; set ytics ("3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08)
plot \
  data index 2 @curve lc rgb '#9ba3ad', \
  data index 3 @curve lc rgb '#d55e00'
@next_panel

eval panel(100, 386, 348, 220)
set label "offsets/1024: jit has no clear lead" at screen X(100),Y(373) @panel_title
set xrange [0.551887:263721]; set xtics ("1" 1, "100" 100, "10,000" 10000)
set yrange [519626:2.52874e+08]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08)
plot \
  data index 4 @curve lc rgb '#9ba3ad', \
  data index 5 @curve lc rgb '#d55e00'
@next_panel

eval panel(520, 386, 348, 220)
set label "offsets/524288: jit has no clear lead" at screen X(520),Y(373) @panel_title
set xrange [0.791277:136.488]; set xtics ("1" 1, "3" 3, "10" 10, "30" 30, "100" 100)
set yrange [3.49546e+07:1.64255e+09]; set ytics ("50 ms" 5e+07, "100 ms" 1e+08, "200 ms" 2e+08, "500 ms" 5e+08, "1 s" 1e+09)
plot \
  data index 6 @curve lc rgb '#9ba3ad', \
  data index 7 @curve lc rgb '#d55e00'
@next_panel
@finish
