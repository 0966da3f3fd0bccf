name = 'empty-startup'; width = 900; height = 689; sideways = 1
load 'style.gp'
set label "empty: start-up" at screen X(16),Y(22) @heading
set label "For run/1. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(495),Y(673) @x_label

eval panel(122, 83, 356, 552)
set label "launch to exit" at screen X(122),Y(70) @panel_title
set xrange [0:9.84159e+07]; set xtics ("0" 0, "50 ms" 5e+07)
set yrange [22.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(122),Y(95) @row_name
set label "pgo" at screen X(122),Y(119) @row_name
set label "aot-o3" at screen X(122),Y(143) @row_name
set label "aot-native" at screen X(122),Y(167) @row_name
set label "pgo-native" at screen X(122),Y(191) @row_name
set label "clang-pgo" at screen X(122),Y(215) @row_name
set label "jit-nospec" at screen X(122),Y(239) @row_name
set label "jit" at screen X(122),Y(263) @row_name
set label "pgo-exact" at screen X(122),Y(287) @row_name
set label "pgo-flags" at screen X(122),Y(311) @row_name
set label "jit-interp" at screen X(122),Y(335) @row_name
set label "jit-quick" at screen X(122),Y(359) @row_name
set label "jit-eager" at screen X(122),Y(383) @row_name
set label "jit-cached" at screen X(122),Y(407) @row_name
set label "jit-safepoint" at screen X(122),Y(431) @row_name
set label "hotspot" at screen X(122),Y(455) @row_name
set label "hotspot-c1" at screen X(122),Y(479) @row_name
set label "hotspot-interp" at screen X(122),Y(503) @row_name
set label "v8" at screen X(122),Y(527) @row_name
set label "javascript" at screen X(122),Y(551) @row_name
set label "go" at screen X(122),Y(575) @row_name
set label "cpython" at screen X(122),Y(599) @row_name
set label "pypy" at screen X(122),Y(623) @row_name
set label "753 µs" at 8.6943e+05,0 @value
set label "696 µs" at 7.215e+05,1 @value
set label "641 µs" at 7.0633e+05,2 @value
set label "641 µs" at 6.742e+05,3 @value
set label "705 µs" at 8.1251e+05,4 @value
set label "767 µs" at 9.1058e+05,5 @value
set label "794 µs" at 9.3146e+05,6 @value
set label "763 µs" at 8.0538e+05,7 @value
set label "696 µs" at 8.0564e+05,8 @value
set label "669 µs" at 7.9623e+05,9 @value
set label "745 µs" at 7.7435e+05,10 @value
set label "806 µs" at 9.3484e+05,11 @value
set label "7.46 ms" at 8.953e+06,12 @value
set label "759 µs" at 8.0425e+05,13 @value
set label "886 µs" at 9.6112e+05,14 @value
set label "34.5 ms" at 5.5407e+07,15 @value
set label "30.4 ms" at 4.454e+07,16 @value
set label "29.5 ms" at 3.3887e+07,17 @value
set label "62.4 ms" at 7.4532e+07,18 @value
set label "61.0 ms" at 8.1276e+07,19 @value
set label "1.07 ms" at 1.1846e+06,20 @value
set label "7.64 ms" at 9.7059e+06,21 @value
set label "22.2 ms" at 2.7041e+07,22 @value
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

eval panel(512, 83, 356, 552)
set label "launch to peak speed" at screen X(512),Y(70) @panel_title
set xrange [0:6.75223e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07, "60 ms" 6e+07)
set yrange [22.5:-0.5]; set ytics ('' -1)
set label "1.01 ms" at 1.0056e+06,0 @value
set label "698 µs" at 6.9838e+05,1 @value
set label "746 µs" at 7.4616e+05,2 @value
set label "703 µs" at 7.0317e+05,3 @value
set label "822 µs" at 8.2205e+05,4 @value
set label "829 µs" at 8.2862e+05,5 @value
set label "6.20 ms" at 6.1994e+06,6 @value
set label "10.1 ms" at 1.0138e+07,7 @value
set label "799 µs" at 7.9927e+05,8 @value
set label "708 µs" at 7.0846e+05,9 @value
set label "819 µs" at 8.1902e+05,10 @value
set label "8.29 ms" at 8.2868e+06,11 @value
set label "6.73 ms" at 6.7314e+06,12 @value
set label "11.1 ms" at 1.1054e+07,13 @value
set label "6.83 ms" at 6.829e+06,14 @value
set label "30.6 ms" at 3.0595e+07,15 @value
set label "27.2 ms" at 2.7172e+07,16 @value
set label "23.6 ms" at 2.3642e+07,17 @value
set label "55.8 ms" at 5.5763e+07,18 @value
set label "52.8 ms" at 5.2828e+07,19 @value
set label "1.10 ms" at 1.1045e+06,20 @value
set label "5.87 ms" at 5.8657e+06,21 @value
set label "22.3 ms" at 2.2298e+07,22 @value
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
