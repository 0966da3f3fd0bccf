name = 'thresholds-total-time'; width = 900; height = 474; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "thresholds: total time against calls" at screen X(16),Y(22) @heading
set label "Launch, warm-up and calls together; lower is faster. The race is against jit:opt-threshold=1000, beside the fastest other variant." at screen X(16),Y(44) @subtitle
set label "jit:opt-threshold=1000" at screen X(21),Y(71) @key pt 7 lc rgb '#332288'
set label "jit:opt-threshold=10000" at screen X(186),Y(71) @key pt 9 lc rgb '#44aa99'
set label "jit:opt-threshold=100000" at screen X(357),Y(71) @key pt 5 lc rgb '#882255'
set label "calls made (log scale)" at screen X(484),Y(458) @x_label
set label "time since launch (log scale)" at screen X(22),Y(265) @y_label

eval panel(100, 110, 768, 310)
set label "multiply/16: jit:opt-threshold=100000 has no clear lead" at screen X(100),Y(97) @panel_title
set xrange [0.471156:7.30373e+06]; set xtics ("1" 1, "10" 10, "100" 100, "1,000" 1000, "10,000" 10000, "100,000" 100000, "1 million" 1e+06)
set yrange [720769:6.08446e+08]; set ytics ("1 ms" 1e+06, "2 ms" 2e+06, "5 ms" 5e+06, "10 ms" 1e+07, "20 ms" 2e+07, "50 ms" 5e+07, "100 ms" 1e+08, "200 ms" 2e+08, "500 ms" 5e+08)
plot \
  data index 0 @curve lc rgb '#332288', \
  data index 1 @curve lc rgb '#44aa99', \
  data index 2 @curve lc rgb '#882255'
@next_panel
@finish
