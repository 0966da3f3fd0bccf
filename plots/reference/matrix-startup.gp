name = 'matrix-startup'; width = 900; height = 569; sideways = 1
load 'style.gp'
set label "matrix: start-up" at screen X(16),Y(22) @heading
set label "For multiply/3. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(495),Y(553) @x_label

eval panel(122, 83, 356, 432)
set label "launch to exit" at screen X(122),Y(70) @panel_title
set xrange [0:7.13724e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07, "60 ms" 6e+07)
set yrange [17.5:-0.5]; set ytics ("aot" 0, "pgo" 1, "aot-o3" 2, "aot-native" 3, "pgo-native" 4, "clang-pgo" 5, "jit-nospec" 6, "jit" 7, "pgo-exact" 8, "hotspot" 9, "hotspot-c1" 10, "hotspot-interp" 11, "hotspot-comp" 12, "v8" 13, "javascript" 14, "go" 15, "cpython" 16, "pypy" 17)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "579 µs" at 6.0535e+05,0 @value
set label "592 µs" at 6.3766e+05,1 @value
set label "571 µs" at 5.9045e+05,2 @value
set label "582 µs" at 6.2879e+05,3 @value
set label "570 µs" at 5.9177e+05,4 @value
set label "641 µs" at 6.607e+05,5 @value
set label "656 µs" at 6.8523e+05,6 @value
set label "661 µs" at 6.8711e+05,7 @value
set label "579 µs" at 6.4003e+05,8 @value
set label "29.2 ms" at 4.581e+07,9 @value
set label "26.2 ms" at 2.9604e+07,10 @value
set label "25.5 ms" at 2.5931e+07,11 @value
set label "54.4 ms" at 5.8942e+07,13 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#009e73', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#4a525d', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#56b4e9', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#0072b2', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#cc79a7', data index 5 @intervals lc rgb '#1c2128', \
  data index 6 @bars lc rgb '#e69f00', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#d55e00', data index 7 @intervals lc rgb '#1c2128', \
  data index 8 @bars lc rgb '#ddcc77', data index 8 @intervals lc rgb '#1c2128', \
  data index 9 @bars lc rgb '#882255', data index 9 @intervals lc rgb '#1c2128', \
  data index 10 @bars lc rgb '#999933', data index 10 @intervals lc rgb '#1c2128', \
  data index 11 @bars lc rgb '#117733', data index 11 @intervals lc rgb '#1c2128', \
  data index 12 @bars lc rgb '#004488', data index 12 @intervals lc rgb '#1c2128'
@next_panel

eval panel(512, 83, 356, 432)
set label "launch to peak speed" at screen X(512),Y(70) @panel_title
set xrange [0:6.25756e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07, "60 ms" 6e+07)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "751 µs" at 7.5091e+05,0 @value
set label "641 µs" at 6.4148e+05,1 @value
set label "617 µs" at 6.1731e+05,2 @value
set label "660 µs" at 6.5973e+05,3 @value
set label "600 µs" at 5.9974e+05,4 @value
set label "751 µs" at 7.5141e+05,5 @value
set label "14.4 ms" at 1.4363e+07,6 @value
set label "14.6 ms" at 1.4557e+07,7 @value
set label "742 µs" at 7.4159e+05,8 @value
set label "33.7 ms" at 3.3675e+07,9 @value
set label "26.9 ms" at 2.6888e+07,10 @value
set label "22.0 ms" at 2.1997e+07,11 @value
set label "51.7 ms" at 5.1678e+07,13 @value
plot \
  data index 13 @bars lc rgb '#9ba3ad', \
  data index 14 @bars lc rgb '#009e73', \
  data index 15 @bars lc rgb '#4a525d', \
  data index 16 @bars lc rgb '#56b4e9', \
  data index 17 @bars lc rgb '#0072b2', \
  data index 18 @bars lc rgb '#cc79a7', \
  data index 19 @bars lc rgb '#e69f00', \
  data index 20 @bars lc rgb '#d55e00', \
  data index 21 @bars lc rgb '#ddcc77', \
  data index 22 @bars lc rgb '#882255', \
  data index 23 @bars lc rgb '#999933', \
  data index 24 @bars lc rgb '#117733', \
  data index 25 @bars lc rgb '#004488'
@next_panel
@finish
