name = 'null-check-steady'; width = 900; height = 209; sideways = 1
load 'style.gp'
set label "null-check: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(481),Y(193) @x_label

eval panel(94, 83, 774, 72)
set label "run/10000" at screen X(94),Y(70) @panel_title
set xrange [0:3416.58]; set xtics ("0" 0, "500 ns" 500, "1 µs" 1000, "1.5 µs" 1500, "2 µs" 2000, "2.5 µs" 2500, "3 µs" 3000)
set yrange [2.5:-0.5]; set ytics ("aot" 0, "jit-nospec" 1, "jit" 2)
set label "3.10 µs" at 3142.9,0 @value
set label "141 ns" at 189.1,1 @value
set label "140 ns" at 185.87,2 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#e69f00', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#d55e00', data index 2 @intervals lc rgb '#1c2128'
@next_panel
@finish
