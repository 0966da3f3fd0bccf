name = 'strings-steady'; width = 900; height = 601; sideways = 1
load 'style.gp'
set label "strings: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(495),Y(585) @x_label

eval panel(122, 83, 226, 204)
set label "concat/100" at screen X(122),Y(70) @panel_title
set xrange [0:620970]; set xtics ("0" 0, "500 µs" 500000)
set yrange [11.5:-0.5]; set ytics ('' -1)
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
set label "942 ns" at 959.46,0 @value
set label "1.34 µs" at 1515.4,1 @value
set label "990 ns" at 1091.2,2 @value
set label "1.00 µs" at 1167.5,3 @value
set label "929 ns" at 956.63,4 @value
set label "911 ns" at 933.76,5 @value
set label "905 ns" at 989.66,6 @value
set label "891 ns" at 913.39,7 @value
set label "833 ns" at 843.65,8 @value
set label "3.13 µs" at 3592.7,9 @value
set label "390 µs" at 4.5062e+05,10 @value
set label "1.65 µs" at 1688.4,11 @value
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

eval panel(382, 83, 226, 204)
set label "concat/1000" at screen X(382),Y(70) @panel_title
set xrange [0:6.64409e+06]; set xtics ("0" 0, "5 ms" 5e+06)
set yrange [11.5:-0.5]; set ytics ('' -1)
set label "25.2 µs" at 25793,0 @value
set label "37.1 µs" at 37712,1 @value
set label "25.4 µs" at 25843,2 @value
set label "25.5 µs" at 26092,3 @value
set label "25.4 µs" at 25776,4 @value
set label "24.9 µs" at 25308,5 @value
set label "25.6 µs" at 26050,6 @value
set label "25.1 µs" at 25583,7 @value
set label "32.6 µs" at 34948,8 @value
set label "116 µs" at 1.3004e+05,9 @value
set label "4.49 ms" at 4.8214e+06,10 @value
set label "31.7 µs" at 32370,11 @value
plot \
  data index 12 @bars lc rgb '#9ba3ad', data index 12 @intervals lc rgb '#1c2128', \
  data index 13 @bars lc rgb '#009e73', data index 13 @intervals lc rgb '#1c2128', \
  data index 14 @bars lc rgb '#4a525d', data index 14 @intervals lc rgb '#1c2128', \
  data index 15 @bars lc rgb '#56b4e9', data index 15 @intervals lc rgb '#1c2128', \
  data index 16 @bars lc rgb '#0072b2', data index 16 @intervals lc rgb '#1c2128', \
  data index 17 @bars lc rgb '#cc79a7', data index 17 @intervals lc rgb '#1c2128', \
  data index 18 @bars lc rgb '#e69f00', data index 18 @intervals lc rgb '#1c2128', \
  data index 19 @bars lc rgb '#d55e00', data index 19 @intervals lc rgb '#1c2128', \
  data index 20 @bars lc rgb '#882255', data index 20 @intervals lc rgb '#1c2128', \
  data index 21 @bars lc rgb '#999933', data index 21 @intervals lc rgb '#1c2128', \
  data index 22 @bars lc rgb '#117733', data index 22 @intervals lc rgb '#1c2128', \
  data index 23 @bars lc rgb '#004488', data index 23 @intervals lc rgb '#1c2128'
@next_panel

eval panel(642, 83, 226, 204)
set label "concat/10000" at screen X(642),Y(70) @panel_title
set xrange [0:7.17504e+07]; set xtics ("0" 0, "50 ms" 5e+07)
set yrange [11.5:-0.5]; set ytics ('' -1)
set label "1.88 ms" at 1.9159e+06,0 @value
set label "1.94 ms" at 1.9678e+06,1 @value
set label "1.86 ms" at 1.8973e+06,2 @value
set label "1.88 ms" at 1.9374e+06,3 @value
set label "1.88 ms" at 1.9162e+06,4 @value
set label "1.89 ms" at 1.9159e+06,5 @value
set label "1.88 ms" at 1.9192e+06,6 @value
set label "1.87 ms" at 1.8953e+06,7 @value
set label "4.68 ms" at 4.9598e+06,8 @value
set label "6.59 ms" at 6.968e+06,9 @value
set label "49.8 ms" at 5.2067e+07,10 @value
set label "1.94 ms" at 1.9737e+06,11 @value
plot \
  data index 24 @bars lc rgb '#9ba3ad', data index 24 @intervals lc rgb '#1c2128', \
  data index 25 @bars lc rgb '#009e73', data index 25 @intervals lc rgb '#1c2128', \
  data index 26 @bars lc rgb '#4a525d', data index 26 @intervals lc rgb '#1c2128', \
  data index 27 @bars lc rgb '#56b4e9', data index 27 @intervals lc rgb '#1c2128', \
  data index 28 @bars lc rgb '#0072b2', data index 28 @intervals lc rgb '#1c2128', \
  data index 29 @bars lc rgb '#cc79a7', data index 29 @intervals lc rgb '#1c2128', \
  data index 30 @bars lc rgb '#e69f00', data index 30 @intervals lc rgb '#1c2128', \
  data index 31 @bars lc rgb '#d55e00', data index 31 @intervals lc rgb '#1c2128', \
  data index 32 @bars lc rgb '#882255', data index 32 @intervals lc rgb '#1c2128', \
  data index 33 @bars lc rgb '#999933', data index 33 @intervals lc rgb '#1c2128', \
  data index 34 @bars lc rgb '#117733', data index 34 @intervals lc rgb '#1c2128', \
  data index 35 @bars lc rgb '#004488', data index 35 @intervals lc rgb '#1c2128'
@next_panel

eval panel(122, 343, 226, 204)
set label "builder/100" at screen X(122),Y(330) @panel_title
set xrange [0:170604]; set xtics ("0" 0, "100 µs" 100000)
set yrange [11.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(122),Y(352) @row_name
set label "pgo" at screen X(122),Y(368) @row_name
set label "aot-o3" at screen X(122),Y(386) @row_name
set label "aot-native" at screen X(122),Y(402) @row_name
set label "pgo-native" at screen X(122),Y(420) @row_name
set label "clang-pgo" at screen X(122),Y(436) @row_name
set label "jit-nospec" at screen X(122),Y(454) @row_name
set label "jit" at screen X(122),Y(470) @row_name
set label "hotspot" at screen X(122),Y(488) @row_name
set label "hotspot-c1" at screen X(122),Y(504) @row_name
set label "hotspot-interp" at screen X(122),Y(522) @row_name
set label "v8" at screen X(122),Y(538) @row_name
set label "309 ns" at 338.49,0 @value
set label "239 ns" at 240.44,1 @value
set label "289 ns" at 296.64,2 @value
set label "296 ns" at 302.33,3 @value
set label "244 ns" at 266.52,4 @value
set label "222 ns" at 226.76,5 @value
set label "232 ns" at 236.91,6 @value
set label "241 ns" at 249.4,7 @value
set label "297 ns" at 345.15,8 @value
set label "1.13 µs" at 1165.1,9 @value
set label "110 µs" at 1.238e+05,10 @value
set label "388 ns" at 394.14,11 @value
plot \
  data index 36 @bars lc rgb '#9ba3ad', data index 36 @intervals lc rgb '#1c2128', \
  data index 37 @bars lc rgb '#009e73', data index 37 @intervals lc rgb '#1c2128', \
  data index 38 @bars lc rgb '#4a525d', data index 38 @intervals lc rgb '#1c2128', \
  data index 39 @bars lc rgb '#56b4e9', data index 39 @intervals lc rgb '#1c2128', \
  data index 40 @bars lc rgb '#0072b2', data index 40 @intervals lc rgb '#1c2128', \
  data index 41 @bars lc rgb '#cc79a7', data index 41 @intervals lc rgb '#1c2128', \
  data index 42 @bars lc rgb '#e69f00', data index 42 @intervals lc rgb '#1c2128', \
  data index 43 @bars lc rgb '#d55e00', data index 43 @intervals lc rgb '#1c2128', \
  data index 44 @bars lc rgb '#882255', data index 44 @intervals lc rgb '#1c2128', \
  data index 45 @bars lc rgb '#999933', data index 45 @intervals lc rgb '#1c2128', \
  data index 46 @bars lc rgb '#117733', data index 46 @intervals lc rgb '#1c2128', \
  data index 47 @bars lc rgb '#004488', data index 47 @intervals lc rgb '#1c2128'
@next_panel

eval panel(382, 343, 226, 204)
set label "builder/1000" at screen X(382),Y(330) @panel_title
set xrange [0:1.85758e+06]; set xtics ("0" 0, "1 ms" 1e+06)
set yrange [11.5:-0.5]; set ytics ('' -1)
set label "3.74 µs" at 3833.9,0 @value
set label "2.97 µs" at 3024.2,1 @value
set label "3.82 µs" at 3918.2,2 @value
set label "3.81 µs" at 3877.4,3 @value
set label "2.91 µs" at 3055.4,4 @value
set label "3.01 µs" at 3044,5 @value
set label "3.00 µs" at 3084.5,6 @value
set label "3.02 µs" at 3080,7 @value
set label "4.93 µs" at 5261.7,8 @value
set label "14.0 µs" at 14101,9 @value
set label "1.32 ms" at 1.348e+06,10 @value
set label "4.33 µs" at 4466.7,11 @value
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
  data index 59 @bars lc rgb '#004488', data index 59 @intervals lc rgb '#1c2128'
@next_panel

eval panel(642, 343, 226, 204)
set label "builder/10000" at screen X(642),Y(330) @panel_title
set xrange [0:2.33666e+07]; set xtics ("0" 0, "10 ms" 1e+07, "20 ms" 2e+07)
set yrange [11.5:-0.5]; set ytics ('' -1)
set label "50.8 µs" at 51849,0 @value
set label "39.9 µs" at 41238,1 @value
set label "50.9 µs" at 51306,2 @value
set label "50.9 µs" at 51528,3 @value
set label "38.0 µs" at 38429,4 @value
set label "44.6 µs" at 45331,5 @value
set label "38.1 µs" at 38768,6 @value
set label "38.6 µs" at 38917,7 @value
set label "53.0 µs" at 53546,8 @value
set label "160 µs" at 1.6557e+05,9 @value
set label "16.7 ms" at 1.6956e+07,10 @value
set label "58.2 µs" at 58614,11 @value
plot \
  data index 60 @bars lc rgb '#9ba3ad', data index 60 @intervals lc rgb '#1c2128', \
  data index 61 @bars lc rgb '#009e73', data index 61 @intervals lc rgb '#1c2128', \
  data index 62 @bars lc rgb '#4a525d', data index 62 @intervals lc rgb '#1c2128', \
  data index 63 @bars lc rgb '#56b4e9', data index 63 @intervals lc rgb '#1c2128', \
  data index 64 @bars lc rgb '#0072b2', data index 64 @intervals lc rgb '#1c2128', \
  data index 65 @bars lc rgb '#cc79a7', data index 65 @intervals lc rgb '#1c2128', \
  data index 66 @bars lc rgb '#e69f00', data index 66 @intervals lc rgb '#1c2128', \
  data index 67 @bars lc rgb '#d55e00', data index 67 @intervals lc rgb '#1c2128', \
  data index 68 @bars lc rgb '#882255', data index 68 @intervals lc rgb '#1c2128', \
  data index 69 @bars lc rgb '#999933', data index 69 @intervals lc rgb '#1c2128', \
  data index 70 @bars lc rgb '#117733', data index 70 @intervals lc rgb '#1c2128', \
  data index 71 @bars lc rgb '#004488', data index 71 @intervals lc rgb '#1c2128'
@next_panel
@finish
