name = 'dispatch-steady'; width = 900; height = 295; sideways = 1
load 'style.gp'
set label "dispatch: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(481),Y(279) @x_label

eval panel(94, 83, 235, 51)
set label "indirect/1" at screen X(94),Y(70) @panel_title
set xrange [0:2479.64]; set xtics ("0" 0, "1 µs" 1000, "2 µs" 2000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(94),Y(92) @row_name
set label "jit-nospec" at screen X(94),Y(108) @row_name
set label "jit" at screen X(94),Y(126) @row_name
set label "1.54 µs" at 1540.7,0 @value
set label "1.80 µs" at 1826.4,1 @value
set label "507 ns" at 517.82,2 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#e69f00', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#d55e00', data index 2 @intervals lc rgb '#1c2128'
@next_panel

eval panel(363, 83, 235, 51)
set label "indirect/2" at screen X(363),Y(70) @panel_title
set xrange [0:2455.95]; set xtics ("0" 0, "1 µs" 1000, "2 µs" 2000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "1.52 µs" at 1538.9,0 @value
set label "1.78 µs" at 1808.9,1 @value
set label "504 ns" at 508.6,2 @value
plot \
  data index 3 @bars lc rgb '#9ba3ad', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#e69f00', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#d55e00', data index 5 @intervals lc rgb '#1c2128'
@next_panel

eval panel(633, 83, 235, 51)
set label "indirect/8" at screen X(633),Y(70) @panel_title
set xrange [0:3224.64]; set xtics ("0" 0, "2 µs" 2000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "1.54 µs" at 1561.9,0 @value
set label "2.11 µs" at 2375.1,1 @value
set label "729 ns" at 766.06,2 @value
plot \
  data index 6 @bars lc rgb '#9ba3ad', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#e69f00', data index 7 @intervals lc rgb '#1c2128', \
  data index 8 @bars lc rgb '#d55e00', data index 8 @intervals lc rgb '#1c2128'
@next_panel

eval panel(94, 190, 235, 51)
set label "direct/1" at screen X(94),Y(177) @panel_title
set xrange [0:725.375]; set xtics ("0" 0, "500 ns" 500)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(94),Y(198) @row_name
set label "jit-nospec" at screen X(94),Y(216) @row_name
set label "jit" at screen X(94),Y(232) @row_name
set label "531 ns" at 534.27,0 @value
set label "498 ns" at 500.31,1 @value
set label "496 ns" at 502.95,2 @value
plot \
  data index 9 @bars lc rgb '#9ba3ad', data index 9 @intervals lc rgb '#1c2128', \
  data index 10 @bars lc rgb '#e69f00', data index 10 @intervals lc rgb '#1c2128', \
  data index 11 @bars lc rgb '#d55e00', data index 11 @intervals lc rgb '#1c2128'
@next_panel

eval panel(363, 190, 235, 51)
set label "direct/2" at screen X(363),Y(177) @panel_title
set xrange [0:1686.86]; set xtics ("0" 0, "1 µs" 1000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "979 ns" at 1242.4,0 @value
set label "509 ns" at 524.44,1 @value
set label "499 ns" at 506.37,2 @value
plot \
  data index 12 @bars lc rgb '#9ba3ad', data index 12 @intervals lc rgb '#1c2128', \
  data index 13 @bars lc rgb '#e69f00', data index 13 @intervals lc rgb '#1c2128', \
  data index 14 @bars lc rgb '#d55e00', data index 14 @intervals lc rgb '#1c2128'
@next_panel

eval panel(633, 190, 235, 51)
set label "direct/8" at screen X(633),Y(177) @panel_title
set xrange [0:1305.85]; set xtics ("0" 0, "500 ns" 500, "1 µs" 1000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "910 ns" at 961.82,0 @value
set label "502 ns" at 511.45,1 @value
set label "512 ns" at 520.65,2 @value
plot \
  data index 15 @bars lc rgb '#9ba3ad', data index 15 @intervals lc rgb '#1c2128', \
  data index 16 @bars lc rgb '#e69f00', data index 16 @intervals lc rgb '#1c2128', \
  data index 17 @bars lc rgb '#d55e00', data index 17 @intervals lc rgb '#1c2128'
@next_panel
@finish
