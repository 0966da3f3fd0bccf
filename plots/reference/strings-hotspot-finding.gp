name = 'strings-hotspot-finding'; width = 900; height = 456; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "strings, on hotspot" at screen X(16),Y(22) @heading
set label "hotspot, time per call" at screen X(16),Y(44) @subtitle
set label "concat" at screen X(21),Y(71) @key pt 7 lc rgb '#332288'
set label "builder" at screen X(91),Y(71) @key pt 9 lc rgb '#44aa99'
set label "size" at screen X(484),Y(440) @x_label
set label "time per call" at screen X(22),Y(247) @y_label

eval panel(100, 92, 768, 310)
set xrange [79.4328:12589.3]; set xtics ("100" 100, "200" 200, "500" 500, "1,000" 1000, "2,000" 2000, "5,000" 5000, "10,000" 10000)
set yrange [163.514:7.71876e+06]; set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06)
plot \
  data index 0 @joined_dots lc rgb '#332288' pt 7, data index 0 @intervals lc rgb '#332288', \
  data index 1 @joined_dots lc rgb '#44aa99' pt 9, data index 1 @intervals lc rgb '#44aa99'
@next_panel
@finish
