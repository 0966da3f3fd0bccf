name = 'warmup-steps-steady'; width = 900; height = 401; sideways = 1
load 'style.gp'
set label "warmup-steps: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(495),Y(385) @x_label

eval panel(122, 83, 746, 264)
set label "inner_sum/1000" at screen X(122),Y(70) @panel_title
set xrange [0:79749.8]; set xtics ("0" 0, "10 µs" 10000, "20 µs" 20000, "30 µs" 30000, "40 µs" 40000, "50 µs" 50000, "60 µs" 60000, "70 µs" 70000)
set yrange [10.5:-0.5]; set ytics ("aot" 0, "jit" 1, "hotspot" 2, "hotspot-c1" 3, "hotspot-interp" 4, "hotspot-comp" 5, "v8" 6, "javascript" 7, "go" 8, "cpython" 9, "pypy" 10)
set label "no-work" at 0,1 @value
set label "skipped" at 0,5 @value
set label "no-work" at 0,6 @value
set label "skipped" at 0,7 @value
set label "skipped" at 0,8 @value
set label "skipped" at 0,9 @value
set label "skipped" at 0,10 @value
set label "251 ns" at 256.08,0 @value
set label "247 ns" at 249.87,2 @value
set label "1.49 µs" at 1531.6,3 @value
set label "72.9 µs" at 73122,4 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#882255', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#999933', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#117733', data index 3 @intervals lc rgb '#1c2128'
@next_panel
@finish
