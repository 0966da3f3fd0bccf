name = 'field-or-local-total-time'; width = 900; height = 384; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "field-or-local: total time against calls" at screen X(16),Y(22) @heading
set label "Launch, warm-up and calls together; lower is faster. The race is against jit-interp, beside the fastest other variant." at screen X(16),Y(44) @subtitle
set label "jit-interp" at screen X(21),Y(71) @key pt 7 lc rgb '#ee99aa'
set label "jit" at screen X(114),Y(71) @key pt 7 lc rgb '#d55e00'
set label "v8" at screen X(166),Y(71) @key pt 5 lc rgb '#004488'
set label "break-even" at screen X(212),Y(71) @mark_key pt 6
set label "calls made (log scale)" at screen X(484),Y(368) @x_label
set label "time since launch (log scale)" at screen X(22),Y(220) @y_label

eval panel(100, 110, 348, 220)
set label "field/10000: jit ahead from call 212" at screen X(100),Y(97) @panel_title
set xrange [0.655717:7062.5]; set xtics ("1" 1, "10" 10, "100" 100, "1,000" 1000)
set yrange [750512:2.87956e+08]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08)
plot \
  data index 0 @curve lc rgb '#ee99aa', \
  data index 1 @curve lc rgb '#d55e00', \
  data index 2 @curve lc rgb '#004488', \
  data index 3 @marks pt 6
@next_panel

eval panel(520, 110, 348, 220)
set label "local/10000: jit ahead from call 389" at screen X(520),Y(97) @panel_title
set xrange [0.636162:13337.8]; set xtics ("1" 1, "10" 10, "100" 100, "1,000" 1000, "10,000" 10000)
set yrange [702617:3.1747e+08]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08)
plot \
  data index 4 @curve lc rgb '#ee99aa', \
  data index 5 @curve lc rgb '#d55e00', \
  data index 6 @curve lc rgb '#004488', \
  data index 7 @marks pt 6
@next_panel
@finish
