name = 'osr-steady'; width = 900; height = 185; sideways = 1
load 'style.gp'
set label "osr: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(478),Y(169) @x_label

eval panel(87, 83, 781, 48)
set label "scalar/100000000" at screen X(87),Y(70) @panel_title
set xrange [0:5.82562e+08]; set xtics ("0" 0, "100 ms" 1e+08, "200 ms" 2e+08, "300 ms" 3e+08, "400 ms" 4e+08, "500 ms" 5e+08)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "jit" at screen X(87),Y(95) @row_name
set label "jit:osr=0" at screen X(87),Y(119) @row_name
set label "64.3 ms" at 6.4636e+07,0 @value
set label "527 ms" at 5.3632e+08,1 @value
plot \
  data index 0 @bars lc rgb '#d55e00', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#332288', data index 1 @intervals lc rgb '#1c2128'
@next_panel
@finish
