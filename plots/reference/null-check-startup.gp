name = 'null-check-startup'; width = 900; height = 209; sideways = 1
load 'style.gp'
set label "null-check: start-up" at screen X(16),Y(22) @heading
set label "For run/10000. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(481),Y(193) @x_label

eval panel(94, 83, 370, 72)
set label "launch to exit" at screen X(94),Y(70) @panel_title
set xrange [0:1.26858e+06]; set xtics ("0" 0, "500 µs" 500000, "1 ms" 1e+06)
set yrange [2.5:-0.5]; set ytics ("aot" 0, "jit-nospec" 1, "jit" 2)
set label "685 µs" at 7.672e+05,0 @value
set label "875 µs" at 9.5004e+05,1 @value
set label "962 µs" at 1.056e+06,2 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#e69f00', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#d55e00', data index 2 @intervals lc rgb '#1c2128'
@next_panel

eval panel(498, 83, 370, 72)
set label "launch to peak speed" at screen X(498),Y(70) @panel_title
set xrange [0:2.29175e+07]; set xtics ("0" 0, "10 ms" 1e+07, "20 ms" 2e+07)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "701 µs" at 7.0081e+05,0 @value
set label "19.1 ms" at 1.9077e+07,1 @value
set label "13.9 ms" at 1.3893e+07,2 @value
plot \
  data index 3 @bars lc rgb '#9ba3ad', \
  data index 4 @bars lc rgb '#e69f00', \
  data index 5 @bars lc rgb '#d55e00'
@next_panel
@finish
