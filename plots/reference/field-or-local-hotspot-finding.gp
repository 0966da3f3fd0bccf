name = 'field-or-local-hotspot-finding'; width = 900; height = 260; sideways = 1
load 'style.gp'
set logscale x
set label "field-or-local, on hotspot" at screen X(16),Y(22) @heading
set label "size 10000, time per call" at screen X(16),Y(44) @subtitle
set label "hotspot-interp" at screen X(21),Y(71) @key pt 7 lc rgb '#117733'
set label "hotspot-c1" at screen X(138),Y(71) @key pt 13 lc rgb '#999933'
set label "hotspot" at screen X(232),Y(71) @key pt 5 lc rgb '#882255'
set label "time per call" at screen X(464),Y(244) @x_label

eval panel(59, 92, 809, 114)
set xrange [1999.56:159481]; set xtics ("2 µs" 2000, "5 µs" 5000, "10 µs" 10000, "20 µs" 20000, "50 µs" 50000, "100 µs" 100000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "field" at screen X(59),Y(120) @row_name
set label "local" at screen X(59),Y(178) @row_name
set label "103 µs" at 1.1572e+05,-0.25333 @value
set label "61.9 µs" at 86265,0.74667 @value
set label "3.33 µs" at 3452,0 @value
set label "3.34 µs" at 3417.1,1 @value
set label "2.47 µs" at 2513.4,0.25333 @value
set label "2.47 µs" at 2512.1,1.2533 @value
plot \
  data index 0 @dots lc rgb '#117733' pt 7, data index 0 @intervals lc rgb '#117733', \
  data index 1 @dots lc rgb '#999933' pt 13, data index 1 @intervals lc rgb '#999933', \
  data index 2 @dots lc rgb '#882255' pt 5, data index 2 @intervals lc rgb '#882255'
@next_panel
@finish
