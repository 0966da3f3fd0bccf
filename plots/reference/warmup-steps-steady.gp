name = 'warmup-steps-steady'; width = 900; height = 281; sideways = 1
load 'style.gp'
set label "warmup-steps: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(495),Y(265) @x_label

eval panel(122, 83, 746, 144)
set label "inner_sum/1000" at screen X(122),Y(70) @panel_title
set xrange [0:86797.9]; set xtics ("0" 0, "20 µs" 20000, "40 µs" 40000, "60 µs" 60000, "80 µs" 80000)
set yrange [5.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(122),Y(95) @row_name
set label "jit" at screen X(122),Y(119) @row_name
set label "hotspot" at screen X(122),Y(143) @row_name
set label "hotspot-c1" at screen X(122),Y(167) @row_name
set label "hotspot-interp" at screen X(122),Y(191) @row_name
set label "v8" at screen X(122),Y(215) @row_name
set label "no-work" at 0,1 @value
set label "no-work" at 0,5 @value
set label "261 ns" at 267.38,0 @value
set label "262 ns" at 265.83,2 @value
set label "1.57 µs" at 1617.3,3 @value
set label "75.9 µs" at 79584,4 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#882255', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#999933', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#117733', data index 3 @intervals lc rgb '#1c2128'
@next_panel
@finish
