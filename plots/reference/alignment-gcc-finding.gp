name = 'alignment-gcc-finding'; width = 900; height = 338; sideways = 1
load 'style.gp'
set logscale x
set label "alignment, on gcc" at screen X(16),Y(22) @heading
set label "aot-native, time per call" at screen X(16),Y(44) @subtitle
set label "aot-native" at screen X(21),Y(71) @key pt 5 lc rgb '#56b4e9'
set label "time per call" at screen X(530),Y(322) @x_label

eval panel(192, 92, 676, 192)
set xrange [41.8233:8.60305e+06]; set xtics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06)
set yrange [7.5:-0.5]; set ytics ('' -1)
set label "misaligned, size 2048" at screen X(192),Y(104) @row_name
set label "aligned, size 2048" at screen X(192),Y(128) @row_name
set label "misaligned, size 32768" at screen X(192),Y(152) @row_name
set label "aligned, size 32768" at screen X(192),Y(176) @row_name
set label "misaligned, size 1048576" at screen X(192),Y(200) @row_name
set label "aligned, size 1048576" at screen X(192),Y(224) @row_name
set label "misaligned, size 8388608" at screen X(192),Y(248) @row_name
set label "aligned, size 8388608" at screen X(192),Y(272) @row_name
set label "97.9 ns" at 100.35,0 @value
set label "71.6 ns" at 72.114,1 @value
set label "1.80 µs" at 1811.7,2 @value
set label "1.36 µs" at 1393.8,3 @value
set label "88.6 µs" at 94237,4 @value
set label "85.9 µs" at 93236,5 @value
set label "2.48 ms" at 2.694e+06,6 @value
set label "2.40 ms" at 2.9411e+06,7 @value
plot \
  data index 0 @dots lc rgb '#56b4e9' pt 5, data index 0 @intervals lc rgb '#56b4e9'
@next_panel
@finish
