name = 'pgo-cost-startup'; width = 900; height = 233; sideways = 1
load 'style.gp'
set label "pgo-cost: start-up" at screen X(16),Y(22) @heading
set label "For multiply/16. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(478),Y(217) @x_label

eval panel(87, 83, 374, 96)
set label "launch to exit" at screen X(87),Y(70) @panel_title
set xrange [0:846345]; set xtics ("0" 0, "500 µs" 500000)
set yrange [3.5:-0.5]; set ytics ("aot" 0, "pgo" 1, "clang-pgo" 2, "jit" 3)
set label "558 µs" at 5.7573e+05,0 @value
set label "565 µs" at 5.802e+05,1 @value
set label "612 µs" at 6.3426e+05,2 @value
set label "682 µs" at 7.0585e+05,3 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#009e73', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#cc79a7', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#d55e00', data index 3 @intervals lc rgb '#1c2128'
@next_panel

eval panel(494, 83, 374, 96)
set label "launch to peak speed" at screen X(494),Y(70) @panel_title
set xrange [0:1.99678e+07]; set xtics ("0" 0, "5 ms" 5e+06, "10 ms" 1e+07, "15 ms" 1.5e+07)
set yrange [3.5:-0.5]; set ytics ('' -1)
set label "689 µs" at 6.889e+05,0 @value
set label "674 µs" at 6.7417e+05,1 @value
set label "712 µs" at 7.125e+05,2 @value
set label "16.7 ms" at 1.6653e+07,3 @value
plot \
  data index 4 @bars lc rgb '#9ba3ad', \
  data index 5 @bars lc rgb '#009e73', \
  data index 6 @bars lc rgb '#cc79a7', \
  data index 7 @bars lc rgb '#d55e00'
@next_panel
@finish
