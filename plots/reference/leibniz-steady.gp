name = 'leibniz-steady'; width = 900; height = 737; sideways = 1
load 'style.gp'
set label "leibniz: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(495),Y(721) @x_label

eval panel(122, 83, 356, 272)
set label "scalar/1000" at screen X(122),Y(70) @panel_title
set xrange [0:42182.2]; set xtics ("0" 0, "20 µs" 20000, "40 µs" 40000)
set yrange [15.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(122),Y(92) @row_name
set label "pgo" at screen X(122),Y(108) @row_name
set label "aot-o3" at screen X(122),Y(126) @row_name
set label "aot-native" at screen X(122),Y(142) @row_name
set label "pgo-native" at screen X(122),Y(160) @row_name
set label "clang-pgo" at screen X(122),Y(176) @row_name
set label "jit-nospec" at screen X(122),Y(194) @row_name
set label "jit" at screen X(122),Y(210) @row_name
set label "hotspot" at screen X(122),Y(228) @row_name
set label "hotspot-c1" at screen X(122),Y(244) @row_name
set label "hotspot-interp" at screen X(122),Y(262) @row_name
set label "v8" at screen X(122),Y(278) @row_name
set label "javascript" at screen X(122),Y(296) @row_name
set label "go" at screen X(122),Y(312) @row_name
set label "cpython" at screen X(122),Y(330) @row_name
set label "pypy" at screen X(122),Y(346) @row_name
set label "952 ns" at 969.68,0 @value
set label "967 ns" at 1002.4,1 @value
set label "954 ns" at 986.74,2 @value
set label "950 ns" at 987.25,3 @value
set label "970 ns" at 1004.8,4 @value
set label "596 ns" at 623.33,5 @value
set label "510 ns" at 524.43,6 @value
set label "594 ns" at 613.4,7 @value
set label "957 ns" at 989.52,8 @value
set label "975 ns" at 1003.8,9 @value
set label "12.0 µs" at 12817,10 @value
set label "948 ns" at 989.11,11 @value
set label "951 ns" at 969.49,12 @value
set label "953 ns" at 981.37,13 @value
set label "33.8 µs" at 34836,14 @value
set label "984 ns" at 1000.3,15 @value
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

eval panel(512, 83, 356, 272)
set label "scalar/1000000" at screen X(512),Y(70) @panel_title
set xrange [0:4.3466e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07)
set yrange [15.5:-0.5]; set ytics ('' -1)
set label "979 µs" at 9.9886e+05,0 @value
set label "977 µs" at 9.9854e+05,1 @value
set label "975 µs" at 9.9956e+05,2 @value
set label "966 µs" at 9.8128e+05,3 @value
set label "970 µs" at 9.8797e+05,4 @value
set label "608 µs" at 6.1911e+05,5 @value
set label "538 µs" at 5.4802e+05,6 @value
set label "606 µs" at 6.1325e+05,7 @value
set label "998 µs" at 1.0111e+06,8 @value
set label "980 µs" at 9.8865e+05,9 @value
set label "12.5 ms" at 1.4098e+07,10 @value
set label "973 µs" at 9.8653e+05,11 @value
set label "980 µs" at 1.0022e+06,12 @value
set label "978 µs" at 1.0011e+06,13 @value
set label "35.1 ms" at 3.5896e+07,14 @value
set label "1.52 ms" at 2.1153e+06,15 @value
plot \
  data index 16 @bars lc rgb '#9ba3ad', data index 16 @intervals lc rgb '#1c2128', \
  data index 17 @bars lc rgb '#009e73', data index 17 @intervals lc rgb '#1c2128', \
  data index 18 @bars lc rgb '#4a525d', data index 18 @intervals lc rgb '#1c2128', \
  data index 19 @bars lc rgb '#56b4e9', data index 19 @intervals lc rgb '#1c2128', \
  data index 20 @bars lc rgb '#0072b2', data index 20 @intervals lc rgb '#1c2128', \
  data index 21 @bars lc rgb '#cc79a7', data index 21 @intervals lc rgb '#1c2128', \
  data index 22 @bars lc rgb '#e69f00', data index 22 @intervals lc rgb '#1c2128', \
  data index 23 @bars lc rgb '#d55e00', data index 23 @intervals lc rgb '#1c2128', \
  data index 24 @bars lc rgb '#882255', data index 24 @intervals lc rgb '#1c2128', \
  data index 25 @bars lc rgb '#999933', data index 25 @intervals lc rgb '#1c2128', \
  data index 26 @bars lc rgb '#117733', data index 26 @intervals lc rgb '#1c2128', \
  data index 27 @bars lc rgb '#004488', data index 27 @intervals lc rgb '#1c2128', \
  data index 28 @bars lc rgb '#6699cc', data index 28 @intervals lc rgb '#1c2128', \
  data index 29 @bars lc rgb '#44aa99', data index 29 @intervals lc rgb '#1c2128', \
  data index 30 @bars lc rgb '#332288', data index 30 @intervals lc rgb '#1c2128', \
  data index 31 @bars lc rgb '#661100', data index 31 @intervals lc rgb '#1c2128'
@next_panel

eval panel(122, 411, 356, 272)
set label "vector/1000" at screen X(122),Y(398) @panel_title
set xrange [0:22695.8]; set xtics ("0" 0, "10 µs" 10000, "20 µs" 20000)
set yrange [15.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(122),Y(420) @row_name
set label "pgo" at screen X(122),Y(436) @row_name
set label "aot-o3" at screen X(122),Y(454) @row_name
set label "aot-native" at screen X(122),Y(470) @row_name
set label "pgo-native" at screen X(122),Y(488) @row_name
set label "clang-pgo" at screen X(122),Y(504) @row_name
set label "jit-nospec" at screen X(122),Y(522) @row_name
set label "jit" at screen X(122),Y(538) @row_name
set label "hotspot" at screen X(122),Y(556) @row_name
set label "hotspot-c1" at screen X(122),Y(572) @row_name
set label "hotspot-interp" at screen X(122),Y(590) @row_name
set label "v8" at screen X(122),Y(606) @row_name
set label "javascript" at screen X(122),Y(624) @row_name
set label "go" at screen X(122),Y(640) @row_name
set label "cpython" at screen X(122),Y(658) @row_name
set label "pypy" at screen X(122),Y(674) @row_name
set label "729 ns" at 741.65,0 @value
set label "494 ns" at 506.78,1 @value
set label "727 ns" at 754.1,2 @value
set label "239 ns" at 243.73,3 @value
set label "239 ns" at 243.6,4 @value
set label "239 ns" at 245.63,5 @value
set label "239 ns" at 242.72,6 @value
set label "238 ns" at 246.82,7 @value
set label "243 ns" at 251.17,8 @value
set label "965 ns" at 992.14,9 @value
set label "8.08 µs" at 8456.9,10 @value
set label "480 ns" at 488.6,11 @value
set label "952 ns" at 978.67,12 @value
set label "959 ns" at 979.2,13 @value
set label "18.2 µs" at 18743,14 @value
set label "976 ns" at 999.14,15 @value
plot \
  data index 32 @bars lc rgb '#9ba3ad', data index 32 @intervals lc rgb '#1c2128', \
  data index 33 @bars lc rgb '#009e73', data index 33 @intervals lc rgb '#1c2128', \
  data index 34 @bars lc rgb '#4a525d', data index 34 @intervals lc rgb '#1c2128', \
  data index 35 @bars lc rgb '#56b4e9', data index 35 @intervals lc rgb '#1c2128', \
  data index 36 @bars lc rgb '#0072b2', data index 36 @intervals lc rgb '#1c2128', \
  data index 37 @bars lc rgb '#cc79a7', data index 37 @intervals lc rgb '#1c2128', \
  data index 38 @bars lc rgb '#e69f00', data index 38 @intervals lc rgb '#1c2128', \
  data index 39 @bars lc rgb '#d55e00', data index 39 @intervals lc rgb '#1c2128', \
  data index 40 @bars lc rgb '#882255', data index 40 @intervals lc rgb '#1c2128', \
  data index 41 @bars lc rgb '#999933', data index 41 @intervals lc rgb '#1c2128', \
  data index 42 @bars lc rgb '#117733', data index 42 @intervals lc rgb '#1c2128', \
  data index 43 @bars lc rgb '#004488', data index 43 @intervals lc rgb '#1c2128', \
  data index 44 @bars lc rgb '#6699cc', data index 44 @intervals lc rgb '#1c2128', \
  data index 45 @bars lc rgb '#44aa99', data index 45 @intervals lc rgb '#1c2128', \
  data index 46 @bars lc rgb '#332288', data index 46 @intervals lc rgb '#1c2128', \
  data index 47 @bars lc rgb '#661100', data index 47 @intervals lc rgb '#1c2128'
@next_panel

eval panel(512, 411, 356, 272)
set label "vector/1000000" at screen X(512),Y(398) @panel_title
set xrange [0:2.20797e+07]; set xtics ("0" 0, "10 ms" 1e+07, "20 ms" 2e+07)
set yrange [15.5:-0.5]; set ytics ('' -1)
set label "724 µs" at 7.3247e+05,0 @value
set label "480 µs" at 4.899e+05,1 @value
set label "719 µs" at 7.2721e+05,2 @value
set label "241 µs" at 2.4665e+05,3 @value
set label "241 µs" at 2.4888e+05,4 @value
set label "243 µs" at 2.4879e+05,5 @value
set label "243 µs" at 2.4868e+05,6 @value
set label "242 µs" at 2.4523e+05,7 @value
set label "239 µs" at 2.4835e+05,8 @value
set label "958 µs" at 9.8051e+05,9 @value
set label "7.79 ms" at 8.1058e+06,10 @value
set label "484 µs" at 4.8949e+05,11 @value
set label "969 µs" at 9.8153e+05,12 @value
set label "965 µs" at 9.8398e+05,13 @value
set label "18.1 ms" at 1.8234e+07,14 @value
set label "974 µs" at 9.8266e+05,15 @value
plot \
  data index 48 @bars lc rgb '#9ba3ad', data index 48 @intervals lc rgb '#1c2128', \
  data index 49 @bars lc rgb '#009e73', data index 49 @intervals lc rgb '#1c2128', \
  data index 50 @bars lc rgb '#4a525d', data index 50 @intervals lc rgb '#1c2128', \
  data index 51 @bars lc rgb '#56b4e9', data index 51 @intervals lc rgb '#1c2128', \
  data index 52 @bars lc rgb '#0072b2', data index 52 @intervals lc rgb '#1c2128', \
  data index 53 @bars lc rgb '#cc79a7', data index 53 @intervals lc rgb '#1c2128', \
  data index 54 @bars lc rgb '#e69f00', data index 54 @intervals lc rgb '#1c2128', \
  data index 55 @bars lc rgb '#d55e00', data index 55 @intervals lc rgb '#1c2128', \
  data index 56 @bars lc rgb '#882255', data index 56 @intervals lc rgb '#1c2128', \
  data index 57 @bars lc rgb '#999933', data index 57 @intervals lc rgb '#1c2128', \
  data index 58 @bars lc rgb '#117733', data index 58 @intervals lc rgb '#1c2128', \
  data index 59 @bars lc rgb '#004488', data index 59 @intervals lc rgb '#1c2128', \
  data index 60 @bars lc rgb '#6699cc', data index 60 @intervals lc rgb '#1c2128', \
  data index 61 @bars lc rgb '#44aa99', data index 61 @intervals lc rgb '#1c2128', \
  data index 62 @bars lc rgb '#332288', data index 62 @intervals lc rgb '#1c2128', \
  data index 63 @bars lc rgb '#661100', data index 63 @intervals lc rgb '#1c2128'
@next_panel
@finish
