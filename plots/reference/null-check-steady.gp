name = 'null-check-steady'; width = 900; height = 209; sideways = 1
load 'style.gp'
set label "null-check: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(481),Y(193) @x_label

eval panel(94, 83, 774, 72)
set label "run/10000" at screen X(94),Y(70) @panel_title
set xrange [0:3712.92]; set xtics ("0" 0, "500 ns" 500, "1 µs" 1000, "1.5 µs" 1500, "2 µs" 2000, "2.5 µs" 2500, "3 µs" 3000, "3.5 µs" 3500)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(94),Y(95) @row_name
set label "jit-nospec" at screen X(94),Y(119) @row_name
set label "jit" at screen X(94),Y(143) @row_name
set label "3.38 µs" at 3415.5,0 @value
set label "165 ns" at 166.51,1 @value
set label "164 ns" at 165.59,2 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#e69f00', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#d55e00', data index 2 @intervals lc rgb '#1c2128'
@next_panel
@finish
