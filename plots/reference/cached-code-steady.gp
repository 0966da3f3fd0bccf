name = 'cached-code-steady'; width = 900; height = 209; sideways = 1
load 'style.gp'
set label "cached-code: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(481),Y(193) @x_label

eval panel(94, 83, 774, 72)
set label "multiply/16" at screen X(94),Y(70) @panel_title
set xrange [0:1178.63]; set xtics ("0" 0, "200 ns" 200, "400 ns" 400, "600 ns" 600, "800 ns" 800, "1 µs" 1000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(94),Y(95) @row_name
set label "jit" at screen X(94),Y(119) @row_name
set label "jit-cached" at screen X(94),Y(143) @row_name
set label "1.07 µs" at 1084.2,0 @value
set label "128 ns" at 148.61,1 @value
set label "131 ns" at 135.87,2 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#d55e00', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#ddcc77', data index 2 @intervals lc rgb '#1c2128'
@next_panel
@finish
