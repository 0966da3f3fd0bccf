name = 'inlining-total-time'; width = 900; height = 660; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "inlining: total time against calls" at screen X(16),Y(22) @heading
set label "Launch, warm-up and calls together; lower is faster. The race is against jit:inline=0, beside the fastest other variant." at screen X(16),Y(44) @subtitle
set label "jit:inline=0" at screen X(21),Y(71) @key pt 7 lc rgb '#332288'
set label "jit" at screen X(126),Y(71) @key pt 7 lc rgb '#d55e00'
set label "break-even" at screen X(178),Y(71) @mark_key pt 6
set label "calls made (log scale)" at screen X(484),Y(644) @x_label
set label "time since launch (log scale)" at screen X(22),Y(358) @y_label

eval panel(100, 110, 348, 220)
set label "accessors/1000: jit ahead from call 2,320" at screen X(100),Y(97) @panel_title
set xrange [0.550085:282471]; set xtics ("1" 1, "100" 100, "10,000" 10000)
set yrange [622937:3.24654e+08]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08)
plot \
  data index 0 @curve lc rgb '#332288', \
  data index 1 @curve lc rgb '#d55e00', \
  data index 2 @marks pt 6
@next_panel

eval panel(520, 110, 348, 220)
set label "small_callee/1000: jit ahead from call 2,140" at screen X(520),Y(97) @panel_title
set xrange [0.551994:262650]; set xtics ("1" 1, "100" 100, "10,000" 10000)
set yrange [618055:3.0304e+08]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08)
plot \
  data index 3 @curve lc rgb '#332288', \
  data index 4 @curve lc rgb '#d55e00', \
  data index 5 @marks pt 6
@next_panel

eval panel(100, 386, 348, 220)
set label "large_callee/1000: jit has no clear lead" at screen X(100),Y(373) @panel_title
set xrange [0.651834:8000.5]; set xtics ("1" 1, "10" 10, "100" 100, "1,000" 1000)
set yrange [916781:1.44245e+09]; set ytics ("1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09)
plot \
  data index 6 @curve lc rgb '#332288', \
  data index 7 @curve lc rgb '#d55e00'
@next_panel
@finish
