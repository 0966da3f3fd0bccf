name = 'matrix-startup'; width = 900; height = 449; sideways = 1
load 'style.gp'
set label "matrix: start-up" at screen X(16),Y(22) @heading
set label "For multiply/3. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(495),Y(433) @x_label

eval panel(122, 83, 356, 312)
set label "launch to exit" at screen X(122),Y(70) @panel_title
set xrange [0:8.00316e+07]; set xtics ("0" 0, "50 ms" 5e+07)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(122),Y(95) @row_name
set label "pgo" at screen X(122),Y(119) @row_name
set label "aot-o3" at screen X(122),Y(143) @row_name
set label "aot-native" at screen X(122),Y(167) @row_name
set label "pgo-native" at screen X(122),Y(191) @row_name
set label "clang-pgo" at screen X(122),Y(215) @row_name
set label "jit-nospec" at screen X(122),Y(239) @row_name
set label "jit" at screen X(122),Y(263) @row_name
set label "pgo-exact" at screen X(122),Y(287) @row_name
set label "hotspot" at screen X(122),Y(311) @row_name
set label "hotspot-c1" at screen X(122),Y(335) @row_name
set label "hotspot-interp" at screen X(122),Y(359) @row_name
set label "v8" at screen X(122),Y(383) @row_name
set label "625 µs" at 6.4273e+05,0 @value
set label "625 µs" at 6.4704e+05,1 @value
set label "624 µs" at 6.4685e+05,2 @value
set label "638 µs" at 6.7137e+05,3 @value
set label "634 µs" at 6.5651e+05,4 @value
set label "679 µs" at 7.0056e+05,5 @value
set label "741 µs" at 7.7438e+05,6 @value
set label "724 µs" at 7.4559e+05,7 @value
set label "635 µs" at 6.6222e+05,8 @value
set label "29.6 ms" at 3.5425e+07,9 @value
set label "28.8 ms" at 3.0365e+07,10 @value
set label "27.7 ms" at 2.966e+07,11 @value
set label "60.3 ms" at 6.6094e+07,12 @value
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

eval panel(512, 83, 356, 312)
set label "launch to peak speed" at screen X(512),Y(70) @panel_title
set xrange [0:6.67008e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07, "60 ms" 6e+07)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "696 µs" at 6.9576e+05,0 @value
set label "700 µs" at 7.0012e+05,1 @value
set label "693 µs" at 6.9284e+05,2 @value
set label "626 µs" at 6.2628e+05,3 @value
set label "664 µs" at 6.6441e+05,4 @value
set label "724 µs" at 7.2382e+05,5 @value
set label "14.0 ms" at 1.4026e+07,6 @value
set label "13.8 ms" at 1.377e+07,7 @value
set label "593 µs" at 5.9345e+05,8 @value
set label "36.8 ms" at 3.679e+07,9 @value
set label "27.8 ms" at 2.7821e+07,10 @value
set label "22.9 ms" at 2.2931e+07,11 @value
set label "55.1 ms" at 5.5084e+07,12 @value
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
