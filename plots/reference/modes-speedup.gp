name = 'modes-speedup'; width = 900; height = 474; sideways = 0
load 'style.gp'
set logscale y
set label "modes: speed-up against size" at screen X(16),Y(22) @heading
set label "Steady state for each kernel, with 95% intervals. Above the dashed line is faster than jit-interp." at screen X(16),Y(44) @subtitle
set label "hotspot" at screen X(21),Y(71) @key pt 5 lc rgb '#882255'
set label "hotspot-c1" at screen X(97),Y(71) @key pt 13 lc rgb '#999933'
set label "hotspot-interp" at screen X(190),Y(71) @key pt 7 lc rgb '#117733'
set label "hotspot-comp" at screen X(307),Y(71) @key pt 9 lc rgb '#aa4499'
set label "v8" at screen X(413),Y(71) @key pt 5 lc rgb '#004488'
set label "size" at screen X(484),Y(458) @x_label
set label "speed-up over jit-interp (log scale)" at screen X(22),Y(265) @y_label

eval panel(100, 110, 768, 310)
set label "run" at screen X(100),Y(97) @panel_title
set xrange [-0.5:1.5]; set xtics ("" 0, "" 1)
set label "1" at screen X(292),Y(420) @column_name
set label "1000" at screen X(676),Y(420) @column_name
set yrange [0.0306467:5.70725e+06]; set ytics ("0.1×" 0.1, "1×" 1, "10×" 10, "100×" 100, "1000×" 1000, "10000×" 10000, "100000×" 100000, "1000000×" 1e+06)
set arrow from -0.5,1 to 1.5,1 @rule
plot \
  data index 0 @joined_dots lc rgb '#882255' pt 5, data index 0 @intervals lc rgb '#882255', \
  data index 1 @joined_dots lc rgb '#999933' pt 13, data index 1 @intervals lc rgb '#999933', \
  data index 2 @joined_dots lc rgb '#117733' pt 7, data index 2 @intervals lc rgb '#117733', \
  data index 3 @joined_dots lc rgb '#aa4499' pt 9, data index 3 @intervals lc rgb '#aa4499', \
  data index 4 @joined_dots lc rgb '#004488' pt 5, data index 4 @intervals lc rgb '#004488'
@next_panel
@finish
