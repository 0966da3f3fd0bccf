name = 'modes-hotspot-finding'; width = 900; height = 260; sideways = 1
load 'style.gp'
set logscale x
set label "modes, on hotspot" at screen X(16),Y(22) @heading
set label "run, first call" at screen X(16),Y(44) @subtitle
set label "hotspot-interp" at screen X(21),Y(71) @key pt 7 lc rgb '#117733'
set label "hotspot-comp" at screen X(138),Y(71) @key pt 9 lc rgb '#aa4499'
set label "hotspot" at screen X(244),Y(71) @key pt 5 lc rgb '#882255'
set label "first call" at screen X(478),Y(244) @x_label

eval panel(87, 92, 781, 114)
set xrange [2647.68:1.8002e+08]; set xtics ("3 µs" 3000, "10 µs" 10000, "30 µs" 30000, "100 µs" 100000, "300 µs" 300000, "1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "size 1" at screen X(87),Y(120) @row_name
set label "size 1000" at screen X(87),Y(178) @row_name
set label "4.68 µs" at 5076.8,-0.25333 @value
set label "76.7 ms" at 7.7371e+07,0.74667 @value
set label "4.40 ms" at 4.5838e+06,0 @value
set label "4.56 ms" at 4.6771e+06,1 @value
set label "5.78 µs" at 6181.6,0.25333 @value
set label "5.60 ms" at 7.1175e+06,1.2533 @value
plot \
  data index 0 @dots lc rgb '#117733' pt 7, data index 0 @intervals lc rgb '#117733', \
  data index 1 @dots lc rgb '#aa4499' pt 9, data index 1 @intervals lc rgb '#aa4499', \
  data index 2 @dots lc rgb '#882255' pt 5, data index 2 @intervals lc rgb '#882255'
@next_panel
@finish
