name = 'alignment-gcc-finding'; width = 900; height = 338; sideways = 1
load 'style.gp'
set logscale x
set label "alignment, on gcc" at screen X(16),Y(22) @heading
set label "aot-native, time per call" at screen X(16),Y(44) @subtitle
set label "aot-native" at screen X(21),Y(71) @key pt 5 lc rgb '#56b4e9'
set label "time per call" at screen X(530),Y(322) @x_label

eval panel(192, 92, 676, 192)
set xrange [38.2163:6.03159e+06]; set xtics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06)
set yrange [7.5:-0.5]; set ytics ("misaligned, size 2048" 0, "aligned, size 2048" 1, "misaligned, size 32768" 2, "aligned, size 32768" 3, "misaligned, size 1048576" 4, "aligned, size 1048576" 5, "misaligned, size 8388608" 6, "aligned, size 8388608" 7)
set label "87.1 ns" at 89.407,0 @value
set label "64.6 ns" at 64.834,1 @value
set label "1.67 µs" at 1684.7,2 @value
set label "1.26 µs" at 1263.7,3 @value
set label "87.4 µs" at 91259,4 @value
set label "80.4 µs" at 80925,5 @value
set label "2.06 ms" at 2.1105e+06,6 @value
set label "1.73 ms" at 1.7593e+06,7 @value
plot \
  data index 0 @dots lc rgb '#56b4e9' pt 5, data index 0 @intervals lc rgb '#56b4e9'
@next_panel
@finish
