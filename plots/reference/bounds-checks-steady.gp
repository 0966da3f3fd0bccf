name = 'bounds-checks-steady'; width = 900; height = 295; sideways = 1
load 'style.gp'
set label "bounds-checks: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(481),Y(279) @x_label

eval panel(94, 83, 235, 51)
set label "unchecked/4000" at screen X(94),Y(70) @panel_title
set xrange [0:25693.1]; set xtics ("0" 0, "10 µs" 10000, "20 µs" 20000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(94),Y(92) @row_name
set label "jit-interp" at screen X(94),Y(108) @row_name
set label "jit" at screen X(94),Y(126) @row_name
set label "998 ns" at 1013.7,0 @value
set label "18.1 µs" at 18924,1 @value
set label "62.8 ns" at 63.05,2 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#ee99aa', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#d55e00', data index 2 @intervals lc rgb '#1c2128'
@next_panel

eval panel(363, 83, 235, 51)
set label "checked/4000" at screen X(363),Y(70) @panel_title
set xrange [0:56700.8]; set xtics ("0" 0, "20 µs" 20000, "40 µs" 40000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "1.01 µs" at 1014.9,0 @value
set label "41.1 µs" at 41763,1 @value
set label "63.0 ns" at 63.273,2 @value
plot \
  data index 3 @bars lc rgb '#9ba3ad', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#ee99aa', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#d55e00', data index 5 @intervals lc rgb '#1c2128'
@next_panel

eval panel(633, 83, 235, 51)
set label "checked_prefix/4000" at screen X(633),Y(70) @panel_title
set xrange [0:58537.3]; set xtics ("0" 0, "20 µs" 20000, "40 µs" 40000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "1.02 µs" at 1028.8,0 @value
set label "42.2 µs" at 43115,1 @value
set label "62.9 ns" at 63.841,2 @value
plot \
  data index 6 @bars lc rgb '#9ba3ad', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#ee99aa', data index 7 @intervals lc rgb '#1c2128', \
  data index 8 @bars lc rgb '#d55e00', data index 8 @intervals lc rgb '#1c2128'
@next_panel

eval panel(94, 190, 235, 51)
set label "repeated/4000" at screen X(94),Y(177) @panel_title
set xrange [0:40261.2]; set xtics ("0" 0, "20 µs" 20000, "40 µs" 40000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(94),Y(198) @row_name
set label "jit-interp" at screen X(94),Y(216) @row_name
set label "jit" at screen X(94),Y(232) @row_name
set label "1.58 µs" at 1623.1,0 @value
set label "29.2 µs" at 29654,1 @value
set label "82.8 ns" at 83.746,2 @value
plot \
  data index 9 @bars lc rgb '#9ba3ad', data index 9 @intervals lc rgb '#1c2128', \
  data index 10 @bars lc rgb '#ee99aa', data index 10 @intervals lc rgb '#1c2128', \
  data index 11 @bars lc rgb '#d55e00', data index 11 @intervals lc rgb '#1c2128'
@next_panel

eval panel(363, 190, 235, 51)
set label "named_once/4000" at screen X(363),Y(177) @panel_title
set xrange [0:34373.8]; set xtics ("0" 0, "20 µs" 20000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "1.57 µs" at 1620.6,0 @value
set label "24.9 µs" at 25318,1 @value
set label "83.0 ns" at 84.059,2 @value
plot \
  data index 12 @bars lc rgb '#9ba3ad', data index 12 @intervals lc rgb '#1c2128', \
  data index 13 @bars lc rgb '#ee99aa', data index 13 @intervals lc rgb '#1c2128', \
  data index 14 @bars lc rgb '#d55e00', data index 14 @intervals lc rgb '#1c2128'
@next_panel
@finish
