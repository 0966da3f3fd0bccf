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
set xrange [599452:1.37653e+08]; set xtics ("1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
set yrange [11.5336:13638.3]; set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000)
plot \
  data index 0 @curve lc rgb '#332288', \
  data index 1 @marks pt 10, \
  data index 2 @curve lc rgb '#d55e00', \
  data index 3 @marks pt 10
@next_panel

eval panel(380, 110, 208, 200)
set label "small_callee/1000" at screen X(380),Y(97) @panel_title
set xrange [614139:3.64646e+07]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07)
set yrange [602.028:11345.7]; set ytics ("1 µs" 1000, "2 µs" 2000, "5 µs" 5000, "10 µs" 10000)
plot \
  data index 4 @curve lc rgb '#332288', \
  data index 5 @marks pt 10, \
  data index 6 @curve lc rgb '#d55e00', \
  data index 7 @marks pt 10
@next_panel

eval panel(660, 110, 208, 200)
set label "large_callee/1000" at screen X(660),Y(97) @panel_title
set xrange [613367:8.60953e+07]; set xtics ("1 ms" 1e+06, "10 ms" 1e+07)
set yrange [170340:603745]; set ytics ("200 µs" 200000, "300 µs" 300000, "400 µs" 400000, "500 µs" 500000, "600 µs" 600000)
plot \
  data index 8 @curve lc rgb '#332288', \
  data index 9 @marks pt 10, \
  data index 10 @curve lc rgb '#d55e00', \
  data index 11 @marks pt 10
@next_panel
@finish
