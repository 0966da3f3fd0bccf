name = 'code-size-gcc-finding'; width = 900; height = 456; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "code-size, on gcc" at screen X(16),Y(22) @heading
set label "first_function, aot, start-up" at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "size" at screen X(484),Y(440) @x_label
set label "start-up" at screen X(22),Y(247) @y_label

eval panel(100, 92, 768, 310)
set xrange [7.51872:3990.04]; set xtics ("10" 10, "20" 20, "50" 50, "100" 100, "200" 200, "500" 500, "1,000" 1000, "2,000" 2000)
set yrange [561090:940946]; set ytics ("600 µs" 600000, "650 µs" 650000, "700 µs" 700000, "750 µs" 750000, "800 µs" 800000, "850 µs" 850000, "900 µs" 900000)
plot \
  data index 0 @joined_dots lc rgb '#9ba3ad' pt 5, data index 0 @intervals lc rgb '#9ba3ad'
@next_panel
@finish
