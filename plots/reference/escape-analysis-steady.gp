name = 'escape-analysis-steady'; width = 900; height = 261; sideways = 1
load 'style.gp'
set label "escape-analysis: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(456),Y(245) @x_label

eval panel(45, 83, 252, 34)
set label "no_object/1000" at screen X(45),Y(70) @panel_title
set xrange [0:1301.71]; set xtics ("0" 0, "500 ns" 500, "1 µs" 1000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(45),Y(92) @row_name
set label "jit" at screen X(45),Y(108) @row_name
set label "931 ns" at 981.02,0 @value
set label "922 ns" at 967.85,1 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#d55e00', data index 1 @intervals lc rgb '#1c2128'
@next_panel

eval panel(331, 83, 252, 34)
set label "local/1000" at screen X(331),Y(70) @panel_title
set xrange [0:1292.53]; set xtics ("0" 0, "500 ns" 500, "1 µs" 1000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "928 ns" at 974.11,0 @value
set label "923 ns" at 970.76,1 @value
plot \
  data index 2 @bars lc rgb '#9ba3ad', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#d55e00', data index 3 @intervals lc rgb '#1c2128'
@next_panel

eval panel(616, 83, 252, 34)
set label "escaping/1000" at screen X(616),Y(70) @panel_title
set xrange [0:6412.09]; set xtics ("0" 0, "5 µs" 5000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "4.64 µs" at 4796.4,0 @value
set label "4.73 µs" at 4832.4,1 @value
plot \
  data index 4 @bars lc rgb '#9ba3ad', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#d55e00', data index 5 @intervals lc rgb '#1c2128'
@next_panel

eval panel(45, 173, 252, 34)
set label "local_locked/1000" at screen X(45),Y(160) @panel_title
set xrange [0:16333.2]; set xtics ("0" 0, "10 µs" 10000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(45),Y(182) @row_name
set label "jit" at screen X(45),Y(198) @row_name
set label "11.7 µs" at 12309,0 @value
set label "919 ns" at 972.75,1 @value
plot \
  data index 6 @bars lc rgb '#9ba3ad', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#d55e00', data index 7 @intervals lc rgb '#1c2128'
@next_panel

eval panel(331, 173, 252, 34)
set label "escaping_locked/1000" at screen X(331),Y(160) @panel_title
set xrange [0:16557.8]; set xtics ("0" 0, "10 µs" 10000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "11.7 µs" at 12479,0 @value
set label "9.64 µs" at 10051,1 @value
plot \
  data index 8 @bars lc rgb '#9ba3ad', data index 8 @intervals lc rgb '#1c2128', \
  data index 9 @bars lc rgb '#d55e00', data index 9 @intervals lc rgb '#1c2128'
@next_panel
@finish
