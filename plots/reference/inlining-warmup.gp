name = 'inlining-warmup'; width = 900; height = 364; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "inlining: warm-up" at screen X(16),Y(22) @heading
set label "Time of a call as a typical process ages; lower is faster. A panel is a kernel/size." at screen X(16),Y(44) @subtitle
set label "jit:inline=0" at screen X(21),Y(71) @key pt 7 lc rgb '#332288'
set label "jit" at screen X(126),Y(71) @key pt 7 lc rgb '#d55e00'
set label "compiled" at screen X(178),Y(71) @mark_key pt 10
set label "time since launch (log scale)" at screen X(484),Y(348) @x_label
set label "time per call (log scale)" at screen X(22),Y(210) @y_label

eval panel(100, 110, 208, 200)
set label "accessors/1000" at screen X(100),Y(97) @panel_title
set xrange [683473:3.89191e+07]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07)
set yrange [11.7211:20978.2]; set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000)
plot \
  data index 0 @curve lc rgb '#332288', \
  data index 1 @marks pt 10, \
  data index 2 @curve lc rgb '#d55e00', \
  data index 3 @marks pt 10
@next_panel

eval panel(380, 110, 208, 200)
set label "small_callee/1000" at screen X(380),Y(97) @panel_title
set xrange [677697:3.64871e+07]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07)
set yrange [621.484:20676]; set ytics ("1 µs" 1000, "2 µs" 2000, "5 µs" 5000, "10 µs" 10000, "20 µs" 20000)
plot \
  data index 4 @curve lc rgb '#332288', \
  data index 5 @marks pt 10, \
  data index 6 @curve lc rgb '#d55e00', \
  data index 7 @marks pt 10
@next_panel

eval panel(660, 110, 208, 200)
set label "large_callee/1000" at screen X(660),Y(97) @panel_title
set xrange [696439:9.17908e+07]; set xtics ("1 ms" 1e+06, "10 ms" 1e+07)
set yrange [180011:682297]; set ytics ("200 µs" 200000, "400 µs" 400000, "600 µs" 600000)
plot \
  data index 8 @curve lc rgb '#332288', \
  data index 9 @marks pt 10, \
  data index 10 @curve lc rgb '#d55e00', \
  data index 11 @marks pt 10
@next_panel
@finish
