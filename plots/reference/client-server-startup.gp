name = 'client-server-startup'; width = 900; height = 209; sideways = 1
load 'style.gp'
set label "client-server: start-up" at screen X(16),Y(22) @heading
set label "For every_function/1000. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(551),Y(193) @x_label

eval panel(234, 83, 300, 72)
set label "launch to exit" at screen X(234),Y(70) @panel_title
set xrange [0:1.11059e+07]; set xtics ("0" 0, "5 ms" 5e+06, "10 ms" 1e+07)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "jit-quick" at screen X(234),Y(95) @row_name
set label "jit:quick-threshold=1000000000" at screen X(234),Y(119) @row_name
set label "jit" at screen X(234),Y(143) @row_name
set label "8.46 ms" at 8.801e+06,0 @value
set label "8.29 ms" at 8.6501e+06,1 @value
set label "8.48 ms" at 8.8107e+06,2 @value
plot \
  data index 0 @bars lc rgb '#004488', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#332288', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#d55e00', data index 2 @intervals lc rgb '#1c2128'
@next_panel

eval panel(568, 83, 300, 72)
set label "launch to peak speed" at screen X(568),Y(70) @panel_title
set xrange [0:1.27687e+08]; set xtics ("0" 0, "50 ms" 5e+07, "100 ms" 1e+08)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "53.5 ms" at 5.3475e+07,0 @value
set label "81.4 ms" at 8.1407e+07,1 @value
set label "101 ms" at 1.013e+08,2 @value
plot \
  data index 3 @bars lc rgb '#004488', \
  data index 4 @bars lc rgb '#332288', \
  data index 5 @bars lc rgb '#d55e00'
@next_panel
@finish
