name = 'client-server-startup'; width = 900; height = 209; sideways = 1
load 'style.gp'
set label "client-server: start-up" at screen X(16),Y(22) @heading
set label "For every_function/1000. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(551),Y(193) @x_label

eval panel(234, 83, 300, 72)
set label "launch to exit" at screen X(234),Y(70) @panel_title
set xrange [0:1.02103e+07]; set xtics ("0" 0, "5 ms" 5e+06, "10 ms" 1e+07)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "jit-quick" at screen X(234),Y(95) @row_name
set label "jit:quick-threshold=1000000000" at screen X(234),Y(119) @row_name
set label "jit" at screen X(234),Y(143) @row_name
set label "7.95 ms" at 8.0655e+06,0 @value
set label "7.98 ms" at 8.0605e+06,1 @value
set label "8.00 ms" at 8.1002e+06,2 @value
plot \
  data index 0 @bars lc rgb '#004488', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#332288', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#d55e00', data index 2 @intervals lc rgb '#1c2128'
@next_panel

eval panel(568, 83, 300, 72)
set label "launch to peak speed" at screen X(568),Y(70) @panel_title
set xrange [0:1.28307e+08]; set xtics ("0" 0, "50 ms" 5e+07, "100 ms" 1e+08)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "53.5 ms" at 5.3467e+07,0 @value
set label "80.3 ms" at 8.0257e+07,1 @value
set label "102 ms" at 1.0179e+08,2 @value
plot \
  data index 3 @bars lc rgb '#004488', \
  data index 4 @bars lc rgb '#332288', \
  data index 5 @bars lc rgb '#d55e00'
@next_panel
@finish
