name = 'compressed-references-jit-finding'; width = 900; height = 290; sideways = 1
load 'style.gp'
set logscale x
set label "compressed-references, on jit" at screen X(16),Y(22) @heading
set label "jit, time per call" at screen X(16),Y(44) @subtitle
set label "jit" at screen X(21),Y(71) @key pt 7 lc rgb '#d55e00'
set label "time per call" at screen X(520),Y(274) @x_label

eval panel(171, 92, 697, 144)
set xrange [565.008:9.88969e+07]; set xtics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07)
set yrange [5.5:-0.5]; set ytics ("pointers, size 1024" 0, "offsets, size 1024" 1, "pointers, size 65536" 2, "offsets, size 65536" 3, "pointers, size 524288" 4, "offsets, size 524288" 5)
set label "976 ns" at 996.43,0 @value
set label "1.21 µs" at 1234,1 @value
set label "620 µs" at 6.3886e+05,2 @value
set label "366 µs" at 3.8116e+05,3 @value
set label "17.7 ms" at 3.5409e+07,4 @raised_value
set label "9.18 ms" at 1.8363e+07,5 @raised_value
plot \
  data index 0 @dots lc rgb '#d55e00' pt 7, data index 0 @intervals lc rgb '#d55e00'
@next_panel
@finish
