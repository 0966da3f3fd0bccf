name = 'leibniz-startup'; width = 900; height = 521; sideways = 1
load 'style.gp'
set label "leibniz: start-up" at screen X(16),Y(22) @heading
set label "For scalar/1000. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(495),Y(505) @x_label

eval panel(122, 83, 356, 384)
set label "launch to exit" at screen X(122),Y(70) @panel_title
set xrange [0:7.62678e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07, "60 ms" 6e+07)
set yrange [15.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(122),Y(95) @row_name
set label "pgo" at screen X(122),Y(119) @row_name
set label "aot-o3" at screen X(122),Y(143) @row_name
set label "aot-native" at screen X(122),Y(167) @row_name
set label "pgo-native" at screen X(122),Y(191) @row_name
set label "clang-pgo" at screen X(122),Y(215) @row_name
set label "jit-nospec" at screen X(122),Y(239) @row_name
set label "jit" at screen X(122),Y(263) @row_name
set label "hotspot" at screen X(122),Y(287) @row_name
set label "hotspot-c1" at screen X(122),Y(311) @row_name
set label "hotspot-interp" at screen X(122),Y(335) @row_name
set label "v8" at screen X(122),Y(359) @row_name
set label "javascript" at screen X(122),Y(383) @row_name
set label "go" at screen X(122),Y(407) @row_name
set label "cpython" at screen X(122),Y(431) @row_name
set label "pypy" at screen X(122),Y(455) @row_name
set label "678 µs" at 7.7479e+05,0 @value
set label "636 µs" at 6.7129e+05,1 @value
set label "594 µs" at 6.0374e+05,2 @value
set label "603 µs" at 6.2809e+05,3 @value
set label "610 µs" at 6.3972e+05,4 @value
set label "669 µs" at 7.0463e+05,5 @value
set label "697 µs" at 7.2663e+05,6 @value
set label "710 µs" at 7.5156e+05,7 @value
set label "30.9 ms" at 3.9425e+07,8 @value
set label "29.4 ms" at 3.3406e+07,9 @value
set label "27.2 ms" at 3.0556e+07,10 @value
set label "60.7 ms" at 6.2584e+07,11 @value
set label "55.4 ms" at 6.2985e+07,12 @value
set label "934 µs" at 9.8317e+05,13 @value
set label "8.17 ms" at 1.1816e+07,14 @value
set label "22.5 ms" at 2.4332e+07,15 @value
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

eval panel(512, 83, 356, 384)
set label "launch to peak speed" at screen X(512),Y(70) @panel_title
set xrange [0:6.79518e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07, "60 ms" 6e+07)
set yrange [15.5:-0.5]; set ytics ('' -1)
set label "723 µs" at 7.2277e+05,0 @value
set label "698 µs" at 6.9796e+05,1 @value
set label "703 µs" at 7.0294e+05,2 @value
set label "733 µs" at 7.3296e+05,3 @value
set label "722 µs" at 7.2171e+05,4 @value
set label "762 µs" at 7.6165e+05,5 @value
set label "12.5 ms" at 1.2538e+07,6 @value
set label "12.2 ms" at 1.2214e+07,7 @value
set label "35.8 ms" at 3.5805e+07,8 @value
set label "27.1 ms" at 2.7142e+07,9 @value
set label "34.1 ms" at 3.4099e+07,10 @value
set label "56.1 ms" at 5.6118e+07,11 @value
set label "52.1 ms" at 5.2098e+07,12 @value
set label "1.09 ms" at 1.0896e+06,13 @value
set label "5.97 ms" at 5.9708e+06,14 @value
set label "26.2 ms" at 2.6194e+07,15 @value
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
