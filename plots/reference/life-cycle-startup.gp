name = 'life-cycle-startup'; width = 900; height = 161; sideways = 1
load 'style.gp'
set label "life-cycle: start-up" at screen X(16),Y(22) @heading
set label "For multiply/16. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(456),Y(145) @x_label

eval panel(45, 83, 394, 24)
set label "launch to exit" at screen X(45),Y(70) @panel_title
set xrange [0:886025]; set xtics ("0" 0, "500 µs" 500000)
set yrange [0.5:-0.5]; set ytics ('' -1)
set label "jit" at screen X(45),Y(95) @row_name
set label "727 µs" at 7.4678e+05,0 @value
plot \
  data index 0 @bars lc rgb '#d55e00', data index 0 @intervals lc rgb '#1c2128'
@next_panel

eval panel(474, 83, 394, 24)
set label "launch to peak speed" at screen X(474),Y(70) @panel_title
set xrange [0:2.00446e+07]; set xtics ("0" 0, "10 ms" 1e+07, "20 ms" 2e+07)
set yrange [0.5:-0.5]; set ytics ('' -1)
set label "16.9 ms" at 1.6894e+07,0 @value
plot \
  data index 1 @bars lc rgb '#d55e00'
@next_panel
@finish
