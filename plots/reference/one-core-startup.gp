name = 'one-core-startup'; width = 900; height = 185; sideways = 1
load 'style.gp'
set label "one-core: start-up" at screen X(16),Y(22) @heading
set label "For every_function/1. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(481),Y(169) @x_label

eval panel(94, 83, 370, 48)
set label "launch to exit" at screen X(94),Y(70) @panel_title
set xrange [0:914931]; set xtics ("0" 0, "500 µs" 500000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "jit" at screen X(94),Y(95) @row_name
set label "jit:cpus=1" at screen X(94),Y(119) @row_name
set label "740 µs" at 7.6162e+05,0 @value
set label "701 µs" at 7.2162e+05,1 @value
plot \
  data index 0 @bars lc rgb '#d55e00', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#332288', data index 1 @intervals lc rgb '#1c2128'
@next_panel

eval panel(498, 83, 370, 48)
set label "launch to peak speed" at screen X(498),Y(70) @panel_title
set xrange [0:2.62152e+08]; set xtics ("0" 0, "100 ms" 1e+08, "200 ms" 2e+08)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "104 ms" at 1.0406e+08,0 @value
set label "218 ms" at 2.1822e+08,1 @value
plot \
  data index 2 @bars lc rgb '#d55e00', \
  data index 3 @bars lc rgb '#332288'
@next_panel
@finish
