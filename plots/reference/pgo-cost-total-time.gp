name = 'pgo-cost-total-time'; width = 900; height = 474; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "pgo-cost: total time against calls" at screen X(16),Y(22) @heading
set label "Launch, warm-up and calls together; lower is faster. The race is against aot, beside the fastest other variant." at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "pgo" at screen X(73),Y(71) @key pt 13 lc rgb '#009e73'
set label "jit" at screen X(125),Y(71) @key pt 7 lc rgb '#d55e00'
set label "break-even" at screen X(177),Y(71) @mark_key pt 6
set label "calls made (log scale)" at screen X(484),Y(458) @x_label
set label "time since launch (log scale)" at screen X(22),Y(265) @y_label

eval panel(100, 110, 768, 310)
set label "multiply/16: jit ahead from call 17,400" at screen X(100),Y(97) @panel_title
set xrange [0.528402:657264]; set xtics ("1" 1, "10" 10, "100" 100, "1,000" 1000, "10,000" 10000, "100,000" 100000)
set yrange [465085:5.26301e+08]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08)
plot \
  data index 0 @curve lc rgb '#9ba3ad', \
  data index 1 @curve lc rgb '#009e73', \
  data index 2 @curve lc rgb '#d55e00', \
  data index 3 @marks pt 6
@next_panel
@finish
