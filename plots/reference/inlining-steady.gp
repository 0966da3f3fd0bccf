name = 'inlining-steady'; width = 900; height = 185; sideways = 1
load 'style.gp'
set label "inlining: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(488),Y(169) @x_label

eval panel(108, 83, 231, 48)
set label "accessors/1000" at screen X(108),Y(70) @panel_title
set xrange [0:2114.75]; set xtics ("0" 0, "1 µs" 1000, "2 µs" 2000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "jit:inline=0" at screen X(108),Y(95) @row_name
set label "jit" at screen X(108),Y(119) @row_name
set label "1.52 µs" at 1546.3,0 @value
set label "16.8 ns" at 17.543,1 @value
plot \
  data index 0 @bars lc rgb '#332288', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#d55e00', data index 1 @intervals lc rgb '#1c2128'
@next_panel

eval panel(373, 83, 231, 48)
set label "small_callee/1000" at screen X(373),Y(70) @panel_title
set xrange [0:2131.68]; set xtics ("0" 0, "1 µs" 1000, "2 µs" 2000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "1.52 µs" at 1558.7,0 @value
set label "740 ns" at 756.69,1 @value
plot \
  data index 2 @bars lc rgb '#332288', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#d55e00', data index 3 @intervals lc rgb '#1c2128'
@next_panel

eval panel(637, 83, 231, 48)
set label "large_callee/1000" at screen X(637),Y(70) @panel_title
set xrange [0:270169]; set xtics ("0" 0, "100 µs" 100000, "200 µs" 200000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "192 µs" at 1.9755e+05,0 @value
set label "192 µs" at 1.9602e+05,1 @value
plot \
  data index 4 @bars lc rgb '#332288', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#d55e00', data index 5 @intervals lc rgb '#1c2128'
@next_panel
@finish
