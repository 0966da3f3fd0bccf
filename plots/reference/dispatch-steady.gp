name = 'dispatch-steady'; width = 900; height = 295; sideways = 1
load 'style.gp'
set label "dispatch: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(481),Y(279) @x_label

eval panel(94, 83, 235, 51)
set label "indirect/1" at screen X(94),Y(70) @panel_title
set xrange [0:2395.26]; set xtics ("0" 0, "1 µs" 1000, "2 µs" 2000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(94),Y(92) @row_name
set label "jit-nospec" at screen X(94),Y(108) @row_name
set label "jit" at screen X(94),Y(126) @row_name
set label "1.47 µs" at 1501.8,0 @value
set label "1.72 µs" at 1764.2,1 @value
set label "487 ns" at 508.55,2 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#e69f00', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#d55e00', data index 2 @intervals lc rgb '#1c2128'
@next_panel

eval panel(363, 83, 235, 51)
set label "indirect/2" at screen X(363),Y(70) @panel_title
set xrange [0:2382.53]; set xtics ("0" 0, "1 µs" 1000, "2 µs" 2000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "1.47 µs" at 1484.9,0 @value
set label "1.72 µs" at 1754.8,1 @value
set label "486 ns" at 495.72,2 @value
plot \
  data index 3 @bars lc rgb '#9ba3ad', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#e69f00', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#d55e00', data index 5 @intervals lc rgb '#1c2128'
@next_panel

eval panel(633, 83, 235, 51)
set label "indirect/8" at screen X(633),Y(70) @panel_title
set xrange [0:2760.39]; set xtics ("0" 0, "1 µs" 1000, "2 µs" 2000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "1.48 µs" at 1498.2,0 @value
set label "1.87 µs" at 2033.1,1 @value
set label "714 ns" at 797.32,2 @value
plot \
  data index 6 @bars lc rgb '#9ba3ad', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#e69f00', data index 7 @intervals lc rgb '#1c2128', \
  data index 8 @bars lc rgb '#d55e00', data index 8 @intervals lc rgb '#1c2128'
@next_panel

eval panel(94, 190, 235, 51)
set label "direct/1" at screen X(94),Y(177) @panel_title
set xrange [0:697.242]; set xtics ("0" 0, "500 ns" 500)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(94),Y(198) @row_name
set label "jit-nospec" at screen X(94),Y(216) @row_name
set label "jit" at screen X(94),Y(232) @row_name
set label "510 ns" at 513.55,0 @value
set label "489 ns" at 496.92,1 @value
set label "490 ns" at 498.77,2 @value
plot \
  data index 9 @bars lc rgb '#9ba3ad', data index 9 @intervals lc rgb '#1c2128', \
  data index 10 @bars lc rgb '#e69f00', data index 10 @intervals lc rgb '#1c2128', \
  data index 11 @bars lc rgb '#d55e00', data index 11 @intervals lc rgb '#1c2128'
@next_panel

eval panel(363, 190, 235, 51)
set label "direct/2" at screen X(363),Y(177) @panel_title
set xrange [0:1361.31]; set xtics ("0" 0, "500 ns" 500, "1 µs" 1000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "989 ns" at 1002.7,0 @value
set label "485 ns" at 505.86,1 @value
set label "484 ns" at 498.93,2 @value
plot \
  data index 12 @bars lc rgb '#9ba3ad', data index 12 @intervals lc rgb '#1c2128', \
  data index 13 @bars lc rgb '#e69f00', data index 13 @intervals lc rgb '#1c2128', \
  data index 14 @bars lc rgb '#d55e00', data index 14 @intervals lc rgb '#1c2128'
@next_panel

eval panel(633, 190, 235, 51)
set label "direct/8" at screen X(633),Y(177) @panel_title
set xrange [0:1235.71]; set xtics ("0" 0, "500 ns" 500, "1 µs" 1000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "897 ns" at 910.15,0 @value
set label "486 ns" at 505.19,1 @value
set label "497 ns" at 511.71,2 @value
plot \
  data index 15 @bars lc rgb '#9ba3ad', data index 15 @intervals lc rgb '#1c2128', \
  data index 16 @bars lc rgb '#e69f00', data index 16 @intervals lc rgb '#1c2128', \
  data index 17 @bars lc rgb '#d55e00', data index 17 @intervals lc rgb '#1c2128'
@next_panel
@finish
