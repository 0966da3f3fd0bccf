name = 'empty-startup'; width = 900; height = 713; sideways = 1
load 'style.gp'
set label "empty: start-up" at screen X(16),Y(22) @heading
set label "For run/1. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(495),Y(697) @x_label

eval panel(122, 83, 356, 576)
set label "launch to exit" at screen X(122),Y(70) @panel_title
set xrange [0:6.70939e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07, "60 ms" 6e+07)
set yrange [23.5:-0.5]; set ytics ("aot" 0, "pgo" 1, "aot-o3" 2, "aot-native" 3, "pgo-native" 4, "clang-pgo" 5, "jit-nospec" 6, "jit" 7, "pgo-exact" 8, "pgo-flags" 9, "jit-interp" 10, "jit-quick" 11, "jit-eager" 12, "jit-cached" 13, "jit-safepoint" 14, "hotspot" 15, "hotspot-c1" 16, "hotspot-interp" 17, "hotspot-comp" 18, "v8" 19, "javascript" 20, "go" 21, "cpython" 22, "pypy" 23)
set label "skipped" at 0,18 @value
set label "588 µs" at 6.4131e+05,0 @value
set label "554 µs" at 5.6215e+05,1 @value
set label "552 µs" at 5.7096e+05,2 @value
set label "569 µs" at 5.9041e+05,3 @value
set label "578 µs" at 6.0861e+05,4 @value
set label "632 µs" at 6.6532e+05,5 @value
set label "660 µs" at 6.8386e+05,6 @value
set label "659 µs" at 6.7718e+05,7 @value
set label "565 µs" at 5.8791e+05,8 @value
set label "566 µs" at 5.8346e+05,9 @value
set label "654 µs" at 6.8599e+05,10 @value
set label "659 µs" at 6.8324e+05,11 @value
set label "8.29 ms" at 8.803e+06,12 @value
set label "670 µs" at 6.8626e+05,13 @value
set label "768 µs" at 7.9302e+05,14 @value
set label "27.6 ms" at 3.0534e+07,15 @value
set label "26.6 ms" at 2.9244e+07,16 @value
set label "25.8 ms" at 2.8935e+07,17 @value
set label "55.3 ms" at 5.5409e+07,19 @value
set label "51.0 ms" at 5.1842e+07,20 @value
set label "879 µs" at 9.2309e+05,21 @value
set label "6.74 ms" at 7.7269e+06,22 @value
set label "21.7 ms" at 2.292e+07,23 @value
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
  data index 9 @bars lc rgb '#332288', data index 9 @intervals lc rgb '#1c2128', \
  data index 10 @bars lc rgb '#ee99aa', data index 10 @intervals lc rgb '#1c2128', \
  data index 11 @bars lc rgb '#004488', data index 11 @intervals lc rgb '#1c2128', \
  data index 12 @bars lc rgb '#661100', data index 12 @intervals lc rgb '#1c2128', \
  data index 13 @bars lc rgb '#ddcc77', data index 13 @intervals lc rgb '#1c2128', \
  data index 14 @bars lc rgb '#997700', data index 14 @intervals lc rgb '#1c2128', \
  data index 15 @bars lc rgb '#882255', data index 15 @intervals lc rgb '#1c2128', \
  data index 16 @bars lc rgb '#999933', data index 16 @intervals lc rgb '#1c2128', \
  data index 17 @bars lc rgb '#117733', data index 17 @intervals lc rgb '#1c2128', \
  data index 18 @bars lc rgb '#004488', data index 18 @intervals lc rgb '#1c2128', \
  data index 19 @bars lc rgb '#6699cc', data index 19 @intervals lc rgb '#1c2128', \
  data index 20 @bars lc rgb '#44aa99', data index 20 @intervals lc rgb '#1c2128', \
  data index 21 @bars lc rgb '#332288', data index 21 @intervals lc rgb '#1c2128', \
  data index 22 @bars lc rgb '#661100', data index 22 @intervals lc rgb '#1c2128'
@next_panel

eval panel(512, 83, 356, 576)
set label "launch to peak speed" at screen X(512),Y(70) @panel_title
set xrange [0:6.38437e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07, "60 ms" 6e+07)
set yrange [23.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,18 @value
set label "722 µs" at 7.2181e+05,0 @value
set label "715 µs" at 7.1516e+05,1 @value
set label "746 µs" at 7.4616e+05,2 @value
set label "685 µs" at 6.854e+05,3 @value
set label "709 µs" at 7.0872e+05,4 @value
set label "751 µs" at 7.5062e+05,5 @value
set label "7.79 ms" at 7.7885e+06,6 @value
set label "7.97 ms" at 7.9693e+06,7 @value
set label "3.78 ms" at 3.7791e+06,8 @value
set label "708 µs" at 7.0833e+05,9 @value
set label "861 µs" at 8.6077e+05,10 @value
set label "7.60 ms" at 7.5957e+06,11 @value
set label "9.99 ms" at 9.9873e+06,12 @value
set label "10.7 ms" at 1.0746e+07,13 @value
set label "25.3 ms" at 2.5311e+07,14 @value
set label "30.4 ms" at 3.0414e+07,15 @value
set label "25.7 ms" at 2.5736e+07,16 @value
set label "22.8 ms" at 2.2845e+07,17 @value
set label "52.7 ms" at 5.2725e+07,19 @value
set label "49.2 ms" at 4.923e+07,20 @value
set label "951 µs" at 9.5131e+05,21 @value
set label "5.69 ms" at 5.6867e+06,22 @value
set label "21.7 ms" at 2.1735e+07,23 @value
plot \
  data index 23 @bars lc rgb '#9ba3ad', \
  data index 24 @bars lc rgb '#009e73', \
  data index 25 @bars lc rgb '#4a525d', \
  data index 26 @bars lc rgb '#56b4e9', \
  data index 27 @bars lc rgb '#0072b2', \
  data index 28 @bars lc rgb '#cc79a7', \
  data index 29 @bars lc rgb '#e69f00', \
  data index 30 @bars lc rgb '#d55e00', \
  data index 31 @bars lc rgb '#ddcc77', \
  data index 32 @bars lc rgb '#332288', \
  data index 33 @bars lc rgb '#ee99aa', \
  data index 34 @bars lc rgb '#004488', \
  data index 35 @bars lc rgb '#661100', \
  data index 36 @bars lc rgb '#ddcc77', \
  data index 37 @bars lc rgb '#997700', \
  data index 38 @bars lc rgb '#882255', \
  data index 39 @bars lc rgb '#999933', \
  data index 40 @bars lc rgb '#117733', \
  data index 41 @bars lc rgb '#004488', \
  data index 42 @bars lc rgb '#6699cc', \
  data index 43 @bars lc rgb '#44aa99', \
  data index 44 @bars lc rgb '#332288', \
  data index 45 @bars lc rgb '#661100'
@next_panel
@finish
