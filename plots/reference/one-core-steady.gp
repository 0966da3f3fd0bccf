name = 'one-core-steady'; width = 900; height = 185; sideways = 1
load 'style.gp'
set label "one-core: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(481),Y(169) @x_label

eval panel(94, 83, 774, 48)
set label "every_function/1" at screen X(94),Y(70) @panel_title
set xrange [0:284.235]; set xtics ("0" 0, "50 ns" 50, "100 ns" 100, "150 ns" 150, "200 ns" 200, "250 ns" 250)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "jit" at screen X(94),Y(95) @row_name
set label "jit:cpus=1" at screen X(94),Y(119) @row_name
set label "258 ns" at 261.47,0 @value
set label "257 ns" at 258.99,1 @value
plot \
  data index 0 @bars lc rgb '#d55e00', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#332288', data index 1 @intervals lc rgb '#1c2128'
@next_panel
@finish
