name = 'host-cpu-total-time'; width = 900; height = 384; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "host-cpu: total time against calls" at screen X(16),Y(22) @heading
set label "Launch, warm-up and calls together; lower is faster. The race is against aot-o3, beside the fastest other variant." at screen X(16),Y(44) @subtitle
set label "aot-o3" at screen X(21),Y(71) @key pt 5 lc rgb '#4a525d'
set label "aot-native" at screen X(91),Y(71) @key pt 5 lc rgb '#56b4e9'
set label "jit" at screen X(184),Y(71) @key pt 7 lc rgb '#d55e00'
set label "break-even" at screen X(236),Y(71) @mark_key pt 6
set label "calls made (log scale)" at screen X(484),Y(368) @x_label
set label "time since launch (log scale)" at screen X(22),Y(220) @y_label

eval panel(100, 110, 348, 220)
set label "dot/2048: jit ahead from call 25,500" at screen X(100),Y(97) @panel_title
set xrange [0.518318:985110]; set xtics ("1" 1, "100" 100, "10,000" 10000)
set yrange [502303:3.54076e+08]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08)
plot \
  data index 0 @curve lc rgb '#4a525d', \
  data index 1 @curve lc rgb '#56b4e9', \
  data index 2 @curve lc rgb '#d55e00', \
  data index 3 @marks pt 6
@next_panel

eval panel(520, 110, 348, 220)
set label "count_bits/2048: jit ahead from call 5,150" at screen X(520),Y(97) @panel_title
set xrange [0.560244:192343]; set xtics ("1" 1, "100" 100, "10,000" 10000)
set yrange [518850:3.48274e+08]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08)
plot \
  data index 4 @curve lc rgb '#4a525d', \
  data index 5 @curve lc rgb '#56b4e9', \
  data index 6 @curve lc rgb '#d55e00', \
  data index 7 @marks pt 6
@next_panel
@finish
