name = 'client-server-steady'; width = 900; height = 295; sideways = 1
load 'style.gp'
set label "client-server: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(551),Y(279) @x_label

eval panel(234, 83, 300, 51)
set label "every_function/1000" at screen X(234),Y(70) @panel_title
set xrange [0:991.078]; set xtics ("0" 0, "500 ns" 500)
set yrange [2.5:-0.5]; set ytics ("jit-quick" 0, "jit:quick-threshold=1000000000" 1, "jit" 2)
set label "751 ns" at 786.25,0 @value
set label "231 ns" at 236.97,1 @value
set label "233 ns" at 243.59,2 @value
plot \
  data index 0 @bars lc rgb '#004488', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#332288', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#d55e00', data index 2 @intervals lc rgb '#1c2128'
@next_panel

eval panel(568, 83, 300, 51)
set label "every_function/10000" at screen X(568),Y(70) @panel_title
set xrange [0:1018.19]; set xtics ("0" 0, "500 ns" 500, "1 µs" 1000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "755 ns" at 807.77,0 @value
set label "233 ns" at 235.63,1 @value
set label "233 ns" at 235.5,2 @value
plot \
  data index 3 @bars lc rgb '#004488', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#332288', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#d55e00', data index 5 @intervals lc rgb '#1c2128'
@next_panel

eval panel(234, 190, 300, 51)
set label "every_function/100000" at screen X(234),Y(177) @panel_title
set xrange [0:1025.13]; set xtics ("0" 0, "500 ns" 500, "1 µs" 1000)
set yrange [2.5:-0.5]; set ytics ("jit-quick" 0, "jit:quick-threshold=1000000000" 1, "jit" 2)
set label "747 ns" at 813.27,0 @value
set label "232 ns" at 234.55,1 @value
set label "232 ns" at 233.87,2 @value
plot \
  data index 6 @bars lc rgb '#004488', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#332288', data index 7 @intervals lc rgb '#1c2128', \
  data index 8 @bars lc rgb '#d55e00', data index 8 @intervals lc rgb '#1c2128'
@next_panel

eval panel(568, 190, 300, 51)
set label "every_function/1000000" at screen X(568),Y(177) @panel_title
set xrange [0:990.674]; set xtics ("0" 0, "500 ns" 500)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "741 ns" at 785.93,0 @value
set label "232 ns" at 238.16,1 @value
set label "233 ns" at 234.82,2 @value
plot \
  data index 9 @bars lc rgb '#004488', data index 9 @intervals lc rgb '#1c2128', \
  data index 10 @bars lc rgb '#332288', data index 10 @intervals lc rgb '#1c2128', \
  data index 11 @bars lc rgb '#d55e00', data index 11 @intervals lc rgb '#1c2128'
@next_panel
@finish
