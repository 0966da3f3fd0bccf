name = 'thresholds-steady'; width = 900; height = 257; sideways = 1
load 'style.gp'
set label "thresholds: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(537),Y(241) @x_label

eval panel(206, 83, 662, 120)
set label "multiply/16" at screen X(206),Y(70) @panel_title
set xrange [0:172.992]; set xtics ("0" 0, "50 ns" 50, "100 ns" 100, "150 ns" 150)
set yrange [4.5:-0.5]; set ytics ('' -1)
set label "jit:opt-threshold=1000" at screen X(206),Y(95) @row_name
set label "jit:opt-threshold=10000" at screen X(206),Y(119) @row_name
set label "jit:opt-threshold=100000" at screen X(206),Y(143) @row_name
set label "jit:opt-threshold=1000000" at screen X(206),Y(167) @row_name
set label "jit:opt-threshold=10000000" at screen X(206),Y(191) @row_name
set label "138 ns" at 143.43,0 @value
set label "121 ns" at 153.5,1 @value
set label "127 ns" at 156.79,2 @value
set label "116 ns" at 146.74,3 @value
set label "120 ns" at 152.78,4 @value
plot \
  data index 0 @bars lc rgb '#332288', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#44aa99', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#882255', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#999933', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#aa4499', data index 4 @intervals lc rgb '#1c2128'
@next_panel
@finish
