name = 'bounds-checks-gcc-finding'; width = 900; height = 346; sideways = 1
load 'style.gp'
set logscale x
set label "bounds-checks, on gcc" at screen X(16),Y(22) @heading
set label "size 4000, time per call" at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "jit-interp" at screen X(73),Y(71) @key pt 7 lc rgb '#ee99aa'
set label "time per call" at screen X(495),Y(330) @x_label

eval panel(122, 92, 746, 200)
set xrange [747.381:55073.8]; set xtics ("1 µs" 1000, "2 µs" 2000, "5 µs" 5000, "10 µs" 10000, "20 µs" 20000, "50 µs" 50000)
set yrange [4.5:-0.5]; set ytics ("unchecked" 0, "checked" 1, "checked_prefix" 2, "repeated" 3, "named_once" 4)
set label "928 ns" at 954.31,-0.19 @value
set label "936 ns" at 938.3,0.81 @value
set label "947 ns" at 952.5,1.81 @value
set label "1.45 µs" at 1479.7,2.81 @value
set label "1.45 µs" at 1494.3,3.81 @value
set label "17.8 µs" at 17857,0.19 @value
set label "37.9 µs" at 38097,1.19 @value
set label "38.2 µs" at 38787,2.19 @value
set label "38.4 µs" at 39133,3.19 @value
set label "27.4 µs" at 28304,4.19 @value
plot \
  data index 0 @dots lc rgb '#9ba3ad' pt 5, data index 0 @intervals lc rgb '#9ba3ad', \
  data index 1 @dots lc rgb '#ee99aa' pt 7, data index 1 @intervals lc rgb '#ee99aa'
@next_panel
@finish
