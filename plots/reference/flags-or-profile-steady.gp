name = 'flags-or-profile-steady'; width = 900; height = 295; sideways = 1
load 'style.gp'
set label "flags-or-profile: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(478),Y(279) @x_label

eval panel(87, 83, 374, 51)
set label "sum_int/1000" at screen X(87),Y(70) @panel_title
set xrange [0:293.165]; set xtics ("0" 0, "100 ns" 100, "200 ns" 200)
set yrange [2.5:-0.5]; set ytics ("aot" 0, "pgo-flags" 1, "pgo" 2)
set label "243 ns" at 244.5,0 @value
set label "74.3 ns" at 75.021,1 @value
set label "84.3 ns" at 85.686,2 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#332288', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#009e73', data index 2 @intervals lc rgb '#1c2128'
@next_panel

eval panel(494, 83, 374, 51)
set label "equals_int/1000" at screen X(494),Y(70) @panel_title
set xrange [0:314.402]; set xtics ("0" 0, "100 ns" 100, "200 ns" 200, "300 ns" 300)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "259 ns" at 262.21,0 @value
set label "127 ns" at 127.61,1 @value
set label "133 ns" at 137.22,2 @value
plot \
  data index 3 @bars lc rgb '#9ba3ad', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#332288', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#009e73', data index 5 @intervals lc rgb '#1c2128'
@next_panel

eval panel(87, 190, 374, 51)
set label "fill_int/1000" at screen X(87),Y(177) @panel_title
set xrange [0:291.775]; set xtics ("0" 0, "100 ns" 100, "200 ns" 200)
set yrange [2.5:-0.5]; set ytics ("aot" 0, "pgo-flags" 1, "pgo" 2)
set label "241 ns" at 243.34,0 @value
set label "29.3 ns" at 29.845,1 @value
set label "85.3 ns" at 87.126,2 @value
plot \
  data index 6 @bars lc rgb '#9ba3ad', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#332288', data index 7 @intervals lc rgb '#1c2128', \
  data index 8 @bars lc rgb '#009e73', data index 8 @intervals lc rgb '#1c2128'
@next_panel

eval panel(494, 190, 374, 51)
set label "copy_int/1000" at screen X(494),Y(177) @panel_title
set xrange [0:292.112]; set xtics ("0" 0, "100 ns" 100, "200 ns" 200)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "241 ns" at 243.62,0 @value
set label "34.0 ns" at 34.892,1 @value
set label "67.0 ns" at 67.569,2 @value
plot \
  data index 9 @bars lc rgb '#9ba3ad', data index 9 @intervals lc rgb '#1c2128', \
  data index 10 @bars lc rgb '#332288', data index 10 @intervals lc rgb '#1c2128', \
  data index 11 @bars lc rgb '#009e73', data index 11 @intervals lc rgb '#1c2128'
@next_panel
@finish
