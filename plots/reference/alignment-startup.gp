name = 'alignment-startup'; width = 900; height = 185; sideways = 1
load 'style.gp'
set label "alignment: start-up" at screen X(16),Y(22) @heading
set label "For aligned/2048. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(481),Y(169) @x_label

eval panel(94, 83, 370, 48)
set label "launch to exit" at screen X(94),Y(70) @panel_title
set xrange [0:950344]; set xtics ("0" 0, "500 µs" 500000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "aot-native" at screen X(94),Y(95) @row_name
set label "jit" at screen X(94),Y(119) @row_name
set label "638 µs" at 6.5511e+05,0 @value
set label "751 µs" at 7.911e+05,1 @value
plot \
  data index 0 @bars lc rgb '#56b4e9', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#d55e00', data index 1 @intervals lc rgb '#1c2128'
@next_panel

eval panel(498, 83, 370, 48)
set label "launch to peak speed" at screen X(498),Y(70) @panel_title
set xrange [0:1.81135e+07]; set xtics ("0" 0, "5 ms" 5e+06, "10 ms" 1e+07, "15 ms" 1.5e+07)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "15.1 ms" at 1.5078e+07,0 @value
set label "11.5 ms" at 1.1549e+07,1 @value
plot \
  data index 2 @bars lc rgb '#56b4e9', \
  data index 3 @bars lc rgb '#d55e00'
@next_panel
@finish
