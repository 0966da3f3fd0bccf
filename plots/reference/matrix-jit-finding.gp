name = 'matrix-jit-finding'; width = 900; height = 456; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "matrix, on jit" at screen X(16),Y(22) @heading
set label "multiply, time per call" at screen X(16),Y(44) @subtitle
set label "pgo-native" at screen X(21),Y(71) @key pt 13 lc rgb '#0072b2'
set label "clang-pgo" at screen X(114),Y(71) @key pt 13 lc rgb '#cc79a7'
set label "jit" at screen X(202),Y(71) @key pt 7 lc rgb '#d55e00'
set label "size" at screen X(484),Y(440) @x_label
set label "time per call" at screen X(22),Y(247) @y_label

eval panel(100, 92, 768, 310)
set xrange [2.40196:319.739]; set xtics ("5" 5, "10" 10, "20" 20, "50" 50, "100" 100, "200" 200)
set yrange [1.55226:4.75063e+07]; set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07)
plot \
  data index 0 @joined_dots lc rgb '#0072b2' pt 13, data index 0 @intervals lc rgb '#0072b2', \
  data index 1 @joined_dots lc rgb '#cc79a7' pt 13, data index 1 @intervals lc rgb '#cc79a7', \
  data index 2 @joined_dots lc rgb '#d55e00' pt 7, data index 2 @intervals lc rgb '#d55e00'
@next_panel
@finish
