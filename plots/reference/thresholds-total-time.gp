name = 'thresholds-total-time'; width = 900; height = 474; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "thresholds: total time against calls" at screen X(16),Y(22) @heading
set label "Launch, warm-up and calls together; lower is faster. The race is against jit:opt-threshold=1000, beside the fastest other variant." at screen X(16),Y(44) @subtitle
set label "jit:opt-threshold=1000" at screen X(21),Y(71) @key pt 7 lc rgb '#332288'
set label "jit:opt-threshold=1000000" at screen X(186),Y(71) @key pt 13 lc rgb '#999933'
set label "jit:opt-threshold=10000000" at screen X(369),Y(71) @key pt 9 lc rgb '#aa4499'
set label "calls made (log scale)" at screen X(484),Y(458) @x_label
set label "time since launch (log scale)" at screen X(22),Y(265) @y_label

eval panel(100, 110, 768, 310)
set label "multiply/16: jit:opt-threshold=1000000 has no clear lead" at screen X(100),Y(97) @panel_title
set xrange [0.466374:9.04854e+06]; set xtics ("1" 1, "10" 10, "100" 100, "1,000" 1000, "10,000" 10000, "100,000" 100000, "1 million" 1e+06)
set yrange [663914:8.27096e+08]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08)
plot \
  data index 0 @curve lc rgb '#332288', \
  data index 1 @curve lc rgb '#999933', \
  data index 2 @curve lc rgb '#aa4499'
@next_panel
@finish
