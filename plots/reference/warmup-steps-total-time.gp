name = 'warmup-steps-total-time'; width = 900; height = 474; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "warmup-steps: total time against calls" at screen X(16),Y(22) @heading
set label "Launch, warm-up and calls together; lower is faster. The race is against aot, beside the fastest other variant." at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "hotspot" at screen X(73),Y(71) @key pt 5 lc rgb '#882255'
set label "calls made (log scale)" at screen X(484),Y(458) @x_label
set label "time since launch (log scale)" at screen X(22),Y(265) @y_label

eval panel(100, 110, 768, 310)
set label "inner_sum/1000: hotspot has no clear lead" at screen X(100),Y(97) @panel_title
set xrange [0.475357:6.06147e+06]; set xtics ("1" 1, "10" 10, "100" 100, "1,000" 1000, "10,000" 10000, "100,000" 100000, "1 million" 1e+06)
set yrange [500937:1.12e+09]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08, "1 s" 1e+09)
plot \
  data index 0 @curve lc rgb '#9ba3ad', \
  data index 1 @curve lc rgb '#882255'
@next_panel
@finish
