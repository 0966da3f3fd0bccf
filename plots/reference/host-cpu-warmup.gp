name = 'host-cpu-warmup'; width = 900; height = 384; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "host-cpu: warm-up" at screen X(16),Y(22) @heading
set label "Time of a call as a typical process ages; lower is faster. A panel is a kernel/size." at screen X(16),Y(44) @subtitle
set label "aot-o3" at screen X(21),Y(71) @key pt 5 lc rgb '#4a525d'
set label "aot-native" at screen X(91),Y(71) @key pt 5 lc rgb '#56b4e9'
set label "jit" at screen X(184),Y(71) @key pt 7 lc rgb '#d55e00'
set label "compiled" at screen X(236),Y(71) @mark_key pt 10
set label "time since launch (log scale)" at screen X(484),Y(368) @x_label
set label "time per call (log scale)" at screen X(22),Y(220) @y_label

eval panel(100, 110, 348, 220)
set label "dot/2048" at screen X(100),Y(97) @panel_title
set xrange [548241:3.92901e+07]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07)
set yrange [37.0523:28392.2]; set ytics ("100 ns" 100, "300 ns" 300, "1 µs" 1000, "3 µs" 3000, "10 µs" 10000)
plot \
  data index 0 @curve lc rgb '#4a525d', \
  data index 1 @curve lc rgb '#56b4e9', \
  data index 2 @curve lc rgb '#d55e00', \
  data index 3 @marks pt 10
@next_panel

eval panel(520, 110, 348, 220)
set label "count_bits/2048" at screen X(520),Y(97) @panel_title
set xrange [569130:4.94424e+07]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07)
set yrange [24.4211:47087.8]; set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000)
plot \
  data index 4 @curve lc rgb '#4a525d', \
  data index 5 @curve lc rgb '#56b4e9', \
  data index 6 @curve lc rgb '#d55e00', \
  data index 7 @marks pt 10
@next_panel
@finish
