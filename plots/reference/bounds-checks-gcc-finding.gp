name = 'bounds-checks-gcc-finding'; width = 900; height = 346; sideways = 1
load 'style.gp'
set logscale x
set label "bounds-checks, on gcc" at screen X(16),Y(22) @heading
set label "size 4000, time per call" at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "jit-interp" at screen X(73),Y(71) @key pt 7 lc rgb '#ee99aa'
set label "time per call" at screen X(495),Y(330) @x_label

eval panel(122, 92, 746, 200)
set xrange [813.984:60738]; set xtics ("1 µs" 1000, "2 µs" 2000, "5 µs" 5000, "10 µs" 10000, "20 µs" 20000, "50 µs" 50000)
set yrange [4.5:-0.5]; set ytics ('' -1)
set label "unchecked" at screen X(122),Y(112) @row_name
set label "checked" at screen X(122),Y(152) @row_name
set label "checked_prefix" at screen X(122),Y(192) @row_name
set label "repeated" at screen X(122),Y(232) @row_name
set label "named_once" at screen X(122),Y(272) @row_name
set label "998 ns" at 1013.7,-0.19 @value
set label "1.01 µs" at 1014.9,0.81 @value
set label "1.02 µs" at 1028.8,1.81 @value
set label "1.58 µs" at 1623.1,2.81 @value
set label "1.57 µs" at 1620.6,3.81 @value
set label "18.1 µs" at 18924,0.19 @value
set label "41.1 µs" at 41763,1.19 @value
set label "42.2 µs" at 43115,2.19 @value
set label "29.2 µs" at 29654,3.19 @value
set label "24.9 µs" at 25318,4.19 @value
plot \
  data index 0 @dots lc rgb '#9ba3ad' pt 5, data index 0 @intervals lc rgb '#9ba3ad', \
  data index 1 @dots lc rgb '#ee99aa' pt 7, data index 1 @intervals lc rgb '#ee99aa'
@next_panel
@finish
