name = 'dispatch-startup'; width = 900; height = 209; sideways = 1
load 'style.gp'
set label "dispatch: start-up" at screen X(16),Y(22) @heading
set label "For indirect/1. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(481),Y(193) @x_label

eval panel(94, 83, 370, 72)
set label "launch to exit" at screen X(94),Y(70) @panel_title
set xrange [0:908645]; set xtics ("0" 0, "500 µs" 500000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(94),Y(95) @row_name
set label "jit-nospec" at screen X(94),Y(119) @row_name
set label "jit" at screen X(94),Y(143) @row_name
set label "603 µs" at 6.2221e+05,0 @value
set label "731 µs" at 7.5639e+05,1 @value
set label "719 µs" at 7.2946e+05,2 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#e69f00', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#d55e00', data index 2 @intervals lc rgb '#1c2128'
@next_panel

eval panel(498, 83, 370, 72)
set label "launch to peak speed" at screen X(498),Y(70) @panel_title
set xrange [0:1.41449e+07]; set xtics ("0" 0, "5 ms" 5e+06, "10 ms" 1e+07)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "728 µs" at 7.2813e+05,0 @value
set label "9.57 ms" at 9.5692e+06,1 @value
set label "11.8 ms" at 1.1775e+07,2 @value
plot \
  data index 3 @bars lc rgb '#9ba3ad', \
  data index 4 @bars lc rgb '#e69f00', \
  data index 5 @bars lc rgb '#d55e00'
@next_panel
@finish
