name = 'osr-startup'; width = 900; height = 185; sideways = 1
load 'style.gp'
set label "osr: start-up" at screen X(16),Y(22) @heading
set label "For scalar/100000000. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(478),Y(169) @x_label

eval panel(87, 83, 374, 48)
set label "launch to exit" at screen X(87),Y(70) @panel_title
set xrange [0:1.00135e+09]; set xtics ("0" 0, "500 ms" 5e+08, "1 s" 1e+09)
set yrange [1.5:-0.5]; set ytics ("jit" 0, "jit:osr=0" 1)
set label "68.4 ms" at 7.8237e+07,0 @value
set label "591 ms" at 8.3513e+08,1 @value
plot \
  data index 0 @bars lc rgb '#d55e00', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#332288', data index 1 @intervals lc rgb '#1c2128'
@next_panel

eval panel(494, 83, 374, 48)
set label "launch to peak speed" at screen X(494),Y(70) @panel_title
set xrange [0:1.96605e+09]; set xtics ("0" 0, "500 ms" 5e+08, "1 s" 1e+09, "1.5 s" 1.5e+09)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "804 µs" at 8.0369e+05,0 @value
set label "1.64 s" at 1.6397e+09,1 @value
plot \
  data index 2 @bars lc rgb '#d55e00', \
  data index 3 @bars lc rgb '#332288'
@next_panel
@finish
