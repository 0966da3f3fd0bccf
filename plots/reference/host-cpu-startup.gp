name = 'host-cpu-startup'; width = 900; height = 209; sideways = 1
load 'style.gp'
set label "host-cpu: start-up" at screen X(16),Y(22) @heading
set label "For dot/2048. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(481),Y(193) @x_label

eval panel(94, 83, 370, 72)
set label "launch to exit" at screen X(94),Y(70) @panel_title
set xrange [0:862039]; set xtics ("0" 0, "500 µs" 500000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "aot-o3" at screen X(94),Y(95) @row_name
set label "aot-native" at screen X(94),Y(119) @row_name
set label "jit" at screen X(94),Y(143) @row_name
set label "603 µs" at 6.3725e+05,0 @value
set label "605 µs" at 6.2513e+05,1 @value
set label "709 µs" at 7.1759e+05,2 @value
plot \
  data index 0 @bars lc rgb '#4a525d', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#56b4e9', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#d55e00', data index 2 @intervals lc rgb '#1c2128'
@next_panel

eval panel(498, 83, 370, 72)
set label "launch to peak speed" at screen X(498),Y(70) @panel_title
set xrange [0:1.4902e+07]; set xtics ("0" 0, "5 ms" 5e+06, "10 ms" 1e+07)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "677 µs" at 6.772e+05,0 @value
set label "682 µs" at 6.8247e+05,1 @value
set label "12.4 ms" at 1.2405e+07,2 @value
plot \
  data index 3 @bars lc rgb '#4a525d', \
  data index 4 @bars lc rgb '#56b4e9', \
  data index 5 @bars lc rgb '#d55e00'
@next_panel
@finish
