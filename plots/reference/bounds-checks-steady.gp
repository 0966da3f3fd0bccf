name = 'bounds-checks-steady'; width = 900; height = 295; sideways = 1
load 'style.gp'
set label "bounds-checks: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(481),Y(279) @x_label

eval panel(94, 83, 235, 51)
set label "unchecked/4000" at screen X(94),Y(70) @panel_title
set xrange [0:24244.4]; set xtics ("0" 0, "10 µs" 10000, "20 µs" 20000)
set yrange [2.5:-0.5]; set ytics ("aot" 0, "jit-interp" 1, "jit" 2)
set label "928 ns" at 954.31,0 @value
set label "17.8 µs" at 17857,1 @value
set label "58.8 ns" at 59.357,2 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#ee99aa', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#d55e00', data index 2 @intervals lc rgb '#1c2128'
@next_panel

eval panel(363, 83, 235, 51)
set label "checked/4000" at screen X(363),Y(70) @panel_title
set xrange [0:51724.3]; set xtics ("0" 0, "20 µs" 20000, "40 µs" 40000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "936 ns" at 938.3,0 @value
set label "37.9 µs" at 38097,1 @value
set label "58.8 ns" at 59.071,2 @value
plot \
  data index 3 @bars lc rgb '#9ba3ad', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#ee99aa', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#d55e00', data index 5 @intervals lc rgb '#1c2128'
@next_panel

eval panel(633, 83, 235, 51)
set label "checked_prefix/4000" at screen X(633),Y(70) @panel_title
set xrange [0:52661.3]; set xtics ("0" 0, "20 µs" 20000, "40 µs" 40000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "947 ns" at 952.5,0 @value
set label "38.2 µs" at 38787,1 @value
set label "59.0 ns" at 59.341,2 @value
plot \
  data index 6 @bars lc rgb '#9ba3ad', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#ee99aa', data index 7 @intervals lc rgb '#1c2128', \
  data index 8 @bars lc rgb '#d55e00', data index 8 @intervals lc rgb '#1c2128'
@next_panel

eval panel(94, 190, 235, 51)
set label "repeated/4000" at screen X(94),Y(177) @panel_title
set xrange [0:53131.2]; set xtics ("0" 0, "20 µs" 20000, "40 µs" 40000)
set yrange [2.5:-0.5]; set ytics ("aot" 0, "jit-interp" 1, "jit" 2)
set label "1.45 µs" at 1479.7,0 @value
set label "38.4 µs" at 39133,1 @value
set label "83.4 ns" at 85.672,2 @value
plot \
  data index 9 @bars lc rgb '#9ba3ad', data index 9 @intervals lc rgb '#1c2128', \
  data index 10 @bars lc rgb '#ee99aa', data index 10 @intervals lc rgb '#1c2128', \
  data index 11 @bars lc rgb '#d55e00', data index 11 @intervals lc rgb '#1c2128'
@next_panel

eval panel(363, 190, 235, 51)
set label "named_once/4000" at screen X(363),Y(177) @panel_title
set xrange [0:38428.3]; set xtics ("0" 0, "20 µs" 20000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "1.45 µs" at 1494.3,0 @value
set label "27.4 µs" at 28304,1 @value
set label "83.6 ns" at 85.515,2 @value
plot \
  data index 12 @bars lc rgb '#9ba3ad', data index 12 @intervals lc rgb '#1c2128', \
  data index 13 @bars lc rgb '#ee99aa', data index 13 @intervals lc rgb '#1c2128', \
  data index 14 @bars lc rgb '#d55e00', data index 14 @intervals lc rgb '#1c2128'
@next_panel
@finish
