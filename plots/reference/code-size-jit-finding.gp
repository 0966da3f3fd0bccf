name = 'code-size-jit-finding'; width = 900; height = 456; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "code-size, on jit" at screen X(16),Y(22) @heading
set label "first_function, jit, start-up" at screen X(16),Y(44) @subtitle
set label "jit" at screen X(21),Y(71) @key pt 7 lc rgb '#d55e00'
set label "size" at screen X(484),Y(440) @x_label
set label "start-up" at screen X(22),Y(247) @y_label

eval panel(100, 92, 768, 310)
set xrange [7.51872:3990.04]; set xtics ("10" 10, "20" 20, "50" 50, "100" 100, "200" 200, "500" 500, "1,000" 1000, "2,000" 2000)
set yrange [653325:2.50486e+06]; set ytics ("1 ms" 1e+06, "1.5 ms" 1.5e+06, "2 ms" 2e+06, "2.5 ms" 2.5e+06)
plot \
  data index 0 @joined_dots lc rgb '#d55e00' pt 7, data index 0 @intervals lc rgb '#d55e00'
@next_panel
@finish
