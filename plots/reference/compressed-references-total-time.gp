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
set xrange [0.548311:302292]; set xtics ("1" 1, "100" 100, "10,000" 10000)
set yrange [554342:2.31981e+08]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08)
plot \
  data index 0 @curve lc rgb '#9ba3ad', \
  data index 1 @curve lc rgb '#d55e00'
@next_panel

eval panel(520, 110, 348, 220)
set label "pointers/65536: jit has no clear lead" at screen X(520),Y(97) @panel_title
set xrange [0.781077:179.24]; set xtics ("1" 1, "3" 3, "10" 10, "30" 30, "100" 100)
set yrange [2.60803e+06:1.21094e+08]; set ytics ("5 ms" 5e+06, "10 ms" 1e+07, "20 ms" 2e+07, "50 ms" 5e+07, "100 ms" 1e+08)
plot \
  data index 2 @curve lc rgb '#9ba3ad', \
  data index 3 @curve lc rgb '#d55e00'
@next_panel

eval panel(100, 386, 348, 220)
set label "offsets/1024: jit has no clear lead" at screen X(100),Y(373) @panel_title
set xrange [0.551843:264164]; set xtics ("1" 1, "100" 100, "10,000" 10000)
set yrange [551141:2.56896e+08]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08)
plot \
  data index 4 @curve lc rgb '#9ba3ad', \
  data index 5 @curve lc rgb '#d55e00'
@next_panel

eval panel(520, 386, 348, 220)
set label "offsets/524288: jit has no clear lead" at screen X(520),Y(373) @panel_title
set xrange [0.777112:199.457]; set xtics ("1" 1, "3" 3, "10" 10, "30" 30, "100" 100)
set yrange [2.83467e+07:2.42821e+09]; set ytics ("50 ms" 5e+07, "100 ms" 1e+08, "200 ms" 2e+08, "500 ms" 5e+08, "1 s" 1e+09, "2 s" 2e+09)
plot \
  data index 6 @curve lc rgb '#9ba3ad', \
  data index 7 @curve lc rgb '#d55e00'
@next_panel
@finish
