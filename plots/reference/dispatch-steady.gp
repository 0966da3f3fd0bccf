name = 'dispatch-steady'; width = 900; height = 295; sideways = 1
load 'style.gp'
set label "dispatch: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(481),Y(279) @x_label

eval panel(94, 83, 235, 51)
set label "indirect/1" at screen X(94),Y(70) @panel_title
set xrange [0:2716.37]; set xtics ("0" 0, "1 µs" 1000, "2 µs" 2000)
set yrange [2.5:-0.5]; set ytics ("aot" 0, "jit-nospec" 1, "jit" 2)
set label "1.48 µs" at 1487.6,0 @value
set label "1.97 µs" at 2000.7,1 @value
set label "488 ns" at 489.51,2 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#e69f00', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#d55e00', data index 2 @intervals lc rgb '#1c2128'
@next_panel

eval panel(363, 83, 235, 51)
set label "indirect/2" at screen X(363),Y(70) @panel_title
set xrange [0:3274.68]; set xtics ("0" 0, "2 µs" 2000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "1.45 µs" at 1468.7,0 @value
set label "2.24 µs" at 2411.9,1 @value
set label "488 ns" at 493.57,2 @value
plot \
  data index 3 @bars lc rgb '#9ba3ad', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#e69f00', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#d55e00', data index 5 @intervals lc rgb '#1c2128'
@next_panel

eval panel(633, 83, 235, 51)
set label "indirect/8" at screen X(633),Y(70) @panel_title
set xrange [0:3316.53]; set xtics ("0" 0, "2 µs" 2000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "1.48 µs" at 1504.5,0 @value
set label "2.34 µs" at 2430.6,1 @value
set label "2.11 µs" at 2442.8,2 @value
plot \
  data index 6 @bars lc rgb '#9ba3ad', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#e69f00', data index 7 @intervals lc rgb '#1c2128', \
  data index 8 @bars lc rgb '#d55e00', data index 8 @intervals lc rgb '#1c2128'
@next_panel

eval panel(94, 190, 235, 51)
set label "direct/1" at screen X(94),Y(177) @panel_title
set xrange [0:694.218]; set xtics ("0" 0, "500 ns" 500)
set yrange [2.5:-0.5]; set ytics ("aot" 0, "jit-nospec" 1, "jit" 2)
set label "508 ns" at 511.32,0 @value
set label "483 ns" at 490.3,1 @value
set label "486 ns" at 492.94,2 @value
plot \
  data index 9 @bars lc rgb '#9ba3ad', data index 9 @intervals lc rgb '#1c2128', \
  data index 10 @bars lc rgb '#e69f00', data index 10 @intervals lc rgb '#1c2128', \
  data index 11 @bars lc rgb '#d55e00', data index 11 @intervals lc rgb '#1c2128'
@next_panel

eval panel(363, 190, 235, 51)
set label "direct/2" at screen X(363),Y(177) @panel_title
set xrange [0:1438.89]; set xtics ("0" 0, "500 ns" 500, "1 µs" 1000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "945 ns" at 1059.8,0 @value
set label "484 ns" at 495.26,1 @value
set label "481 ns" at 488.09,2 @value
plot \
  data index 12 @bars lc rgb '#9ba3ad', data index 12 @intervals lc rgb '#1c2128', \
  data index 13 @bars lc rgb '#e69f00', data index 13 @intervals lc rgb '#1c2128', \
  data index 14 @bars lc rgb '#d55e00', data index 14 @intervals lc rgb '#1c2128'
@next_panel

eval panel(633, 190, 235, 51)
set label "direct/8" at screen X(633),Y(177) @panel_title
set xrange [0:1227.95]; set xtics ("0" 0, "500 ns" 500, "1 µs" 1000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "892 ns" at 904.44,0 @value
set label "486 ns" at 491.94,1 @value
set label "486 ns" at 500.93,2 @value
plot \
  data index 15 @bars lc rgb '#9ba3ad', data index 15 @intervals lc rgb '#1c2128', \
  data index 16 @bars lc rgb '#e69f00', data index 16 @intervals lc rgb '#1c2128', \
  data index 17 @bars lc rgb '#d55e00', data index 17 @intervals lc rgb '#1c2128'
@next_panel
@finish
