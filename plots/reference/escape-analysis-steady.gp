name = 'escape-analysis-steady'; width = 900; height = 261; sideways = 1
load 'style.gp'
set label "escape-analysis: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(456),Y(245) @x_label

eval panel(45, 83, 252, 34)
set label "no_object/1000" at screen X(45),Y(70) @panel_title
set xrange [0:1327.43]; set xtics ("0" 0, "500 ns" 500, "1 µs" 1000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(45),Y(92) @row_name
set label "jit" at screen X(45),Y(108) @row_name
set label "972 ns" at 997.69,0 @value
set label "957 ns" at 1000.4,1 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#d55e00', data index 1 @intervals lc rgb '#1c2128'
@next_panel

eval panel(331, 83, 252, 34)
set label "local/1000" at screen X(331),Y(70) @panel_title
set xrange [0:1342.74]; set xtics ("0" 0, "500 ns" 500, "1 µs" 1000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "967 ns" at 1002.9,0 @value
set label "968 ns" at 1011.9,1 @value
plot \
  data index 2 @bars lc rgb '#9ba3ad', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#d55e00', data index 3 @intervals lc rgb '#1c2128'
@next_panel

eval panel(616, 83, 252, 34)
set label "escaping/1000" at screen X(616),Y(70) @panel_title
set xrange [0:6656.66]; set xtics ("0" 0, "5 µs" 5000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "4.94 µs" at 5016.7,0 @value
set label "4.93 µs" at 4989.6,1 @value
plot \
  data index 4 @bars lc rgb '#9ba3ad', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#d55e00', data index 5 @intervals lc rgb '#1c2128'
@next_panel

eval panel(45, 173, 252, 34)
set label "local_locked/1000" at screen X(45),Y(160) @panel_title
set xrange [0:19850.1]; set xtics ("0" 0, "10 µs" 10000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(45),Y(182) @row_name
set label "jit" at screen X(45),Y(198) @row_name
set label "12.9 µs" at 14960,0 @value
set label "969 ns" at 992.43,1 @value
plot \
  data index 6 @bars lc rgb '#9ba3ad', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#d55e00', data index 7 @intervals lc rgb '#1c2128'
@next_panel

eval panel(331, 173, 252, 34)
set label "escaping_locked/1000" at screen X(331),Y(160) @panel_title
set xrange [0:17713.6]; set xtics ("0" 0, "10 µs" 10000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "12.5 µs" at 13350,0 @value
set label "10.1 µs" at 10663,1 @value
plot \
  data index 8 @bars lc rgb '#9ba3ad', data index 8 @intervals lc rgb '#1c2128', \
  data index 9 @bars lc rgb '#d55e00', data index 9 @intervals lc rgb '#1c2128'
@next_panel
@finish
