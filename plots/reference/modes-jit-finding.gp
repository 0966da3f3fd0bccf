name = 'modes-jit-finding'; width = 900; height = 260; sideways = 1
load 'style.gp'
set logscale x
set label "modes, on jit" at screen X(16),Y(22) @heading
set label "run, first call" at screen X(16),Y(44) @subtitle
set label "jit-interp" at screen X(21),Y(71) @key pt 7 lc rgb '#ee99aa'
set label "jit-eager" at screen X(114),Y(71) @key pt 9 lc rgb '#661100'
set label "jit" at screen X(202),Y(71) @key pt 7 lc rgb '#d55e00'
set label "first call" at screen X(478),Y(244) @x_label

eval panel(87, 92, 781, 114)
set xrange [1326.8:1.2783e+07]; set xtics ("3 µs" 3000, "10 µs" 10000, "30 µs" 30000, "100 µs" 100000, "300 µs" 300000, "1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "size 1" at screen X(87),Y(120) @row_name
set label "size 1000" at screen X(87),Y(178) @row_name
set label "3.22 µs" at 5213.6,-0.25333 @value
set label "5.74 ms" at 5.8988e+06,0.74667 @value
set label "4.27 ms" at 4.6798e+06,0 @value
set label "4.06 ms" at 4.301e+06,1 @value
set label "3.21 µs" at 3754.1,0.25333 @value
set label "6.23 ms" at 6.3722e+06,1.2533 @value
plot \
  data index 0 @dots lc rgb '#ee99aa' pt 7, data index 0 @intervals lc rgb '#ee99aa', \
  data index 1 @dots lc rgb '#661100' pt 9, data index 1 @intervals lc rgb '#661100', \
  data index 2 @dots lc rgb '#d55e00' pt 7, data index 2 @intervals lc rgb '#d55e00'
@next_panel
@finish
