name = 'strings-startup'; width = 900; height = 545; sideways = 1
load 'style.gp'
set label "strings: start-up" at screen X(16),Y(22) @heading
set label "For concat/100. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(495),Y(529) @x_label

eval panel(122, 83, 356, 408)
set label "launch to exit" at screen X(122),Y(70) @panel_title
set xrange [0:7.77759e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07, "60 ms" 6e+07)
set yrange [16.5:-0.5]; set ytics ("aot" 0, "pgo" 1, "aot-o3" 2, "aot-native" 3, "pgo-native" 4, "clang-pgo" 5, "jit-nospec" 6, "jit" 7, "hotspot" 8, "hotspot-c1" 9, "hotspot-interp" 10, "hotspot-comp" 11, "v8" 12, "javascript" 13, "go" 14, "cpython" 15, "pypy" 16)
set label "skipped" at 0,11 @value
set label "skipped" at 0,13 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "556 µs" at 5.6873e+05,0 @value
set label "568 µs" at 5.9376e+05,1 @value
set label "560 µs" at 5.7285e+05,2 @value
set label "559 µs" at 5.7058e+05,3 @value
set label "568 µs" at 5.9198e+05,4 @value
set label "606 µs" at 6.1765e+05,5 @value
set label "656 µs" at 6.7755e+05,6 @value
set label "640 µs" at 6.7732e+05,7 @value
set label "44.4 ms" at 6.3785e+07,8 @value
set label "39.3 ms" at 4.4534e+07,9 @value
set label "38.5 ms" at 4.2262e+07,10 @value
set label "54.1 ms" at 6.4231e+07,12 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#009e73', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#4a525d', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#56b4e9', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#0072b2', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#cc79a7', data index 5 @intervals lc rgb '#1c2128', \
  data index 6 @bars lc rgb '#e69f00', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#d55e00', data index 7 @intervals lc rgb '#1c2128', \
  data index 8 @bars lc rgb '#882255', data index 8 @intervals lc rgb '#1c2128', \
  data index 9 @bars lc rgb '#999933', data index 9 @intervals lc rgb '#1c2128', \
  data index 10 @bars lc rgb '#117733', data index 10 @intervals lc rgb '#1c2128', \
  data index 11 @bars lc rgb '#004488', data index 11 @intervals lc rgb '#1c2128'
@next_panel

eval panel(512, 83, 356, 408)
set label "launch to peak speed" at screen X(512),Y(70) @panel_title
set xrange [0:8.82925e+07]; set xtics ("0" 0, "50 ms" 5e+07)
set yrange [16.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,11 @value
set label "skipped" at 0,13 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "606 µs" at 6.0623e+05,0 @value
set label "589 µs" at 5.8906e+05,1 @value
set label "591 µs" at 5.9083e+05,2 @value
set label "560 µs" at 5.6021e+05,3 @value
set label "595 µs" at 5.9531e+05,4 @value
set label "681 µs" at 6.8057e+05,5 @value
set label "16.8 ms" at 1.6778e+07,6 @value
set label "17.3 ms" at 1.7287e+07,7 @value
set label "72.9 ms" at 7.2916e+07,8 @value
set label "45.8 ms" at 4.5792e+07,9 @value
set label "35.8 ms" at 3.5825e+07,10 @value
set label "54.5 ms" at 5.4538e+07,12 @value
plot \
  data index 12 @bars lc rgb '#9ba3ad', \
  data index 13 @bars lc rgb '#009e73', \
  data index 14 @bars lc rgb '#4a525d', \
  data index 15 @bars lc rgb '#56b4e9', \
  data index 16 @bars lc rgb '#0072b2', \
  data index 17 @bars lc rgb '#cc79a7', \
  data index 18 @bars lc rgb '#e69f00', \
  data index 19 @bars lc rgb '#d55e00', \
  data index 20 @bars lc rgb '#882255', \
  data index 21 @bars lc rgb '#999933', \
  data index 22 @bars lc rgb '#117733', \
  data index 23 @bars lc rgb '#004488'
@next_panel
@finish
