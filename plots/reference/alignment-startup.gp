name = 'alignment-startup'; width = 900; height = 185; sideways = 1
load 'style.gp'
set label "alignment: start-up" at screen X(16),Y(22) @heading
set label "For aligned/2048. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(481),Y(169) @x_label

eval panel(94, 83, 370, 48)
set label "launch to exit" at screen X(94),Y(70) @panel_title
set xrange [0:835440]; set xtics ("0" 0, "500 µs" 500000)
set yrange [1.5:-0.5]; set ytics ("aot-native" 0, "jit" 1)
set label "556 µs" at 5.6235e+05,0 @value
set label "676 µs" at 6.9545e+05,1 @value
plot \
  data index 0 @bars lc rgb '#56b4e9', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#d55e00', data index 1 @intervals lc rgb '#1c2128'
@next_panel

eval panel(498, 83, 370, 48)
set label "launch to peak speed" at screen X(498),Y(70) @panel_title
set xrange [0:1.37246e+07]; set xtics ("0" 0, "5 ms" 5e+06, "10 ms" 1e+07)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "2.38 ms" at 2.3796e+06,0 @value
set label "11.4 ms" at 1.1425e+07,1 @value
plot \
  data index 2 @bars lc rgb '#56b4e9', \
  data index 3 @bars lc rgb '#d55e00'
@next_panel
@finish
