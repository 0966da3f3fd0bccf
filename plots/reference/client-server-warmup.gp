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
set xrange [6.10719e+06:3.87768e+08]; set xtics ("10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08)
set yrange [191.182:11724.7]; set ytics ("200 ns" 200, "500 ns" 500, "1 µs" 1000, "2 µs" 2000, "5 µs" 5000, "10 µs" 10000)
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
set xrange [3.78209e+07:3.0686e+08]; set xtics ("50 ms" 5e+07, "100 ms" 1e+08, "200 ms" 2e+08)
set yrange [202.398:4303.25]; set ytics ("500 ns" 500, "1 µs" 1000, "2 µs" 2000)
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
set xrange [1.01001e+08:2.48654e+08]; set xtics ("150 ms" 1.5e+08, "200 ms" 2e+08)
set yrange [207.629:2630.78]; set ytics ("500 ns" 500, "1 µs" 1000, "2 µs" 2000)
plot \
  data index 12 @curve lc rgb '#004488', \
  data index 13 @curve lc rgb '#332288', \
  data index 14 @curve lc rgb '#d55e00'
@next_panel

eval panel(520, 386, 348, 220)
set label "every_function/1000000" at screen X(520),Y(373) @panel_title
set xrange [3.04983e+08:8.1732e+08]; set xtics ("400 ms" 4e+08, "600 ms" 6e+08, "800 ms" 8e+08)
set yrange [209.68:2746.01]; set ytics ("500 ns" 500, "1 µs" 1000, "2 µs" 2000)
plot \
  data index 15 @curve lc rgb '#004488', \
  data index 16 @curve lc rgb '#332288', \
  data index 17 @curve lc rgb '#d55e00'
@next_panel
@finish
