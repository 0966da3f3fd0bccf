name = 'stale-profile-total-time'; width = 900; height = 474; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "stale-profile: total time against calls" at screen X(16),Y(22) @heading
set label "Launch, warm-up and calls together; lower is faster. The race is against aot-native, beside the fastest other variant." at screen X(16),Y(44) @subtitle
set label "aot-native" at screen X(21),Y(71) @key pt 5 lc rgb '#56b4e9'
set label "clang-pgo" at screen X(114),Y(71) @key pt 13 lc rgb '#cc79a7'
set label "jit" at screen X(202),Y(71) @key pt 7 lc rgb '#d55e00'
set label "break-even" at screen X(254),Y(71) @mark_key pt 6
set label "calls made (log scale)" at screen X(484),Y(458) @x_label
set label "time since launch (log scale)" at screen X(22),Y(265) @y_label

eval panel(100, 110, 768, 310)
set label "run/4000: jit ahead from call 2,100" at screen X(100),Y(97) @panel_title
set xrange [0.586016:74800]; set xtics ("1" 1, "10" 10, "100" 100, "1,000" 1000, "10,000" 10000)
set yrange [497970:3.59282e+08]; set ytics ("500 µs" 500000, "1 ms" 1e+06, "2 ms" 2e+06, "5 ms" 5e+06, "10 ms" 1e+07, "20 ms" 2e+07, "50 ms" 5e+07, "100 ms" 1e+08, "200 ms" 2e+08)
plot \
  data index 0 @curve lc rgb '#56b4e9', \
  data index 1 @curve lc rgb '#cc79a7', \
  data index 2 @curve lc rgb '#d55e00', \
  data index 3 @marks pt 6
@next_panel
@finish
