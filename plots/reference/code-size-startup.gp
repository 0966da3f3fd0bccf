name = 'code-size-startup'; width = 900; height = 185; sideways = 1
load 'style.gp'
set label "code-size: start-up" at screen X(16),Y(22) @heading
set label "For first_function/10. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(456),Y(169) @x_label

eval panel(45, 83, 394, 48)
set label "launch to exit" at screen X(45),Y(70) @panel_title
set xrange [0:862454]; set xtics ("0" 0, "500 µs" 500000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(45),Y(95) @row_name
set label "jit" at screen X(45),Y(119) @row_name
set label "608 µs" at 6.1947e+05,0 @value
set label "711 µs" at 7.2691e+05,1 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#d55e00', data index 1 @intervals lc rgb '#1c2128'
@next_panel

eval panel(474, 83, 394, 48)
set label "launch to peak speed" at screen X(474),Y(70) @panel_title
set xrange [0:1.20992e+07]; set xtics ("0" 0, "5 ms" 5e+06, "10 ms" 1e+07)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "707 µs" at 7.0699e+05,0 @value
set label "10.2 ms" at 1.0198e+07,1 @value
plot \
  data index 2 @bars lc rgb '#9ba3ad', \
  data index 3 @bars lc rgb '#d55e00'
@next_panel
@finish
