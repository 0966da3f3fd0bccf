name = 'alignment-gcc-finding'; width = 900; height = 338; sideways = 1
load 'style.gp'
set logscale x
set label "alignment, on gcc" at screen X(16),Y(22) @heading
set label "aot-native, time per call" at screen X(16),Y(44) @subtitle
set label "aot-native" at screen X(21),Y(71) @key pt 5 lc rgb '#56b4e9'
set label "time per call" at screen X(530),Y(322) @x_label

eval panel(192, 92, 676, 192)
set xrange [42.6364:7.49912e+06]; set xtics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06)
set yrange [7.5:-0.5]; set ytics ('' -1)
set label "misaligned, size 2048" at screen X(192),Y(104) @row_name
set label "aligned, size 2048" at screen X(192),Y(128) @row_name
set label "misaligned, size 32768" at screen X(192),Y(152) @row_name
set label "aligned, size 32768" at screen X(192),Y(176) @row_name
set label "misaligned, size 1048576" at screen X(192),Y(200) @row_name
set label "aligned, size 1048576" at screen X(192),Y(224) @row_name
set label "misaligned, size 8388608" at screen X(192),Y(248) @row_name
set label "aligned, size 8388608" at screen X(192),Y(272) @row_name
set label "100 ns" at 103.16,0 @value
set label "72.6 ns" at 73.238,1 @value
set label "1.81 µs" at 1830,2 @value
set label "1.37 µs" at 1380.9,3 @value
set label "96.3 µs" at 99632,4 @value
set label "87.3 µs" at 88124,5 @value
set label "2.35 ms" at 2.5992e+06,6 @value
set label "2.23 ms" at 2.3663e+06,7 @value
plot \
  data index 0 @dots lc rgb '#56b4e9' pt 5, data index 0 @intervals lc rgb '#56b4e9'
@next_panel
@finish
