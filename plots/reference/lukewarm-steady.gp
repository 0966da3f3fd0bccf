name = 'lukewarm-steady'; width = 900; height = 185; sideways = 1
load 'style.gp'
set label "lukewarm: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(484),Y(169) @x_label

eval panel(101, 83, 767, 48)
set label "run/1000" at screen X(101),Y(70) @panel_title
set xrange [0:365.839]; set xtics ("0" 0, "50 ns" 50, "100 ns" 100, "150 ns" 150, "200 ns" 200, "250 ns" 250, "300 ns" 300, "350 ns" 350)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "jit" at screen X(101),Y(95) @row_name
set label "jit:decay=0" at screen X(101),Y(119) @row_name
set label "168 ns" at 336.27,0 @raised_value
set label "44.8 ns" at 68.778,1 @value
plot \
  data index 0 @bars lc rgb '#d55e00', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#332288', data index 1 @intervals lc rgb '#1c2128'
@next_panel
@finish
