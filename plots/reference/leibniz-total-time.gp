name = 'leibniz-total-time'; width = 900; height = 660; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "leibniz: total time against calls" at screen X(16),Y(22) @heading
set label "Launch, warm-up and calls together; lower is faster. The race is against aot, beside the fastest other variant." at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "jit-nospec" at screen X(73),Y(71) @key pt 9 lc rgb '#e69f00'
set label "jit" at screen X(166),Y(71) @key pt 7 lc rgb '#d55e00'
set label "pgo-native" at screen X(218),Y(71) @key pt 13 lc rgb '#0072b2'
set label "break-even" at screen X(312),Y(71) @mark_key pt 6
set label "calls made (log scale)" at screen X(484),Y(644) @x_label
set label "time since launch (log scale)" at screen X(22),Y(358) @y_label

eval panel(100, 110, 348, 220)
set label "scalar/1000: jit ahead from call 27,500" at screen X(100),Y(97) @panel_title
set xrange [0.51644:1.06312e+06]; set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1e+06)
set yrange [519651:7.60516e+08]; set ytics ("1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
plot \
  data index 0 @curve lc rgb '#9ba3ad', \
  data index 1 @curve lc rgb '#e69f00', \
  data index 2 @curve lc rgb '#d55e00', \
  data index 3 @marks pt 6
@next_panel

eval panel(520, 110, 348, 220)
set label "scalar/1000000: jit ahead from call 30" at screen X(520),Y(97) @panel_title
set xrange [0.726261:826.15]; set xtics ("1" 1, "10" 10, "100" 100)
set yrange [1.27001e+06:8.05606e+08]; set ytics ("3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08)
plot \
  data index 4 @curve lc rgb '#9ba3ad', \
  data index 5 @curve lc rgb '#e69f00', \
  data index 6 @curve lc rgb '#d55e00', \
  data index 7 @marks pt 6
@next_panel

eval panel(100, 386, 348, 220)
set label "vector/1000: jit ahead from call 18,100" at screen X(100),Y(373) @panel_title
set xrange [0.527355:685231]; set xtics ("1" 1, "100" 100, "10,000" 10000)
set yrange [507654:3.68739e+08]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08)
plot \
  data index 8 @curve lc rgb '#9ba3ad', \
  data index 9 @curve lc rgb '#0072b2', \
  data index 10 @curve lc rgb '#d55e00', \
  data index 11 @marks pt 6
@next_panel

eval panel(520, 386, 348, 220)
set label "vector/1000000: jit ahead from call 22" at screen X(520),Y(373) @panel_title
set xrange [0.737611:596.52]; set xtics ("1" 1, "10" 10, "100" 100)
set yrange [1.11254e+06:4.27355e+08]; set ytics ("3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08)
plot \
  data index 12 @curve lc rgb '#9ba3ad', \
  data index 13 @curve lc rgb '#e69f00', \
  data index 14 @curve lc rgb '#d55e00', \
  data index 15 @marks pt 6
@next_panel
@finish
