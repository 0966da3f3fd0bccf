name = 'client-server-total-time'; width = 900; height = 660; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "client-server: total time against calls" at screen X(16),Y(22) @heading
set label "Launch, warm-up and calls together; lower is faster. The race is against jit-quick, beside the fastest other variant." at screen X(16),Y(44) @subtitle
set label "jit-quick" at screen X(21),Y(71) @key pt 5 lc rgb '#004488'
set label "jit:quick-threshold=1000000000" at screen X(109),Y(71) @key pt 7 lc rgb '#332288'
set label "jit" at screen X(321),Y(71) @key pt 7 lc rgb '#d55e00'
set label "break-even" at screen X(373),Y(71) @mark_key pt 6
set label "calls made (log scale)" at screen X(484),Y(644) @x_label
set label "time since launch (log scale)" at screen X(22),Y(358) @y_label

eval panel(100, 110, 348, 220)
set label "every_function/1000: jit ahead from call 259,000" at screen X(100),Y(97) @panel_title
set xrange [0.460755:1.16716e+07]; set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1e+06)
set yrange [5.68244e+06:2.75768e+09]; set ytics ("10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08, "1 s" 1e+09)
plot \
  data index 0 @curve lc rgb '#004488', \
  data index 1 @curve lc rgb '#332288', \
  data index 2 @curve lc rgb '#d55e00', \
  data index 3 @marks pt 6
@next_panel

eval panel(520, 110, 348, 220)
set label "every_function/10000: jit ahead from call 243,000" at screen X(520),Y(97) @panel_title
set xrange [0.461076:1.15023e+07]; set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1e+06)
set yrange [3.53238e+07:2.55037e+09]; set ytics ("50 ms" 5e+07, "100 ms" 1e+08, "200 ms" 2e+08, "500 ms" 5e+08, "1 s" 1e+09, "2 s" 2e+09)
plot \
  data index 4 @curve lc rgb '#004488', \
  data index 5 @curve lc rgb '#332288', \
  data index 6 @curve lc rgb '#d55e00', \
  data index 7 @marks pt 6
@next_panel

eval panel(100, 386, 348, 220)
set label "every_function/100000: jit ahead from call 136,000" at screen X(100),Y(373) @panel_title
set xrange [0.460723:1.16884e+07]; set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1e+06)
set yrange [7.28563e+07:2.55758e+09]; set ytics ("100 ms" 1e+08, "200 ms" 2e+08, "500 ms" 5e+08, "1 s" 1e+09, "2 s" 2e+09)
plot \
  data index 8 @curve lc rgb '#004488', \
  data index 9 @curve lc rgb '#332288', \
  data index 10 @curve lc rgb '#d55e00', \
  data index 11 @marks pt 6
@next_panel

eval panel(520, 386, 348, 220)
set label "every_function/1000000: jit ahead from call 1" at screen X(520),Y(373) @panel_title
set xrange [0.433764:4.14651e+07]; set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1e+06)
set yrange [2.82675e+08:8.3977e+09]; set ytics ("500 ms" 5e+08, "1 s" 1e+09, "2 s" 2e+09, "5 s" 5e+09)
plot \
  data index 12 @curve lc rgb '#004488', \
  data index 13 @curve lc rgb '#332288', \
  data index 14 @curve lc rgb '#d55e00', \
  data index 15 @marks pt 6
@next_panel
@finish
