name = 'flags-or-profile-steady'; width = 900; height = 295; sideways = 1
load 'style.gp'
set label "flags-or-profile: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(478),Y(279) @x_label

eval panel(87, 83, 374, 51)
set label "sum_int/1000" at screen X(87),Y(70) @panel_title
set xrange [0:318.511]; set xtics ("0" 0, "100 ns" 100, "200 ns" 200, "300 ns" 300)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(87),Y(92) @row_name
set label "pgo-flags" at screen X(87),Y(108) @row_name
set label "pgo" at screen X(87),Y(126) @row_name
set label "257 ns" at 265.64,0 @value
set label "78.5 ns" at 80.222,1 @value
set label "90.1 ns" at 92.637,2 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#332288', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#009e73', data index 2 @intervals lc rgb '#1c2128'
@next_panel

eval panel(494, 83, 374, 51)
set label "equals_int/1000" at screen X(494),Y(70) @panel_title
set xrange [0:331.226]; set xtics ("0" 0, "100 ns" 100, "200 ns" 200, "300 ns" 300)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "271 ns" at 276.24,0 @value
set label "134 ns" at 138.6,1 @value
set label "139 ns" at 141.31,2 @value
plot \
  data index 3 @bars lc rgb '#9ba3ad', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#332288', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#009e73', data index 5 @intervals lc rgb '#1c2128'
@next_panel

eval panel(87, 190, 374, 51)
set label "fill_int/1000" at screen X(87),Y(177) @panel_title
set xrange [0:338.092]; set xtics ("0" 0, "100 ns" 100, "200 ns" 200, "300 ns" 300)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(87),Y(198) @row_name
set label "pgo-flags" at screen X(87),Y(216) @row_name
set label "pgo" at screen X(87),Y(232) @row_name
set label "263 ns" at 281.97,0 @value
set label "31.3 ns" at 32.021,1 @value
set label "93.1 ns" at 102.37,2 @value
plot \
  data index 6 @bars lc rgb '#9ba3ad', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#332288', data index 7 @intervals lc rgb '#1c2128', \
  data index 8 @bars lc rgb '#009e73', data index 8 @intervals lc rgb '#1c2128'
@next_panel

eval panel(494, 190, 374, 51)
set label "copy_int/1000" at screen X(494),Y(177) @panel_title
set xrange [0:364.496]; set xtics ("0" 0, "100 ns" 100, "200 ns" 200, "300 ns" 300)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "265 ns" at 303.99,0 @value
set label "36.5 ns" at 37.76,1 @value
set label "70.2 ns" at 71.455,2 @value
plot \
  data index 9 @bars lc rgb '#9ba3ad', data index 9 @intervals lc rgb '#1c2128', \
  data index 10 @bars lc rgb '#332288', data index 10 @intervals lc rgb '#1c2128', \
  data index 11 @bars lc rgb '#009e73', data index 11 @intervals lc rgb '#1c2128'
@next_panel
@finish
