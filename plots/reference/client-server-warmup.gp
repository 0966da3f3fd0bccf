name = 'client-server-warmup'; width = 900; height = 660; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "client-server: warm-up" at screen X(16),Y(22) @heading
set label "Time of a call as a typical process ages; lower is faster. A panel is a kernel/size." at screen X(16),Y(44) @subtitle
set label "jit-quick" at screen X(21),Y(71) @key pt 5 lc rgb '#004488'
set label "jit:quick-threshold=1000000000" at screen X(109),Y(71) @key pt 7 lc rgb '#332288'
set label "jit" at screen X(321),Y(71) @key pt 7 lc rgb '#d55e00'
set label "compiled" at screen X(373),Y(71) @mark_key pt 10
set label "time since launch (log scale)" at screen X(484),Y(644) @x_label
set label "time per call (log scale)" at screen X(22),Y(358) @y_label

eval panel(100, 110, 348, 220)
set label "every_function/1000" at screen X(100),Y(97) @panel_title
set xrange [6.28865e+06:1.72535e+08]; set xtics ("10 ms" 1e+07, "20 ms" 2e+07, "50 ms" 5e+07, "100 ms" 1e+08)
set yrange [209.639:7988.24]; set ytics ("500 ns" 500, "1 µs" 1000, "2 µs" 2000, "5 µs" 5000)
plot \
  data index 0 @curve lc rgb '#004488', \
  data index 1 @marks pt 10, \
  data index 2 @curve lc rgb '#332288', \
  data index 3 @marks pt 10, \
  data index 4 @curve lc rgb '#d55e00', \
  data index 5 @marks pt 10
@next_panel

eval panel(520, 110, 348, 220)
set label "every_function/10000" at screen X(520),Y(97) @panel_title
set xrange [4.08458e+07:1.38308e+08]; set xtics ("50 ms" 5e+07, "100 ms" 1e+08)
set yrange [222.358:3129.42]; set ytics ("500 ns" 500, "1 µs" 1000, "2 µs" 2000)
plot \
  data index 6 @curve lc rgb '#004488', \
  data index 7 @marks pt 10, \
  data index 8 @curve lc rgb '#332288', \
  data index 9 @marks pt 10, \
  data index 10 @curve lc rgb '#d55e00', \
  data index 11 @marks pt 10
@next_panel

eval panel(100, 386, 348, 220)
set label "every_function/100000" at screen X(100),Y(373) @panel_title
set xrange [8.25328e+07:1.86355e+08]; set xtics ("100 ms" 1e+08, "150 ms" 1.5e+08)
set yrange [227.951:1335.07]; set ytics ("500 ns" 500, "1 µs" 1000)
plot \
  data index 12 @curve lc rgb '#004488', \
  data index 13 @curve lc rgb '#332288', \
  data index 14 @marks pt 10, \
  data index 15 @curve lc rgb '#d55e00', \
  data index 16 @marks pt 10
@next_panel

eval panel(520, 386, 348, 220)
set label "every_function/1000000" at screen X(520),Y(373) @panel_title
set xrange [2.92432e+08:4.90407e+08]; set xtics ("300 ms" 3e+08, "350 ms" 3.5e+08, "400 ms" 4e+08, "450 ms" 4.5e+08)
set yrange [226.737:2046.8]; set ytics ("500 ns" 500, "1 µs" 1000, "2 µs" 2000)
plot \
  data index 17 @curve lc rgb '#004488', \
  data index 18 @curve lc rgb '#332288', \
  data index 19 @curve lc rgb '#d55e00'
@next_panel
@finish
