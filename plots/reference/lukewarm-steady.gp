name = 'lukewarm-steady'; width = 900; height = 185; sideways = 1
load 'style.gp'
set label "lukewarm: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(484),Y(169) @x_label

eval panel(101, 83, 767, 48)
set label "run/1000" at screen X(101),Y(70) @panel_title
set xrange [0:142.734]; set xtics ("0" 0, "20 ns" 20, "40 ns" 40, "60 ns" 60, "80 ns" 80, "100 ns" 100, "120 ns" 120, "140 ns" 140)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "jit" at screen X(101),Y(95) @row_name
set label "jit:decay=0" at screen X(101),Y(119) @row_name
set label "122 ns" at 131.2,0 @value
set label "37.1 ns" at 39.31,1 @value
plot \
  data index 0 @bars lc rgb '#d55e00', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#332288', data index 1 @intervals lc rgb '#1c2128'
@next_panel
@finish
