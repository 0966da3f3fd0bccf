name = 'leibniz-startup'; width = 900; height = 545; sideways = 1
load 'style.gp'
set label "leibniz: start-up" at screen X(16),Y(22) @heading
set label "For scalar/1000. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(495),Y(529) @x_label

eval panel(122, 83, 356, 408)
set label "launch to exit" at screen X(122),Y(70) @panel_title
set xrange [0:6.90634e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07, "60 ms" 6e+07)
set yrange [16.5:-0.5]; set ytics ("aot" 0, "pgo" 1, "aot-o3" 2, "aot-native" 3, "pgo-native" 4, "clang-pgo" 5, "jit-nospec" 6, "jit" 7, "hotspot" 8, "hotspot-c1" 9, "hotspot-interp" 10, "hotspot-comp" 11, "v8" 12, "javascript" 13, "go" 14, "cpython" 15, "pypy" 16)
set label "skipped" at 0,11 @value
set label "564 µs" at 5.8144e+05,0 @value
set label "570 µs" at 5.8832e+05,1 @value
set label "573 µs" at 5.8898e+05,2 @value
set label "570 µs" at 5.9618e+05,3 @value
set label "576 µs" at 5.9762e+05,4 @value
set label "612 µs" at 6.3344e+05,5 @value
set label "654 µs" at 6.6682e+05,6 @value
set label "636 µs" at 6.5324e+05,7 @value
set label "26.4 ms" at 2.8548e+07,8 @value
set label "25.7 ms" at 2.6379e+07,9 @value
set label "24.6 ms" at 2.7793e+07,10 @value
set label "52.4 ms" at 5.7035e+07,12 @value
set label "48.8 ms" at 5.2676e+07,13 @value
set label "883 µs" at 9.3093e+05,14 @value
set label "6.67 ms" at 6.9049e+06,15 @value
set label "21.1 ms" at 2.2211e+07,16 @value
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
  data index 11 @bars lc rgb '#004488', data index 11 @intervals lc rgb '#1c2128', \
  data index 12 @bars lc rgb '#6699cc', data index 12 @intervals lc rgb '#1c2128', \
  data index 13 @bars lc rgb '#44aa99', data index 13 @intervals lc rgb '#1c2128', \
  data index 14 @bars lc rgb '#332288', data index 14 @intervals lc rgb '#1c2128', \
  data index 15 @bars lc rgb '#661100', data index 15 @intervals lc rgb '#1c2128'
@next_panel

eval panel(512, 83, 356, 408)
set label "launch to peak speed" at screen X(512),Y(70) @panel_title
set xrange [0:5.97425e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07)
set yrange [16.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,11 @value
set label "672 µs" at 6.7161e+05,0 @value
set label "613 µs" at 6.133e+05,1 @value
set label "630 µs" at 6.296e+05,2 @value
set label "547 µs" at 5.474e+05,3 @value
set label "675 µs" at 6.7477e+05,4 @value
set label "623 µs" at 6.2333e+05,5 @value
set label "12.4 ms" at 1.2352e+07,6 @value
set label "11.6 ms" at 1.161e+07,7 @value
set label "27.4 ms" at 2.7441e+07,8 @value
set label "23.2 ms" at 2.3198e+07,9 @value
set label "38.0 ms" at 3.7978e+07,10 @value
set label "49.3 ms" at 4.9338e+07,12 @value
set label "47.5 ms" at 4.7538e+07,13 @value
set label "881 µs" at 8.8119e+05,14 @value
set label "5.34 ms" at 5.3388e+06,15 @value
set label "24.1 ms" at 2.4066e+07,16 @value
plot \
  data index 16 @bars lc rgb '#9ba3ad', \
  data index 17 @bars lc rgb '#009e73', \
  data index 18 @bars lc rgb '#4a525d', \
  data index 19 @bars lc rgb '#56b4e9', \
  data index 20 @bars lc rgb '#0072b2', \
  data index 21 @bars lc rgb '#cc79a7', \
  data index 22 @bars lc rgb '#e69f00', \
  data index 23 @bars lc rgb '#d55e00', \
  data index 24 @bars lc rgb '#882255', \
  data index 25 @bars lc rgb '#999933', \
  data index 26 @bars lc rgb '#117733', \
  data index 27 @bars lc rgb '#004488', \
  data index 28 @bars lc rgb '#6699cc', \
  data index 29 @bars lc rgb '#44aa99', \
  data index 30 @bars lc rgb '#332288', \
  data index 31 @bars lc rgb '#661100'
@next_panel
@finish
