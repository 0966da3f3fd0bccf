name = 'compressed-references-gcc-finding'; width = 900; height = 290; sideways = 1
load 'style.gp'
set logscale x
set label "compressed-references, on gcc" at screen X(16),Y(22) @heading
set label "aot, time per call" at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "time per call" at screen X(520),Y(274) @x_label

eval panel(171, 92, 697, 144)
set xrange [562.373:1.00771e+08]; set xtics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
set yrange [5.5:-0.5]; set ytics ("pointers, size 1024" 0, "offsets, size 1024" 1, "pointers, size 65536" 2, "offsets, size 65536" 3, "pointers, size 524288" 4, "offsets, size 524288" 5)
set label "966 ns" at 979.58,0 @value
set label "1.22 µs" at 1243.6,1 @value
set label "613 µs" at 6.1804e+05,2 @value
set label "366 µs" at 3.8562e+05,3 @value
set label "18.0 ms" at 3.6008e+07,4 @raised_value
set label "10.3 ms" at 2.059e+07,5 @raised_value
plot \
  data index 0 @dots lc rgb '#9ba3ad' pt 5, data index 0 @intervals lc rgb '#9ba3ad'
@next_panel
@finish
