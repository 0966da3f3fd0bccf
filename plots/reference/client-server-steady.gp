name = 'client-server-steady'; width = 900; height = 295; sideways = 1
load 'style.gp'
set label "client-server: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(551),Y(279) @x_label

eval panel(234, 83, 300, 51)
set label "every_function/1000" at screen X(234),Y(70) @panel_title
set xrange [0:492.667]; set xtics ("0" 0, "200 ns" 200, "400 ns" 400)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "jit-quick" at screen X(234),Y(92) @row_name
set label "jit:quick-threshold=1000000000" at screen X(234),Y(108) @row_name
set label "jit" at screen X(234),Y(126) @row_name
set label "379 ns" at 390.85,0 @value
set label "247 ns" at 248.78,1 @value
set label "248 ns" at 249.75,2 @value
plot \
  data index 0 @bars lc rgb '#004488', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#332288', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#d55e00', data index 2 @intervals lc rgb '#1c2128'
@next_panel

eval panel(568, 83, 300, 51)
set label "every_function/10000" at screen X(568),Y(70) @panel_title
set xrange [0:511.646]; set xtics ("0" 0, "200 ns" 200, "400 ns" 400)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "386 ns" at 405.91,0 @value
set label "250 ns" at 252.22,1 @value
set label "250 ns" at 253.89,2 @value
plot \
  data index 3 @bars lc rgb '#004488', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#332288', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#d55e00', data index 5 @intervals lc rgb '#1c2128'
@next_panel

eval panel(234, 190, 300, 51)
set label "every_function/100000" at screen X(234),Y(177) @panel_title
set xrange [0:520.955]; set xtics ("0" 0, "200 ns" 200, "400 ns" 400)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "jit-quick" at screen X(234),Y(198) @row_name
set label "jit:quick-threshold=1000000000" at screen X(234),Y(216) @row_name
set label "jit" at screen X(234),Y(232) @row_name
set label "388 ns" at 413.29,0 @value
set label "251 ns" at 251.88,1 @value
set label "250 ns" at 250.87,2 @value
plot \
  data index 6 @bars lc rgb '#004488', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#332288', data index 7 @intervals lc rgb '#1c2128', \
  data index 8 @bars lc rgb '#d55e00', data index 8 @intervals lc rgb '#1c2128'
@next_panel

eval panel(568, 190, 300, 51)
set label "every_function/1000000" at screen X(568),Y(177) @panel_title
set xrange [0:484.717]; set xtics ("0" 0, "200 ns" 200, "400 ns" 400)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "377 ns" at 384.54,0 @value
set label "249 ns" at 249.89,1 @value
set label "248 ns" at 250.57,2 @value
plot \
  data index 9 @bars lc rgb '#004488', data index 9 @intervals lc rgb '#1c2128', \
  data index 10 @bars lc rgb '#332288', data index 10 @intervals lc rgb '#1c2128', \
  data index 11 @bars lc rgb '#d55e00', data index 11 @intervals lc rgb '#1c2128'
@next_panel
@finish
