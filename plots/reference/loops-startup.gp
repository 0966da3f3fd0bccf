name = 'loops-startup'; width = 900; height = 569; sideways = 1
load 'style.gp'
set label "loops: start-up" at screen X(16),Y(22) @heading
set label "For sum_int/100. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(495),Y(553) @x_label

eval panel(122, 83, 356, 432)
set label "launch to exit" at screen X(122),Y(70) @panel_title
set xrange [0:7.01461e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07, "60 ms" 6e+07)
set yrange [17.5:-0.5]; set ytics ("aot" 0, "pgo" 1, "aot-o3" 2, "aot-native" 3, "pgo-native" 4, "clang-pgo" 5, "jit-nospec" 6, "jit" 7, "jit-safepoint" 8, "hotspot" 9, "hotspot-c1" 10, "hotspot-interp" 11, "hotspot-comp" 12, "v8" 13, "javascript" 14, "go" 15, "cpython" 16, "pypy" 17)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "570 µs" at 5.8712e+05,0 @value
set label "589 µs" at 6.1276e+05,1 @value
set label "580 µs" at 5.9403e+05,2 @value
set label "588 µs" at 6.0427e+05,3 @value
set label "575 µs" at 6.095e+05,4 @value
set label "651 µs" at 6.9377e+05,5 @value
set label "676 µs" at 7.0236e+05,6 @value
set label "655 µs" at 6.664e+05,7 @value
set label "785 µs" at 8.0507e+05,8 @value
set label "26.3 ms" at 2.7813e+07,9 @value
set label "26.0 ms" at 2.9323e+07,10 @value
set label "25.7 ms" at 2.7409e+07,11 @value
set label "54.1 ms" at 5.793e+07,13 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#009e73', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#4a525d', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#56b4e9', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#0072b2', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#cc79a7', data index 5 @intervals lc rgb '#1c2128', \
  data index 6 @bars lc rgb '#e69f00', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#d55e00', data index 7 @intervals lc rgb '#1c2128', \
  data index 8 @bars lc rgb '#997700', data index 8 @intervals lc rgb '#1c2128', \
  data index 9 @bars lc rgb '#882255', data index 9 @intervals lc rgb '#1c2128', \
  data index 10 @bars lc rgb '#999933', data index 10 @intervals lc rgb '#1c2128', \
  data index 11 @bars lc rgb '#117733', data index 11 @intervals lc rgb '#1c2128', \
  data index 12 @bars lc rgb '#004488', data index 12 @intervals lc rgb '#1c2128'
@next_panel

eval panel(512, 83, 356, 432)
set label "launch to peak speed" at screen X(512),Y(70) @panel_title
set xrange [0:6.09659e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07, "60 ms" 6e+07)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "660 µs" at 6.5955e+05,0 @value
set label "3.27 ms" at 3.2653e+06,1 @value
set label "4.35 ms" at 4.3514e+06,2 @value
set label "639 µs" at 6.3945e+05,3 @value
set label "689 µs" at 6.8934e+05,4 @value
set label "1.77 ms" at 1.767e+06,5 @value
set label "14.1 ms" at 1.406e+07,6 @value
set label "31.1 ms" at 3.1127e+07,7 @value
set label "12.5 ms" at 1.2527e+07,8 @value
set label "34.8 ms" at 3.484e+07,9 @value
set label "28.9 ms" at 2.8927e+07,10 @value
set label "22.4 ms" at 2.2403e+07,11 @value
set label "50.3 ms" at 5.0348e+07,13 @value
plot \
  data index 13 @bars lc rgb '#9ba3ad', \
  data index 14 @bars lc rgb '#009e73', \
  data index 15 @bars lc rgb '#4a525d', \
  data index 16 @bars lc rgb '#56b4e9', \
  data index 17 @bars lc rgb '#0072b2', \
  data index 18 @bars lc rgb '#cc79a7', \
  data index 19 @bars lc rgb '#e69f00', \
  data index 20 @bars lc rgb '#d55e00', \
  data index 21 @bars lc rgb '#997700', \
  data index 22 @bars lc rgb '#882255', \
  data index 23 @bars lc rgb '#999933', \
  data index 24 @bars lc rgb '#117733', \
  data index 25 @bars lc rgb '#004488'
@next_panel
@finish
