name = 'client-server-startup'; width = 900; height = 209; sideways = 1
load 'style.gp'
set label "client-server: start-up" at screen X(16),Y(22) @heading
set label "For every_function/1000. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(551),Y(193) @x_label

eval panel(234, 83, 300, 72)
set label "launch to exit" at screen X(234),Y(70) @panel_title
set xrange [0:2.182e+07]; set xtics ("0" 0, "10 ms" 1e+07, "20 ms" 2e+07)
set yrange [2.5:-0.5]; set ytics ("jit-quick" 0, "jit:quick-threshold=1000000000" 1, "jit" 2)
set label "8.52 ms" at 8.7339e+06,0 @value
set label "9.48 ms" at 1.7311e+07,1 @value
set label "9.05 ms" at 1.3197e+07,2 @value
plot \
  data index 0 @bars lc rgb '#004488', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#332288', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#d55e00', data index 2 @intervals lc rgb '#1c2128'
@next_panel

eval panel(568, 83, 300, 72)
set label "launch to peak speed" at screen X(568),Y(70) @panel_title
set xrange [0:2.73081e+08]; set xtics ("0" 0, "100 ms" 1e+08, "200 ms" 2e+08)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "49.2 ms" at 4.9164e+07,0 @value
set label "90.5 ms" at 9.0519e+07,1 @value
set label "217 ms" at 2.1664e+08,2 @value
plot \
  data index 3 @bars lc rgb '#004488', \
  data index 4 @bars lc rgb '#332288', \
  data index 5 @bars lc rgb '#d55e00'
@next_panel
@finish
