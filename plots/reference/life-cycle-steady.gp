name = 'life-cycle-steady'; width = 900; height = 161; sideways = 1
load 'style.gp'
set label "life-cycle: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(456),Y(145) @x_label

eval panel(45, 83, 823, 24)
set label "multiply/16" at screen X(45),Y(70) @panel_title
set xrange [0:149.864]; set xtics ("0" 0, "20 ns" 20, "40 ns" 40, "60 ns" 60, "80 ns" 80, "100 ns" 100, "120 ns" 120, "140 ns" 140)
set yrange [0.5:-0.5]; set ytics ('' -1)
set label "jit" at screen X(45),Y(95) @row_name
set label "133 ns" at 138.57,0 @value
plot \
  data index 0 @bars lc rgb '#d55e00', data index 0 @intervals lc rgb '#1c2128'
@next_panel
@finish
