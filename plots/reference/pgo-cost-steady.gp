name = 'pgo-cost-steady'; width = 900; height = 233; sideways = 1
load 'style.gp'
set label "pgo-cost: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(478),Y(217) @x_label

eval panel(87, 83, 781, 96)
set label "multiply/16" at screen X(87),Y(70) @panel_title
set xrange [0:1312.96]; set xtics ("0" 0, "200 ns" 200, "400 ns" 400, "600 ns" 600, "800 ns" 800, "1 µs" 1000, "1.2 µs" 1200)
set yrange [3.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(87),Y(95) @row_name
set label "pgo" at screen X(87),Y(119) @row_name
set label "clang-pgo" at screen X(87),Y(143) @row_name
set label "jit" at screen X(87),Y(167) @row_name
set label "1.10 µs" at 1111.1,0 @value
set label "900 ns" at 933.21,1 @value
set label "1.20 µs" at 1208.7,2 @value
set label "138 ns" at 142.62,3 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#009e73', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#cc79a7', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#d55e00', data index 3 @intervals lc rgb '#1c2128'
@next_panel
@finish
