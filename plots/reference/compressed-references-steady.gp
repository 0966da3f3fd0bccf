name = 'compressed-references-steady'; width = 900; height = 261; sideways = 1
load 'style.gp'
set label "compressed-references: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(456),Y(245) @x_label

eval panel(45, 83, 252, 34)
set label "pointers/1024" at screen X(45),Y(70) @panel_title
set xrange [0:1351.14]; set xtics ("0" 0, "500 ns" 500, "1 µs" 1000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(45),Y(92) @row_name
set label "jit" at screen X(45),Y(108) @row_name
set label "992 ns" at 1018.3,0 @value
set label "995 ns" at 1009.5,1 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#d55e00', data index 1 @intervals lc rgb '#1c2128'
@next_panel

eval panel(331, 83, 252, 34)
set label "pointers/65536" at screen X(331),Y(70) @panel_title
set xrange [0:869125]; set xtics ("0" 0, "500 µs" 500000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "642 µs" at 6.5501e+05,0 @value
set label "639 µs" at 6.5041e+05,1 @value
plot \
  data index 2 @bars lc rgb '#9ba3ad', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#d55e00', data index 3 @intervals lc rgb '#1c2128'
@next_panel

eval panel(616, 83, 252, 34)
set label "pointers/524288" at screen X(616),Y(70) @panel_title
set xrange [0:1.00757e+08]; set xtics ("0" 0, "50 ms" 5e+07, "100 ms" 1e+08)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "39.6 ms" at 7.5935e+07,0 @value
set label "34.9 ms" at 6.9717e+07,1 @raised_value
plot \
  data index 4 @bars lc rgb '#9ba3ad', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#d55e00', data index 5 @intervals lc rgb '#1c2128'
@next_panel

eval panel(45, 173, 252, 34)
set label "offsets/1024" at screen X(45),Y(160) @panel_title
set xrange [0:1711.43]; set xtics ("0" 0, "1 µs" 1000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(45),Y(182) @row_name
set label "jit" at screen X(45),Y(198) @row_name
set label "1.24 µs" at 1258.9,0 @value
set label "1.26 µs" at 1289.8,1 @value
plot \
  data index 6 @bars lc rgb '#9ba3ad', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#d55e00', data index 7 @intervals lc rgb '#1c2128'
@next_panel

eval panel(331, 173, 252, 34)
set label "offsets/65536" at screen X(331),Y(160) @panel_title
set xrange [0:519343]; set xtics ("0" 0, "200 µs" 200000, "400 µs" 400000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "375 µs" at 3.914e+05,0 @value
set label "377 µs" at 3.8367e+05,1 @value
plot \
  data index 8 @bars lc rgb '#9ba3ad', data index 8 @intervals lc rgb '#1c2128', \
  data index 9 @bars lc rgb '#d55e00', data index 9 @intervals lc rgb '#1c2128'
@next_panel

eval panel(616, 173, 252, 34)
set label "offsets/524288" at screen X(616),Y(160) @panel_title
set xrange [0:3.32796e+07]; set xtics ("0" 0, "20 ms" 2e+07)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "12.5 ms" at 2.5081e+07,0 @raised_value
set label "11.7 ms" at 2.3457e+07,1 @raised_value
plot \
  data index 10 @bars lc rgb '#9ba3ad', data index 10 @intervals lc rgb '#1c2128', \
  data index 11 @bars lc rgb '#d55e00', data index 11 @intervals lc rgb '#1c2128'
@next_panel
@finish
