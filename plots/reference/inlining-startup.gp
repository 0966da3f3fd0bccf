name = 'inlining-startup'; width = 900; height = 185; sideways = 1
load 'style.gp'
set label "inlining: start-up" at screen X(16),Y(22) @heading
set label "For accessors/1000. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(488),Y(169) @x_label

eval panel(108, 83, 363, 48)
set label "launch to exit" at screen X(108),Y(70) @panel_title
set xrange [0:900010]; set xtics ("0" 0, "500 µs" 500000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "jit:inline=0" at screen X(108),Y(95) @row_name
set label "jit" at screen X(108),Y(119) @row_name
set label "718 µs" at 7.4629e+05,0 @value
set label "701 µs" at 7.1482e+05,1 @value
plot \
  data index 0 @bars lc rgb '#332288', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#d55e00', data index 1 @intervals lc rgb '#1c2128'
@next_panel

eval panel(505, 83, 363, 48)
set label "launch to peak speed" at screen X(505),Y(70) @panel_title
set xrange [0:1.42312e+07]; set xtics ("0" 0, "5 ms" 5e+06, "10 ms" 1e+07)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "11.2 ms" at 1.1218e+07,0 @value
set label "11.8 ms" at 1.1801e+07,1 @value
plot \
  data index 2 @bars lc rgb '#332288', \
  data index 3 @bars lc rgb '#d55e00'
@next_panel
@finish
