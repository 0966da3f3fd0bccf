name = 'inlining-jit-finding'; width = 900; height = 266; sideways = 1
load 'style.gp'
set logscale x
set label "inlining, on jit" at screen X(16),Y(22) @heading
set label "size 1000, time per call" at screen X(16),Y(44) @subtitle
set label "jit:inline=0" at screen X(21),Y(71) @key pt 7 lc rgb '#332288'
set label "jit" at screen X(126),Y(71) @key pt 7 lc rgb '#d55e00'
set label "time per call" at screen X(488),Y(250) @x_label

eval panel(108, 92, 760, 120)
set xrange [10.1069:455706]; set xtics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "accessors" at screen X(108),Y(112) @row_name
set label "small_callee" at screen X(108),Y(152) @row_name
set label "large_callee" at screen X(108),Y(192) @row_name
set label "1.52 µs" at 1546.3,-0.19 @value
set label "1.52 µs" at 1558.7,0.81 @value
set label "192 µs" at 1.9755e+05,1.81 @value
set label "16.8 ns" at 17.543,0.19 @value
set label "740 ns" at 756.69,1.19 @value
set label "192 µs" at 1.9602e+05,2.19 @value
plot \
  data index 0 @dots lc rgb '#332288' pt 7, data index 0 @intervals lc rgb '#332288', \
  data index 1 @dots lc rgb '#d55e00' pt 7, data index 1 @intervals lc rgb '#d55e00'
@next_panel
@finish
