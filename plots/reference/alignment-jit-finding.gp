name = 'alignment-jit-finding'; width = 900; height = 338; sideways = 1
load 'style.gp'
set logscale x
set label "alignment, on jit" at screen X(16),Y(22) @heading
set label "jit, time per call" at screen X(16),Y(44) @subtitle
set label "jit" at screen X(21),Y(71) @key pt 7 lc rgb '#d55e00'
set label "time per call" at screen X(530),Y(322) @x_label

eval panel(192, 92, 676, 192)
set xrange [33.7415:6.20487e+06]; set xtics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06)
set yrange [7.5:-0.5]; set ytics ("misaligned, size 2048" 0, "aligned, size 2048" 1, "misaligned, size 32768" 2, "aligned, size 32768" 3, "misaligned, size 1048576" 4, "aligned, size 1048576" 5, "misaligned, size 8388608" 6, "aligned, size 8388608" 7)
set label "87.8 ns" at 89.458,0 @value
set label "57.8 ns" at 58.525,1 @value
set label "1.72 µs" at 1740.9,2 @value
set label "1.28 µs" at 1285.2,3 @value
set label "81.2 µs" at 86195,4 @value
set label "79.5 µs" at 80364,5 @value
set label "2.11 ms" at 2.1422e+06,6 @value
set label "1.82 ms" at 1.8575e+06,7 @value
plot \
  data index 0 @dots lc rgb '#d55e00' pt 7, data index 0 @intervals lc rgb '#d55e00'
@next_panel
@finish
