name = 'alignment-jit-finding'; width = 900; height = 338; sideways = 1
load 'style.gp'
set logscale x
set label "alignment, on jit" at screen X(16),Y(22) @heading
set label "jit, time per call" at screen X(16),Y(44) @subtitle
set label "jit" at screen X(21),Y(71) @key pt 7 lc rgb '#d55e00'
set label "time per call" at screen X(530),Y(322) @x_label

eval panel(192, 92, 676, 192)
set xrange [37.7319:7.50956e+06]; set xtics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06)
set yrange [7.5:-0.5]; set ytics ('' -1)
set label "misaligned, size 2048" at screen X(192),Y(104) @row_name
set label "aligned, size 2048" at screen X(192),Y(128) @row_name
set label "misaligned, size 32768" at screen X(192),Y(152) @row_name
set label "aligned, size 32768" at screen X(192),Y(176) @row_name
set label "misaligned, size 1048576" at screen X(192),Y(200) @row_name
set label "aligned, size 1048576" at screen X(192),Y(224) @row_name
set label "misaligned, size 8388608" at screen X(192),Y(248) @row_name
set label "aligned, size 8388608" at screen X(192),Y(272) @row_name
set label "99.4 ns" at 100.95,0 @value
set label "65.0 ns" at 65.857,1 @value
set label "1.77 µs" at 1801.1,2 @value
set label "1.38 µs" at 1409.4,3 @value
set label "91.6 µs" at 92524,4 @value
set label "87.9 µs" at 88955,5 @value
set label "2.45 ms" at 2.5747e+06,6 @value
set label "2.14 ms" at 2.2395e+06,7 @value
plot \
  data index 0 @dots lc rgb '#d55e00' pt 7, data index 0 @intervals lc rgb '#d55e00'
@next_panel
@finish
