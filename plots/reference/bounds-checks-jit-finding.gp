name = 'bounds-checks-jit-finding'; width = 900; height = 346; sideways = 1
load 'style.gp'
set logscale x
set label "bounds-checks, on jit" at screen X(16),Y(22) @heading
set label "size 4000, time per call" at screen X(16),Y(44) @subtitle
set label "jit" at screen X(21),Y(71) @key pt 7 lc rgb '#d55e00'
set label "jit-interp" at screen X(73),Y(71) @key pt 7 lc rgb '#ee99aa'
set label "time per call" at screen X(495),Y(330) @x_label

eval panel(122, 92, 746, 200)
set xrange [42.0068:70611]; set xtics ("100 ns" 100, "300 ns" 300, "1 µs" 1000, "3 µs" 3000, "10 µs" 10000, "30 µs" 30000)
set yrange [4.5:-0.5]; set ytics ("unchecked" 0, "checked" 1, "checked_prefix" 2, "repeated" 3, "named_once" 4)
set label "58.8 ns" at 59.357,-0.19 @value
set label "58.8 ns" at 59.071,0.81 @value
set label "59.0 ns" at 59.341,1.81 @value
set label "83.4 ns" at 85.672,2.81 @value
set label "83.6 ns" at 85.515,3.81 @value
set label "17.8 µs" at 17857,0.19 @value
set label "37.9 µs" at 38097,1.19 @value
set label "38.2 µs" at 38787,2.19 @value
set label "38.4 µs" at 39133,3.19 @value
set label "27.4 µs" at 28304,4.19 @value
plot \
  data index 0 @dots lc rgb '#d55e00' pt 7, data index 0 @intervals lc rgb '#d55e00', \
  data index 1 @dots lc rgb '#ee99aa' pt 7, data index 1 @intervals lc rgb '#ee99aa'
@next_panel
@finish
