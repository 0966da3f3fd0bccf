name = 'code-size-total-time'; width = 900; height = 660; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "code-size: total time against calls" at screen X(16),Y(22) @heading
set label "Launch, warm-up and calls together; lower is faster. The race is against aot, beside the fastest other variant." at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "jit" at screen X(73),Y(71) @key pt 7 lc rgb '#d55e00'
set label "break-even" at screen X(125),Y(71) @mark_key pt 6
set label "calls made (log scale)" at screen X(484),Y(644) @x_label
set label "time since launch (log scale)" at screen X(22),Y(358) @y_label

eval panel(100, 110, 348, 220)
set label "first_function/10: jit ahead from call 1.29 million" at screen X(100),Y(97) @panel_title
set xrange [0.426011:6.05571e+07]; set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1e+06)
set yrange [524795:3.27196e+08]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08)
plot \
  data index 0 @curve lc rgb '#9ba3ad', \
  data index 1 @curve lc rgb '#d55e00', \
  data index 2 @marks pt 6
@next_panel

eval panel(520, 110, 348, 220)
set label "first_function/100: jit ahead from call 1.33 million" at screen X(520),Y(97) @panel_title
set xrange [0.425293:6.274e+07]; set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1e+06)
set yrange [539551:3.3619e+08]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08)
plot \
  data index 3 @curve lc rgb '#9ba3ad', \
  data index 4 @curve lc rgb '#d55e00', \
  data index 5 @marks pt 6
@next_panel

eval panel(100, 386, 348, 220)
set label "first_function/1000: jit ahead from call 1.40 million" at screen X(100),Y(373) @panel_title
set xrange [0.424296:6.59087e+07]; set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1e+06)
set yrange [579772:3.64073e+08]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08)
plot \
  data index 6 @curve lc rgb '#9ba3ad', \
  data index 7 @curve lc rgb '#d55e00', \
  data index 8 @marks pt 6
@next_panel

eval panel(520, 386, 348, 220)
set label "first_function/3000: jit ahead from call 1.42 million" at screen X(520),Y(373) @panel_title
set xrange [0.423914:6.71689e+07]; set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1e+06)
set yrange [698713:3.60099e+08]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08)
plot \
  data index 9 @curve lc rgb '#9ba3ad', \
  data index 10 @curve lc rgb '#d55e00', \
  data index 11 @marks pt 6
@next_panel
@finish
