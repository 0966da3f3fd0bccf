name = 'field-or-local-steady'; width = 900; height = 425; sideways = 1
load 'style.gp'
set label "field-or-local: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(495),Y(409) @x_label

eval panel(122, 83, 356, 288)
set label "field/10000" at screen X(122),Y(70) @panel_title
set xrange [0:141081]; set xtics ("0" 0, "50 µs" 50000, "100 µs" 100000)
set yrange [11.5:-0.5]; set ytics ("jit-interp" 0, "jit-quick" 1, "jit" 2, "hotspot" 3, "hotspot-c1" 4, "hotspot-interp" 5, "hotspot-comp" 6, "v8" 7, "javascript" 8, "go" 9, "cpython" 10, "pypy" 11)
set label "skipped" at 0,6 @value
set label "skipped" at 0,8 @value
set label "skipped" at 0,9 @value
set label "skipped" at 0,10 @value
set label "skipped" at 0,11 @value
set label "44.7 µs" at 45304,0 @value
set label "2.32 µs" at 2389,1 @value
set label "131 ns" at 182.85,2 @value
set label "2.31 µs" at 2379.7,3 @value
set label "3.08 µs" at 3203.8,4 @value
set label "110 µs" at 1.1651e+05,5 @value
set label "1.13 µs" at 1165.7,7 @value
plot \
  data index 0 @bars lc rgb '#ee99aa', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#004488', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#d55e00', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#882255', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#999933', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#117733', data index 5 @intervals lc rgb '#1c2128', \
  data index 6 @bars lc rgb '#004488', data index 6 @intervals lc rgb '#1c2128'
@next_panel

eval panel(512, 83, 356, 288)
set label "local/10000" at screen X(512),Y(70) @panel_title
set xrange [0:106639]; set xtics ("0" 0, "50 µs" 50000, "100 µs" 100000)
set yrange [11.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,6 @value
set label "skipped" at 0,8 @value
set label "skipped" at 0,9 @value
set label "skipped" at 0,10 @value
set label "skipped" at 0,11 @value
set label "30.2 µs" at 30643,0 @value
set label "2.35 µs" at 2386,1 @value
set label "131 ns" at 182.58,2 @value
set label "2.34 µs" at 2379.7,3 @value
set label "3.12 µs" at 3206,4 @value
set label "76.8 µs" at 88067,5 @value
set label "1.14 µs" at 1169.9,7 @value
plot \
  data index 7 @bars lc rgb '#ee99aa', data index 7 @intervals lc rgb '#1c2128', \
  data index 8 @bars lc rgb '#004488', data index 8 @intervals lc rgb '#1c2128', \
  data index 9 @bars lc rgb '#d55e00', data index 9 @intervals lc rgb '#1c2128', \
  data index 10 @bars lc rgb '#882255', data index 10 @intervals lc rgb '#1c2128', \
  data index 11 @bars lc rgb '#999933', data index 11 @intervals lc rgb '#1c2128', \
  data index 12 @bars lc rgb '#117733', data index 12 @intervals lc rgb '#1c2128', \
  data index 13 @bars lc rgb '#004488', data index 13 @intervals lc rgb '#1c2128'
@next_panel
@finish
