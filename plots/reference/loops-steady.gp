name = 'loops-steady'; width = 900; height = 2297; sideways = 1
load 'style.gp'
set label "loops: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(495),Y(2281) @x_label

eval panel(122, 83, 226, 221)
set label "sum_int/100" at screen X(122),Y(70) @panel_title
set xrange [0:22767]; set xtics ("0" 0, "10 µs" 10000, "20 µs" 20000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(122),Y(92) @row_name
set label "pgo" at screen X(122),Y(108) @row_name
set label "aot-o3" at screen X(122),Y(126) @row_name
set label "aot-native" at screen X(122),Y(142) @row_name
set label "pgo-native" at screen X(122),Y(160) @row_name
set label "clang-pgo" at screen X(122),Y(176) @row_name
set label "jit-nospec" at screen X(122),Y(194) @row_name
set label "jit" at screen X(122),Y(210) @row_name
set label "jit-safepoint" at screen X(122),Y(228) @row_name
set label "hotspot" at screen X(122),Y(244) @row_name
set label "hotspot-c1" at screen X(122),Y(262) @row_name
set label "hotspot-interp" at screen X(122),Y(278) @row_name
set label "v8" at screen X(122),Y(296) @row_name
set label "23.8 ns" at 24.228,0 @value
set label "6.01 ns" at 6.2769,1 @value
set label "5.60 ns" at 6.3864,2 @value
set label "3.27 ns" at 3.7371,3 @value
set label "3.49 ns" at 3.5472,4 @value
set label "4.12 ns" at 4.5147,5 @value
set label "2.92 ns" at 3.3689,6 @value
set label "2.30 ns" at 2.6381,7 @value
set label "2.65 ns" at 3.1377,8 @value
set label "17.9 ns" at 18.49,9 @value
set label "32.8 ns" at 33.42,10 @value
set label "16.1 µs" at 16521,11 @value
set label "8.22 ns" at 8.4555,12 @value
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

eval panel(382, 83, 226, 221)
set label "sum_int/1000" at screen X(382),Y(70) @panel_title
set xrange [0:226768]; set xtics ("0" 0, "100 µs" 100000, "200 µs" 200000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "258 ns" at 260.64,0 @value
set label "90.8 ns" at 92.386,1 @value
set label "81.3 ns" at 82.903,2 @value
set label "19.1 ns" at 21.265,3 @value
set label "23.8 ns" at 27.544,4 @value
set label "15.9 ns" at 21.841,5 @value
set label "16.2 ns" at 21.767,6 @value
set label "16.0 ns" at 22.247,7 @value
set label "17.2 ns" at 25.012,8 @value
set label "240 ns" at 245.03,9 @value
set label "325 ns" at 331.05,10 @value
set label "161 µs" at 1.6456e+05,11 @value
set label "85.9 ns" at 89.072,12 @value
plot \
  data index 13 @bars lc rgb '#9ba3ad', data index 13 @intervals lc rgb '#1c2128', \
  data index 14 @bars lc rgb '#009e73', data index 14 @intervals lc rgb '#1c2128', \
  data index 15 @bars lc rgb '#4a525d', data index 15 @intervals lc rgb '#1c2128', \
  data index 16 @bars lc rgb '#56b4e9', data index 16 @intervals lc rgb '#1c2128', \
  data index 17 @bars lc rgb '#0072b2', data index 17 @intervals lc rgb '#1c2128', \
  data index 18 @bars lc rgb '#cc79a7', data index 18 @intervals lc rgb '#1c2128', \
  data index 19 @bars lc rgb '#e69f00', data index 19 @intervals lc rgb '#1c2128', \
  data index 20 @bars lc rgb '#d55e00', data index 20 @intervals lc rgb '#1c2128', \
  data index 21 @bars lc rgb '#997700', data index 21 @intervals lc rgb '#1c2128', \
  data index 22 @bars lc rgb '#882255', data index 22 @intervals lc rgb '#1c2128', \
  data index 23 @bars lc rgb '#999933', data index 23 @intervals lc rgb '#1c2128', \
  data index 24 @bars lc rgb '#117733', data index 24 @intervals lc rgb '#1c2128', \
  data index 25 @bars lc rgb '#004488', data index 25 @intervals lc rgb '#1c2128'
@next_panel

eval panel(642, 83, 226, 221)
set label "sum_int/10000" at screen X(642),Y(70) @panel_title
set xrange [0:2.20101e+06]; set xtics ("0" 0, "1 ms" 1e+06, "2 ms" 2e+06)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "2.49 µs" at 2502.4,0 @value
set label "1.19 µs" at 1201.6,1 @value
set label "1.18 µs" at 1182.4,2 @value
set label "266 ns" at 270.64,3 @value
set label "282 ns" at 287.61,4 @value
set label "147 ns" at 208.24,5 @value
set label "147 ns" at 206.63,6 @value
set label "147 ns" at 210.25,7 @value
set label "147 ns" at 209.05,8 @value
set label "2.47 µs" at 2476.9,9 @value
set label "2.95 µs" at 2972.6,10 @value
set label "1.58 ms" at 1.5972e+06,11 @value
set label "1.20 µs" at 1219.8,12 @value
plot \
  data index 26 @bars lc rgb '#9ba3ad', data index 26 @intervals lc rgb '#1c2128', \
  data index 27 @bars lc rgb '#009e73', data index 27 @intervals lc rgb '#1c2128', \
  data index 28 @bars lc rgb '#4a525d', data index 28 @intervals lc rgb '#1c2128', \
  data index 29 @bars lc rgb '#56b4e9', data index 29 @intervals lc rgb '#1c2128', \
  data index 30 @bars lc rgb '#0072b2', data index 30 @intervals lc rgb '#1c2128', \
  data index 31 @bars lc rgb '#cc79a7', data index 31 @intervals lc rgb '#1c2128', \
  data index 32 @bars lc rgb '#e69f00', data index 32 @intervals lc rgb '#1c2128', \
  data index 33 @bars lc rgb '#d55e00', data index 33 @intervals lc rgb '#1c2128', \
  data index 34 @bars lc rgb '#997700', data index 34 @intervals lc rgb '#1c2128', \
  data index 35 @bars lc rgb '#882255', data index 35 @intervals lc rgb '#1c2128', \
  data index 36 @bars lc rgb '#999933', data index 36 @intervals lc rgb '#1c2128', \
  data index 37 @bars lc rgb '#117733', data index 37 @intervals lc rgb '#1c2128', \
  data index 38 @bars lc rgb '#004488', data index 38 @intervals lc rgb '#1c2128'
@next_panel

eval panel(122, 360, 226, 221)
set label "sum_long/100" at screen X(122),Y(347) @panel_title
set xrange [0:23312.7]; set xtics ("0" 0, "10 µs" 10000, "20 µs" 20000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(122),Y(368) @row_name
set label "pgo" at screen X(122),Y(386) @row_name
set label "aot-o3" at screen X(122),Y(402) @row_name
set label "aot-native" at screen X(122),Y(420) @row_name
set label "pgo-native" at screen X(122),Y(436) @row_name
set label "clang-pgo" at screen X(122),Y(454) @row_name
set label "jit-nospec" at screen X(122),Y(470) @row_name
set label "jit" at screen X(122),Y(488) @row_name
set label "jit-safepoint" at screen X(122),Y(504) @row_name
set label "hotspot" at screen X(122),Y(522) @row_name
set label "hotspot-c1" at screen X(122),Y(538) @row_name
set label "hotspot-interp" at screen X(122),Y(556) @row_name
set label "v8" at screen X(122),Y(572) @row_name
set label "23.2 ns" at 23.503,0 @value
set label "6.06 ns" at 6.2278,1 @value
set label "5.36 ns" at 5.8428,2 @value
set label "3.47 ns" at 3.9368,3 @value
set label "3.53 ns" at 3.6385,4 @value
set label "3.61 ns" at 3.7405,5 @value
set label "3.03 ns" at 3.2776,6 @value
set label "2.40 ns" at 2.7012,7 @value
set label "25.0 ns" at 25.337,8 @value
set label "26.1 ns" at 26.467,9 @value
set label "42.7 ns" at 44.678,10 @value
set label "16.2 µs" at 16917,11 @value
set label "8.45 ns" at 8.7682,12 @value
plot \
  data index 39 @bars lc rgb '#9ba3ad', data index 39 @intervals lc rgb '#1c2128', \
  data index 40 @bars lc rgb '#009e73', data index 40 @intervals lc rgb '#1c2128', \
  data index 41 @bars lc rgb '#4a525d', data index 41 @intervals lc rgb '#1c2128', \
  data index 42 @bars lc rgb '#56b4e9', data index 42 @intervals lc rgb '#1c2128', \
  data index 43 @bars lc rgb '#0072b2', data index 43 @intervals lc rgb '#1c2128', \
  data index 44 @bars lc rgb '#cc79a7', data index 44 @intervals lc rgb '#1c2128', \
  data index 45 @bars lc rgb '#e69f00', data index 45 @intervals lc rgb '#1c2128', \
  data index 46 @bars lc rgb '#d55e00', data index 46 @intervals lc rgb '#1c2128', \
  data index 47 @bars lc rgb '#997700', data index 47 @intervals lc rgb '#1c2128', \
  data index 48 @bars lc rgb '#882255', data index 48 @intervals lc rgb '#1c2128', \
  data index 49 @bars lc rgb '#999933', data index 49 @intervals lc rgb '#1c2128', \
  data index 50 @bars lc rgb '#117733', data index 50 @intervals lc rgb '#1c2128', \
  data index 51 @bars lc rgb '#004488', data index 51 @intervals lc rgb '#1c2128'
@next_panel

eval panel(382, 360, 226, 221)
set label "sum_long/1000" at screen X(382),Y(347) @panel_title
set xrange [0:228757]; set xtics ("0" 0, "100 µs" 100000, "200 µs" 200000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "260 ns" at 263.51,0 @value
set label "91.2 ns" at 92.778,1 @value
set label "81.3 ns" at 82.124,2 @value
set label "19.1 ns" at 20.883,3 @value
set label "19.3 ns" at 21.523,4 @value
set label "16.5 ns" at 19.571,5 @value
set label "16.0 ns" at 22.045,6 @value
set label "15.9 ns" at 22.251,7 @value
set label "266 ns" at 271.62,8 @value
set label "257 ns" at 261.25,9 @value
set label "401 ns" at 405.42,10 @value
set label "163 µs" at 1.66e+05,11 @value
set label "88.8 ns" at 90.668,12 @value
plot \
  data index 52 @bars lc rgb '#9ba3ad', data index 52 @intervals lc rgb '#1c2128', \
  data index 53 @bars lc rgb '#009e73', data index 53 @intervals lc rgb '#1c2128', \
  data index 54 @bars lc rgb '#4a525d', data index 54 @intervals lc rgb '#1c2128', \
  data index 55 @bars lc rgb '#56b4e9', data index 55 @intervals lc rgb '#1c2128', \
  data index 56 @bars lc rgb '#0072b2', data index 56 @intervals lc rgb '#1c2128', \
  data index 57 @bars lc rgb '#cc79a7', data index 57 @intervals lc rgb '#1c2128', \
  data index 58 @bars lc rgb '#e69f00', data index 58 @intervals lc rgb '#1c2128', \
  data index 59 @bars lc rgb '#d55e00', data index 59 @intervals lc rgb '#1c2128', \
  data index 60 @bars lc rgb '#997700', data index 60 @intervals lc rgb '#1c2128', \
  data index 61 @bars lc rgb '#882255', data index 61 @intervals lc rgb '#1c2128', \
  data index 62 @bars lc rgb '#999933', data index 62 @intervals lc rgb '#1c2128', \
  data index 63 @bars lc rgb '#117733', data index 63 @intervals lc rgb '#1c2128', \
  data index 64 @bars lc rgb '#004488', data index 64 @intervals lc rgb '#1c2128'
@next_panel

eval panel(642, 360, 226, 221)
set label "sum_long/10000" at screen X(642),Y(347) @panel_title
set xrange [0:2.21799e+06]; set xtics ("0" 0, "1 ms" 1e+06, "2 ms" 2e+06)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "2.49 µs" at 2502.2,0 @value
set label "1.20 µs" at 1210.9,1 @value
set label "1.19 µs" at 1205.4,2 @value
set label "266 ns" at 270.57,3 @value
set label "184 ns" at 191.35,4 @value
set label "147 ns" at 208.01,5 @value
set label "147 ns" at 208.44,6 @value
set label "147 ns" at 210.51,7 @value
set label "2.49 µs" at 2498.4,8 @value
set label "2.48 µs" at 2502.5,9 @value
set label "3.75 µs" at 3826,10 @value
set label "1.60 ms" at 1.6095e+06,11 @value
set label "1.20 µs" at 1199.8,12 @value
plot \
  data index 65 @bars lc rgb '#9ba3ad', data index 65 @intervals lc rgb '#1c2128', \
  data index 66 @bars lc rgb '#009e73', data index 66 @intervals lc rgb '#1c2128', \
  data index 67 @bars lc rgb '#4a525d', data index 67 @intervals lc rgb '#1c2128', \
  data index 68 @bars lc rgb '#56b4e9', data index 68 @intervals lc rgb '#1c2128', \
  data index 69 @bars lc rgb '#0072b2', data index 69 @intervals lc rgb '#1c2128', \
  data index 70 @bars lc rgb '#cc79a7', data index 70 @intervals lc rgb '#1c2128', \
  data index 71 @bars lc rgb '#e69f00', data index 71 @intervals lc rgb '#1c2128', \
  data index 72 @bars lc rgb '#d55e00', data index 72 @intervals lc rgb '#1c2128', \
  data index 73 @bars lc rgb '#997700', data index 73 @intervals lc rgb '#1c2128', \
  data index 74 @bars lc rgb '#882255', data index 74 @intervals lc rgb '#1c2128', \
  data index 75 @bars lc rgb '#999933', data index 75 @intervals lc rgb '#1c2128', \
  data index 76 @bars lc rgb '#117733', data index 76 @intervals lc rgb '#1c2128', \
  data index 77 @bars lc rgb '#004488', data index 77 @intervals lc rgb '#1c2128'
@next_panel

eval panel(122, 637, 226, 221)
set label "equals_int/100" at screen X(122),Y(624) @panel_title
set xrange [0:33582]; set xtics ("0" 0, "20 µs" 20000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(122),Y(646) @row_name
set label "pgo" at screen X(122),Y(662) @row_name
set label "aot-o3" at screen X(122),Y(680) @row_name
set label "aot-native" at screen X(122),Y(696) @row_name
set label "pgo-native" at screen X(122),Y(714) @row_name
set label "clang-pgo" at screen X(122),Y(730) @row_name
set label "jit-nospec" at screen X(122),Y(748) @row_name
set label "jit" at screen X(122),Y(764) @row_name
set label "jit-safepoint" at screen X(122),Y(782) @row_name
set label "hotspot" at screen X(122),Y(798) @row_name
set label "hotspot-c1" at screen X(122),Y(816) @row_name
set label "hotspot-interp" at screen X(122),Y(832) @row_name
set label "v8" at screen X(122),Y(850) @row_name
set label "26.7 ns" at 27.236,0 @value
set label "16.6 ns" at 23,1 @value
set label "28.4 ns" at 35.683,2 @value
set label "26.5 ns" at 27.932,3 @value
set label "16.2 ns" at 21.747,4 @value
set label "27.5 ns" at 28.087,5 @value
set label "22.8 ns" at 23.32,6 @value
set label "15.8 ns" at 21.28,7 @value
set label "15.7 ns" at 18.956,8 @value
set label "20.6 ns" at 27.555,9 @value
set label "58.7 ns" at 84.754,10 @value
set label "24.1 µs" at 24369,11 @value
set label "32.0 ns" at 32.382,12 @value
plot \
  data index 78 @bars lc rgb '#9ba3ad', data index 78 @intervals lc rgb '#1c2128', \
  data index 79 @bars lc rgb '#009e73', data index 79 @intervals lc rgb '#1c2128', \
  data index 80 @bars lc rgb '#4a525d', data index 80 @intervals lc rgb '#1c2128', \
  data index 81 @bars lc rgb '#56b4e9', data index 81 @intervals lc rgb '#1c2128', \
  data index 82 @bars lc rgb '#0072b2', data index 82 @intervals lc rgb '#1c2128', \
  data index 83 @bars lc rgb '#cc79a7', data index 83 @intervals lc rgb '#1c2128', \
  data index 84 @bars lc rgb '#e69f00', data index 84 @intervals lc rgb '#1c2128', \
  data index 85 @bars lc rgb '#d55e00', data index 85 @intervals lc rgb '#1c2128', \
  data index 86 @bars lc rgb '#997700', data index 86 @intervals lc rgb '#1c2128', \
  data index 87 @bars lc rgb '#882255', data index 87 @intervals lc rgb '#1c2128', \
  data index 88 @bars lc rgb '#999933', data index 88 @intervals lc rgb '#1c2128', \
  data index 89 @bars lc rgb '#117733', data index 89 @intervals lc rgb '#1c2128', \
  data index 90 @bars lc rgb '#004488', data index 90 @intervals lc rgb '#1c2128'
@next_panel

eval panel(382, 637, 226, 221)
set label "equals_int/1000" at screen X(382),Y(624) @panel_title
set xrange [0:341671]; set xtics ("0" 0, "200 µs" 200000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "279 ns" at 281.99,0 @value
set label "142 ns" at 146.92,1 @value
set label "277 ns" at 282.97,2 @value
set label "278 ns" at 284.62,3 @value
set label "149 ns" at 170.05,4 @value
set label "283 ns" at 290.92,5 @value
set label "257 ns" at 268.33,6 @value
set label "128 ns" at 130.4,7 @value
set label "126 ns" at 134.58,8 @value
set label "165 ns" at 168.32,9 @value
set label "523 ns" at 567.59,10 @value
set label "237 µs" at 2.4794e+05,11 @value
set label "281 ns" at 292.55,12 @value
plot \
  data index 91 @bars lc rgb '#9ba3ad', data index 91 @intervals lc rgb '#1c2128', \
  data index 92 @bars lc rgb '#009e73', data index 92 @intervals lc rgb '#1c2128', \
  data index 93 @bars lc rgb '#4a525d', data index 93 @intervals lc rgb '#1c2128', \
  data index 94 @bars lc rgb '#56b4e9', data index 94 @intervals lc rgb '#1c2128', \
  data index 95 @bars lc rgb '#0072b2', data index 95 @intervals lc rgb '#1c2128', \
  data index 96 @bars lc rgb '#cc79a7', data index 96 @intervals lc rgb '#1c2128', \
  data index 97 @bars lc rgb '#e69f00', data index 97 @intervals lc rgb '#1c2128', \
  data index 98 @bars lc rgb '#d55e00', data index 98 @intervals lc rgb '#1c2128', \
  data index 99 @bars lc rgb '#997700', data index 99 @intervals lc rgb '#1c2128', \
  data index 100 @bars lc rgb '#882255', data index 100 @intervals lc rgb '#1c2128', \
  data index 101 @bars lc rgb '#999933', data index 101 @intervals lc rgb '#1c2128', \
  data index 102 @bars lc rgb '#117733', data index 102 @intervals lc rgb '#1c2128', \
  data index 103 @bars lc rgb '#004488', data index 103 @intervals lc rgb '#1c2128'
@next_panel

eval panel(642, 637, 226, 221)
set label "equals_int/10000" at screen X(642),Y(624) @panel_title
set xrange [0:3.33282e+06]; set xtics ("0" 0, "2 ms" 2e+06)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "2.48 µs" at 2560.8,0 @value
set label "1.54 µs" at 1564.4,1 @value
set label "2.51 µs" at 2526.1,2 @value
set label "2.51 µs" at 2534.4,3 @value
set label "1.54 µs" at 1561.6,4 @value
set label "2.53 µs" at 2562.5,5 @value
set label "2.48 µs" at 2514.9,6 @value
set label "1.50 µs" at 1506.8,7 @value
set label "1.56 µs" at 1586.7,8 @value
set label "1.57 µs" at 1592.7,9 @value
set label "5.03 µs" at 5109.8,10 @value
set label "2.39 ms" at 2.4185e+06,11 @value
set label "2.72 µs" at 2788.4,12 @value
plot \
  data index 104 @bars lc rgb '#9ba3ad', data index 104 @intervals lc rgb '#1c2128', \
  data index 105 @bars lc rgb '#009e73', data index 105 @intervals lc rgb '#1c2128', \
  data index 106 @bars lc rgb '#4a525d', data index 106 @intervals lc rgb '#1c2128', \
  data index 107 @bars lc rgb '#56b4e9', data index 107 @intervals lc rgb '#1c2128', \
  data index 108 @bars lc rgb '#0072b2', data index 108 @intervals lc rgb '#1c2128', \
  data index 109 @bars lc rgb '#cc79a7', data index 109 @intervals lc rgb '#1c2128', \
  data index 110 @bars lc rgb '#e69f00', data index 110 @intervals lc rgb '#1c2128', \
  data index 111 @bars lc rgb '#d55e00', data index 111 @intervals lc rgb '#1c2128', \
  data index 112 @bars lc rgb '#997700', data index 112 @intervals lc rgb '#1c2128', \
  data index 113 @bars lc rgb '#882255', data index 113 @intervals lc rgb '#1c2128', \
  data index 114 @bars lc rgb '#999933', data index 114 @intervals lc rgb '#1c2128', \
  data index 115 @bars lc rgb '#117733', data index 115 @intervals lc rgb '#1c2128', \
  data index 116 @bars lc rgb '#004488', data index 116 @intervals lc rgb '#1c2128'
@next_panel

eval panel(122, 914, 226, 221)
set label "equals_long/100" at screen X(122),Y(901) @panel_title
set xrange [0:37669.9]; set xtics ("0" 0, "20 µs" 20000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(122),Y(922) @row_name
set label "pgo" at screen X(122),Y(940) @row_name
set label "aot-o3" at screen X(122),Y(956) @row_name
set label "aot-native" at screen X(122),Y(974) @row_name
set label "pgo-native" at screen X(122),Y(990) @row_name
set label "clang-pgo" at screen X(122),Y(1008) @row_name
set label "jit-nospec" at screen X(122),Y(1024) @row_name
set label "jit" at screen X(122),Y(1042) @row_name
set label "jit-safepoint" at screen X(122),Y(1058) @row_name
set label "hotspot" at screen X(122),Y(1076) @row_name
set label "hotspot-c1" at screen X(122),Y(1092) @row_name
set label "hotspot-interp" at screen X(122),Y(1110) @row_name
set label "v8" at screen X(122),Y(1126) @row_name
set label "26.7 ns" at 27.21,0 @value
set label "15.1 ns" at 15.717,1 @value
set label "26.7 ns" at 27.399,2 @value
set label "26.3 ns" at 27.1,3 @value
set label "15.2 ns" at 15.726,4 @value
set label "26.1 ns" at 26.707,5 @value
set label "23.6 ns" at 24.277,6 @value
set label "14.7 ns" at 15.339,7 @value
set label "26.5 ns" at 27.432,8 @value
set label "33.3 ns" at 34.555,9 @value
set label "56.2 ns" at 57.725,10 @value
set label "26.1 µs" at 27336,11 @value
set label "32.2 ns" at 32.556,12 @value
plot \
  data index 117 @bars lc rgb '#9ba3ad', data index 117 @intervals lc rgb '#1c2128', \
  data index 118 @bars lc rgb '#009e73', data index 118 @intervals lc rgb '#1c2128', \
  data index 119 @bars lc rgb '#4a525d', data index 119 @intervals lc rgb '#1c2128', \
  data index 120 @bars lc rgb '#56b4e9', data index 120 @intervals lc rgb '#1c2128', \
  data index 121 @bars lc rgb '#0072b2', data index 121 @intervals lc rgb '#1c2128', \
  data index 122 @bars lc rgb '#cc79a7', data index 122 @intervals lc rgb '#1c2128', \
  data index 123 @bars lc rgb '#e69f00', data index 123 @intervals lc rgb '#1c2128', \
  data index 124 @bars lc rgb '#d55e00', data index 124 @intervals lc rgb '#1c2128', \
  data index 125 @bars lc rgb '#997700', data index 125 @intervals lc rgb '#1c2128', \
  data index 126 @bars lc rgb '#882255', data index 126 @intervals lc rgb '#1c2128', \
  data index 127 @bars lc rgb '#999933', data index 127 @intervals lc rgb '#1c2128', \
  data index 128 @bars lc rgb '#117733', data index 128 @intervals lc rgb '#1c2128', \
  data index 129 @bars lc rgb '#004488', data index 129 @intervals lc rgb '#1c2128'
@next_panel

eval panel(382, 914, 226, 221)
set label "equals_long/1000" at screen X(382),Y(901) @panel_title
set xrange [0:359069]; set xtics ("0" 0, "200 µs" 200000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "276 ns" at 278.44,0 @value
set label "140 ns" at 144.51,1 @value
set label "271 ns" at 274.88,2 @value
set label "279 ns" at 281.41,3 @value
set label "143 ns" at 151.58,4 @value
set label "282 ns" at 283.97,5 @value
set label "260 ns" at 262.39,6 @value
set label "133 ns" at 145.41,7 @value
set label "266 ns" at 271.35,8 @value
set label "291 ns" at 295.27,9 @value
set label "508 ns" at 534.11,10 @value
set label "256 µs" at 2.6056e+05,11 @value
set label "281 ns" at 283.11,12 @value
plot \
  data index 130 @bars lc rgb '#9ba3ad', data index 130 @intervals lc rgb '#1c2128', \
  data index 131 @bars lc rgb '#009e73', data index 131 @intervals lc rgb '#1c2128', \
  data index 132 @bars lc rgb '#4a525d', data index 132 @intervals lc rgb '#1c2128', \
  data index 133 @bars lc rgb '#56b4e9', data index 133 @intervals lc rgb '#1c2128', \
  data index 134 @bars lc rgb '#0072b2', data index 134 @intervals lc rgb '#1c2128', \
  data index 135 @bars lc rgb '#cc79a7', data index 135 @intervals lc rgb '#1c2128', \
  data index 136 @bars lc rgb '#e69f00', data index 136 @intervals lc rgb '#1c2128', \
  data index 137 @bars lc rgb '#d55e00', data index 137 @intervals lc rgb '#1c2128', \
  data index 138 @bars lc rgb '#997700', data index 138 @intervals lc rgb '#1c2128', \
  data index 139 @bars lc rgb '#882255', data index 139 @intervals lc rgb '#1c2128', \
  data index 140 @bars lc rgb '#999933', data index 140 @intervals lc rgb '#1c2128', \
  data index 141 @bars lc rgb '#117733', data index 141 @intervals lc rgb '#1c2128', \
  data index 142 @bars lc rgb '#004488', data index 142 @intervals lc rgb '#1c2128'
@next_panel

eval panel(642, 914, 226, 221)
set label "equals_long/10000" at screen X(642),Y(901) @panel_title
set xrange [0:3.57814e+06]; set xtics ("0" 0, "2 ms" 2e+06)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "2.51 µs" at 2565.8,0 @value
set label "1.55 µs" at 1572.6,1 @value
set label "2.48 µs" at 2525.9,2 @value
set label "2.50 µs" at 2529.2,3 @value
set label "1.55 µs" at 1569.4,4 @value
set label "2.54 µs" at 2561.7,5 @value
set label "2.48 µs" at 2503.6,6 @value
set label "1.49 µs" at 1537.8,7 @value
set label "2.54 µs" at 2570.4,8 @value
set label "2.75 µs" at 2774.3,9 @value
set label "5.03 µs" at 5123.8,10 @value
set label "2.55 ms" at 2.5965e+06,11 @value
set label "2.71 µs" at 2737.9,12 @value
plot \
  data index 143 @bars lc rgb '#9ba3ad', data index 143 @intervals lc rgb '#1c2128', \
  data index 144 @bars lc rgb '#009e73', data index 144 @intervals lc rgb '#1c2128', \
  data index 145 @bars lc rgb '#4a525d', data index 145 @intervals lc rgb '#1c2128', \
  data index 146 @bars lc rgb '#56b4e9', data index 146 @intervals lc rgb '#1c2128', \
  data index 147 @bars lc rgb '#0072b2', data index 147 @intervals lc rgb '#1c2128', \
  data index 148 @bars lc rgb '#cc79a7', data index 148 @intervals lc rgb '#1c2128', \
  data index 149 @bars lc rgb '#e69f00', data index 149 @intervals lc rgb '#1c2128', \
  data index 150 @bars lc rgb '#d55e00', data index 150 @intervals lc rgb '#1c2128', \
  data index 151 @bars lc rgb '#997700', data index 151 @intervals lc rgb '#1c2128', \
  data index 152 @bars lc rgb '#882255', data index 152 @intervals lc rgb '#1c2128', \
  data index 153 @bars lc rgb '#999933', data index 153 @intervals lc rgb '#1c2128', \
  data index 154 @bars lc rgb '#117733', data index 154 @intervals lc rgb '#1c2128', \
  data index 155 @bars lc rgb '#004488', data index 155 @intervals lc rgb '#1c2128'
@next_panel

eval panel(122, 1191, 226, 221)
set label "fill_int/100" at screen X(122),Y(1178) @panel_title
set xrange [0:23601.9]; set xtics ("0" 0, "10 µs" 10000, "20 µs" 20000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(122),Y(1200) @row_name
set label "pgo" at screen X(122),Y(1216) @row_name
set label "aot-o3" at screen X(122),Y(1234) @row_name
set label "aot-native" at screen X(122),Y(1250) @row_name
set label "pgo-native" at screen X(122),Y(1268) @row_name
set label "clang-pgo" at screen X(122),Y(1284) @row_name
set label "jit-nospec" at screen X(122),Y(1302) @row_name
set label "jit" at screen X(122),Y(1318) @row_name
set label "jit-safepoint" at screen X(122),Y(1336) @row_name
set label "hotspot" at screen X(122),Y(1352) @row_name
set label "hotspot-c1" at screen X(122),Y(1370) @row_name
set label "hotspot-interp" at screen X(122),Y(1386) @row_name
set label "v8" at screen X(122),Y(1404) @row_name
set label "22.2 ns" at 23.163,0 @value
set label "9.17 ns" at 9.6023,1 @value
set label "5.23 ns" at 5.3882,2 @value
set label "3.28 ns" at 3.3975,3 @value
set label "3.77 ns" at 4.0045,4 @value
set label "3.04 ns" at 3.1376,5 @value
set label "2.72 ns" at 2.8661,6 @value
set label "2.24 ns" at 2.3691,7 @value
set label "2.08 ns" at 2.1749,8 @value
set label "7.36 ns" at 8.4326,9 @value
set label "32.1 ns" at 32.983,10 @value
set label "16.4 µs" at 17127,11 @value
set label "8.79 ns" at 9.5076,12 @value
plot \
  data index 156 @bars lc rgb '#9ba3ad', data index 156 @intervals lc rgb '#1c2128', \
  data index 157 @bars lc rgb '#009e73', data index 157 @intervals lc rgb '#1c2128', \
  data index 158 @bars lc rgb '#4a525d', data index 158 @intervals lc rgb '#1c2128', \
  data index 159 @bars lc rgb '#56b4e9', data index 159 @intervals lc rgb '#1c2128', \
  data index 160 @bars lc rgb '#0072b2', data index 160 @intervals lc rgb '#1c2128', \
  data index 161 @bars lc rgb '#cc79a7', data index 161 @intervals lc rgb '#1c2128', \
  data index 162 @bars lc rgb '#e69f00', data index 162 @intervals lc rgb '#1c2128', \
  data index 163 @bars lc rgb '#d55e00', data index 163 @intervals lc rgb '#1c2128', \
  data index 164 @bars lc rgb '#997700', data index 164 @intervals lc rgb '#1c2128', \
  data index 165 @bars lc rgb '#882255', data index 165 @intervals lc rgb '#1c2128', \
  data index 166 @bars lc rgb '#999933', data index 166 @intervals lc rgb '#1c2128', \
  data index 167 @bars lc rgb '#117733', data index 167 @intervals lc rgb '#1c2128', \
  data index 168 @bars lc rgb '#004488', data index 168 @intervals lc rgb '#1c2128'
@next_panel

eval panel(382, 1191, 226, 221)
set label "fill_int/1000" at screen X(382),Y(1178) @panel_title
set xrange [0:229996]; set xtics ("0" 0, "100 µs" 100000, "200 µs" 200000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "261 ns" at 269.74,0 @value
set label "90.8 ns" at 92.201,1 @value
set label "71.4 ns" at 72.757,2 @value
set label "19.8 ns" at 23.621,3 @value
set label "19.6 ns" at 22.274,4 @value
set label "19.9 ns" at 23.909,5 @value
set label "19.4 ns" at 22.575,6 @value
set label "20.0 ns" at 23.957,7 @value
set label "19.6 ns" at 22.83,8 @value
set label "21.4 ns" at 24.4,9 @value
set label "279 ns" at 282.15,10 @value
set label "158 µs" at 1.669e+05,11 @value
set label "64.2 ns" at 65.796,12 @value
plot \
  data index 169 @bars lc rgb '#9ba3ad', data index 169 @intervals lc rgb '#1c2128', \
  data index 170 @bars lc rgb '#009e73', data index 170 @intervals lc rgb '#1c2128', \
  data index 171 @bars lc rgb '#4a525d', data index 171 @intervals lc rgb '#1c2128', \
  data index 172 @bars lc rgb '#56b4e9', data index 172 @intervals lc rgb '#1c2128', \
  data index 173 @bars lc rgb '#0072b2', data index 173 @intervals lc rgb '#1c2128', \
  data index 174 @bars lc rgb '#cc79a7', data index 174 @intervals lc rgb '#1c2128', \
  data index 175 @bars lc rgb '#e69f00', data index 175 @intervals lc rgb '#1c2128', \
  data index 176 @bars lc rgb '#d55e00', data index 176 @intervals lc rgb '#1c2128', \
  data index 177 @bars lc rgb '#997700', data index 177 @intervals lc rgb '#1c2128', \
  data index 178 @bars lc rgb '#882255', data index 178 @intervals lc rgb '#1c2128', \
  data index 179 @bars lc rgb '#999933', data index 179 @intervals lc rgb '#1c2128', \
  data index 180 @bars lc rgb '#117733', data index 180 @intervals lc rgb '#1c2128', \
  data index 181 @bars lc rgb '#004488', data index 181 @intervals lc rgb '#1c2128'
@next_panel

eval panel(642, 1191, 226, 221)
set label "fill_int/10000" at screen X(642),Y(1178) @panel_title
set xrange [0:2.21331e+06]; set xtics ("0" 0, "1 ms" 1e+06, "2 ms" 2e+06)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "2.47 µs" at 2489.8,0 @value
set label "649 ns" at 672.37,1 @value
set label "626 ns" at 630.66,2 @value
set label "202 ns" at 229.68,3 @value
set label "211 ns" at 237.79,4 @value
set label "196 ns" at 222.32,5 @value
set label "196 ns" at 221.74,6 @value
set label "195 ns" at 221.42,7 @value
set label "197 ns" at 223.53,8 @value
set label "159 ns" at 163.45,9 @value
set label "2.63 µs" at 2646.3,10 @value
set label "1.59 ms" at 1.6061e+06,11 @value
set label "630 ns" at 636.67,12 @value
plot \
  data index 182 @bars lc rgb '#9ba3ad', data index 182 @intervals lc rgb '#1c2128', \
  data index 183 @bars lc rgb '#009e73', data index 183 @intervals lc rgb '#1c2128', \
  data index 184 @bars lc rgb '#4a525d', data index 184 @intervals lc rgb '#1c2128', \
  data index 185 @bars lc rgb '#56b4e9', data index 185 @intervals lc rgb '#1c2128', \
  data index 186 @bars lc rgb '#0072b2', data index 186 @intervals lc rgb '#1c2128', \
  data index 187 @bars lc rgb '#cc79a7', data index 187 @intervals lc rgb '#1c2128', \
  data index 188 @bars lc rgb '#e69f00', data index 188 @intervals lc rgb '#1c2128', \
  data index 189 @bars lc rgb '#d55e00', data index 189 @intervals lc rgb '#1c2128', \
  data index 190 @bars lc rgb '#997700', data index 190 @intervals lc rgb '#1c2128', \
  data index 191 @bars lc rgb '#882255', data index 191 @intervals lc rgb '#1c2128', \
  data index 192 @bars lc rgb '#999933', data index 192 @intervals lc rgb '#1c2128', \
  data index 193 @bars lc rgb '#117733', data index 193 @intervals lc rgb '#1c2128', \
  data index 194 @bars lc rgb '#004488', data index 194 @intervals lc rgb '#1c2128'
@next_panel

eval panel(122, 1468, 226, 221)
set label "fill_long/100" at screen X(122),Y(1455) @panel_title
set xrange [0:25001]; set xtics ("0" 0, "10 µs" 10000, "20 µs" 20000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(122),Y(1476) @row_name
set label "pgo" at screen X(122),Y(1494) @row_name
set label "aot-o3" at screen X(122),Y(1510) @row_name
set label "aot-native" at screen X(122),Y(1528) @row_name
set label "pgo-native" at screen X(122),Y(1544) @row_name
set label "clang-pgo" at screen X(122),Y(1562) @row_name
set label "jit-nospec" at screen X(122),Y(1578) @row_name
set label "jit" at screen X(122),Y(1596) @row_name
set label "jit-safepoint" at screen X(122),Y(1612) @row_name
set label "hotspot" at screen X(122),Y(1630) @row_name
set label "hotspot-c1" at screen X(122),Y(1646) @row_name
set label "hotspot-interp" at screen X(122),Y(1664) @row_name
set label "v8" at screen X(122),Y(1680) @row_name
set label "33.7 ns" at 34.938,0 @value
set label "8.47 ns" at 9.8174,1 @value
set label "5.31 ns" at 5.696,2 @value
set label "3.32 ns" at 3.6468,3 @value
set label "3.74 ns" at 3.8778,4 @value
set label "2.97 ns" at 3.1125,5 @value
set label "2.40 ns" at 2.5574,6 @value
set label "2.08 ns" at 2.2974,7 @value
set label "34.1 ns" at 34.757,8 @value
set label "22.6 ns" at 23.06,9 @value
set label "53.9 ns" at 55.502,10 @value
set label "16.7 µs" at 18142,11 @value
set label "10.2 ns" at 10.88,12 @value
plot \
  data index 195 @bars lc rgb '#9ba3ad', data index 195 @intervals lc rgb '#1c2128', \
  data index 196 @bars lc rgb '#009e73', data index 196 @intervals lc rgb '#1c2128', \
  data index 197 @bars lc rgb '#4a525d', data index 197 @intervals lc rgb '#1c2128', \
  data index 198 @bars lc rgb '#56b4e9', data index 198 @intervals lc rgb '#1c2128', \
  data index 199 @bars lc rgb '#0072b2', data index 199 @intervals lc rgb '#1c2128', \
  data index 200 @bars lc rgb '#cc79a7', data index 200 @intervals lc rgb '#1c2128', \
  data index 201 @bars lc rgb '#e69f00', data index 201 @intervals lc rgb '#1c2128', \
  data index 202 @bars lc rgb '#d55e00', data index 202 @intervals lc rgb '#1c2128', \
  data index 203 @bars lc rgb '#997700', data index 203 @intervals lc rgb '#1c2128', \
  data index 204 @bars lc rgb '#882255', data index 204 @intervals lc rgb '#1c2128', \
  data index 205 @bars lc rgb '#999933', data index 205 @intervals lc rgb '#1c2128', \
  data index 206 @bars lc rgb '#117733', data index 206 @intervals lc rgb '#1c2128', \
  data index 207 @bars lc rgb '#004488', data index 207 @intervals lc rgb '#1c2128'
@next_panel

eval panel(382, 1468, 226, 221)
set label "fill_long/1000" at screen X(382),Y(1455) @panel_title
set xrange [0:235282]; set xtics ("0" 0, "100 µs" 100000, "200 µs" 200000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "260 ns" at 263.81,0 @value
set label "91.7 ns" at 93.001,1 @value
set label "71.7 ns" at 75.926,2 @value
set label "19.2 ns" at 22.423,3 @value
set label "20.4 ns" at 23.036,4 @value
set label "19.6 ns" at 22.934,5 @value
set label "20.0 ns" at 24.065,6 @value
set label "20.0 ns" at 23.955,7 @value
set label "263 ns" at 277.92,8 @value
set label "174 ns" at 176.11,9 @value
set label "521 ns" at 531.22,10 @value
set label "167 µs" at 1.7074e+05,11 @value
set label "64.0 ns" at 67.949,12 @value
plot \
  data index 208 @bars lc rgb '#9ba3ad', data index 208 @intervals lc rgb '#1c2128', \
  data index 209 @bars lc rgb '#009e73', data index 209 @intervals lc rgb '#1c2128', \
  data index 210 @bars lc rgb '#4a525d', data index 210 @intervals lc rgb '#1c2128', \
  data index 211 @bars lc rgb '#56b4e9', data index 211 @intervals lc rgb '#1c2128', \
  data index 212 @bars lc rgb '#0072b2', data index 212 @intervals lc rgb '#1c2128', \
  data index 213 @bars lc rgb '#cc79a7', data index 213 @intervals lc rgb '#1c2128', \
  data index 214 @bars lc rgb '#e69f00', data index 214 @intervals lc rgb '#1c2128', \
  data index 215 @bars lc rgb '#d55e00', data index 215 @intervals lc rgb '#1c2128', \
  data index 216 @bars lc rgb '#997700', data index 216 @intervals lc rgb '#1c2128', \
  data index 217 @bars lc rgb '#882255', data index 217 @intervals lc rgb '#1c2128', \
  data index 218 @bars lc rgb '#999933', data index 218 @intervals lc rgb '#1c2128', \
  data index 219 @bars lc rgb '#117733', data index 219 @intervals lc rgb '#1c2128', \
  data index 220 @bars lc rgb '#004488', data index 220 @intervals lc rgb '#1c2128'
@next_panel

eval panel(642, 1468, 226, 221)
set label "fill_long/10000" at screen X(642),Y(1455) @panel_title
set xrange [0:2.26349e+06]; set xtics ("0" 0, "1 ms" 1e+06, "2 ms" 2e+06)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "2.48 µs" at 2493.8,0 @value
set label "646 ns" at 656.5,1 @value
set label "626 ns" at 637.59,2 @value
set label "202 ns" at 230.04,3 @value
set label "212 ns" at 238.32,4 @value
set label "197 ns" at 224.42,5 @value
set label "197 ns" at 222.73,6 @value
set label "197 ns" at 223.42,7 @value
set label "2.48 µs" at 2520,8 @value
set label "1.68 µs" at 1693.8,9 @value
set label "4.99 µs" at 5043.9,10 @value
set label "1.63 ms" at 1.6425e+06,11 @value
set label "624 ns" at 632.53,12 @value
plot \
  data index 221 @bars lc rgb '#9ba3ad', data index 221 @intervals lc rgb '#1c2128', \
  data index 222 @bars lc rgb '#009e73', data index 222 @intervals lc rgb '#1c2128', \
  data index 223 @bars lc rgb '#4a525d', data index 223 @intervals lc rgb '#1c2128', \
  data index 224 @bars lc rgb '#56b4e9', data index 224 @intervals lc rgb '#1c2128', \
  data index 225 @bars lc rgb '#0072b2', data index 225 @intervals lc rgb '#1c2128', \
  data index 226 @bars lc rgb '#cc79a7', data index 226 @intervals lc rgb '#1c2128', \
  data index 227 @bars lc rgb '#e69f00', data index 227 @intervals lc rgb '#1c2128', \
  data index 228 @bars lc rgb '#d55e00', data index 228 @intervals lc rgb '#1c2128', \
  data index 229 @bars lc rgb '#997700', data index 229 @intervals lc rgb '#1c2128', \
  data index 230 @bars lc rgb '#882255', data index 230 @intervals lc rgb '#1c2128', \
  data index 231 @bars lc rgb '#999933', data index 231 @intervals lc rgb '#1c2128', \
  data index 232 @bars lc rgb '#117733', data index 232 @intervals lc rgb '#1c2128', \
  data index 233 @bars lc rgb '#004488', data index 233 @intervals lc rgb '#1c2128'
@next_panel

eval panel(122, 1745, 226, 221)
set label "copy_int/100" at screen X(122),Y(1732) @panel_title
set xrange [0:42356.5]; set xtics ("0" 0, "20 µs" 20000, "40 µs" 40000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(122),Y(1754) @row_name
set label "pgo" at screen X(122),Y(1770) @row_name
set label "aot-o3" at screen X(122),Y(1788) @row_name
set label "aot-native" at screen X(122),Y(1804) @row_name
set label "pgo-native" at screen X(122),Y(1822) @row_name
set label "clang-pgo" at screen X(122),Y(1838) @row_name
set label "jit-nospec" at screen X(122),Y(1856) @row_name
set label "jit" at screen X(122),Y(1872) @row_name
set label "jit-safepoint" at screen X(122),Y(1890) @row_name
set label "hotspot" at screen X(122),Y(1906) @row_name
set label "hotspot-c1" at screen X(122),Y(1924) @row_name
set label "hotspot-interp" at screen X(122),Y(1940) @row_name
set label "v8" at screen X(122),Y(1958) @row_name
set label "24.1 ns" at 25.114,0 @value
set label "5.57 ns" at 5.9667,1 @value
set label "5.51 ns" at 5.652,2 @value
set label "4.07 ns" at 4.5475,3 @value
set label "4.02 ns" at 4.3437,4 @value
set label "3.81 ns" at 4.252,5 @value
set label "3.63 ns" at 4.1977,6 @value
set label "3.16 ns" at 3.6529,7 @value
set label "3.44 ns" at 3.8774,8 @value
set label "9.08 ns" at 10.26,9 @value
set label "46.0 ns" at 47.652,10 @value
set label "26.0 µs" at 30737,11 @value
set label "11.3 ns" at 11.779,12 @value
plot \
  data index 234 @bars lc rgb '#9ba3ad', data index 234 @intervals lc rgb '#1c2128', \
  data index 235 @bars lc rgb '#009e73', data index 235 @intervals lc rgb '#1c2128', \
  data index 236 @bars lc rgb '#4a525d', data index 236 @intervals lc rgb '#1c2128', \
  data index 237 @bars lc rgb '#56b4e9', data index 237 @intervals lc rgb '#1c2128', \
  data index 238 @bars lc rgb '#0072b2', data index 238 @intervals lc rgb '#1c2128', \
  data index 239 @bars lc rgb '#cc79a7', data index 239 @intervals lc rgb '#1c2128', \
  data index 240 @bars lc rgb '#e69f00', data index 240 @intervals lc rgb '#1c2128', \
  data index 241 @bars lc rgb '#d55e00', data index 241 @intervals lc rgb '#1c2128', \
  data index 242 @bars lc rgb '#997700', data index 242 @intervals lc rgb '#1c2128', \
  data index 243 @bars lc rgb '#882255', data index 243 @intervals lc rgb '#1c2128', \
  data index 244 @bars lc rgb '#999933', data index 244 @intervals lc rgb '#1c2128', \
  data index 245 @bars lc rgb '#117733', data index 245 @intervals lc rgb '#1c2128', \
  data index 246 @bars lc rgb '#004488', data index 246 @intervals lc rgb '#1c2128'
@next_panel

eval panel(382, 1745, 226, 221)
set label "copy_int/1000" at screen X(382),Y(1732) @panel_title
set xrange [0:350156]; set xtics ("0" 0, "200 µs" 200000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "262 ns" at 272.71,0 @value
set label "71.8 ns" at 75.334,1 @value
set label "71.9 ns" at 74.045,2 @value
set label "22.4 ns" at 26.38,3 @value
set label "21.5 ns" at 24.702,4 @value
set label "20.9 ns" at 24.701,5 @value
set label "20.8 ns" at 24.163,6 @value
set label "21.8 ns" at 24.971,7 @value
set label "23.1 ns" at 27.217,8 @value
set label "22.1 ns" at 25.796,9 @value
set label "406 ns" at 409.26,10 @value
set label "244 µs" at 2.541e+05,11 @value
set label "69.1 ns" at 70.956,12 @value
plot \
  data index 247 @bars lc rgb '#9ba3ad', data index 247 @intervals lc rgb '#1c2128', \
  data index 248 @bars lc rgb '#009e73', data index 248 @intervals lc rgb '#1c2128', \
  data index 249 @bars lc rgb '#4a525d', data index 249 @intervals lc rgb '#1c2128', \
  data index 250 @bars lc rgb '#56b4e9', data index 250 @intervals lc rgb '#1c2128', \
  data index 251 @bars lc rgb '#0072b2', data index 251 @intervals lc rgb '#1c2128', \
  data index 252 @bars lc rgb '#cc79a7', data index 252 @intervals lc rgb '#1c2128', \
  data index 253 @bars lc rgb '#e69f00', data index 253 @intervals lc rgb '#1c2128', \
  data index 254 @bars lc rgb '#d55e00', data index 254 @intervals lc rgb '#1c2128', \
  data index 255 @bars lc rgb '#997700', data index 255 @intervals lc rgb '#1c2128', \
  data index 256 @bars lc rgb '#882255', data index 256 @intervals lc rgb '#1c2128', \
  data index 257 @bars lc rgb '#999933', data index 257 @intervals lc rgb '#1c2128', \
  data index 258 @bars lc rgb '#117733', data index 258 @intervals lc rgb '#1c2128', \
  data index 259 @bars lc rgb '#004488', data index 259 @intervals lc rgb '#1c2128'
@next_panel

eval panel(642, 1745, 226, 221)
set label "copy_int/10000" at screen X(642),Y(1732) @panel_title
set xrange [0:3.34122e+06]; set xtics ("0" 0, "2 ms" 2e+06)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "2.49 µs" at 2516.5,0 @value
set label "630 ns" at 638.45,1 @value
set label "631 ns" at 635.34,2 @value
set label "429 ns" at 444.88,3 @value
set label "428 ns" at 442.05,4 @value
set label "438 ns" at 452.5,5 @value
set label "439 ns" at 454.55,6 @value
set label "434 ns" at 452.58,7 @value
set label "439 ns" at 457.62,8 @value
set label "455 ns" at 462.32,9 @value
set label "3.92 µs" at 3970.7,10 @value
set label "2.41 ms" at 2.4246e+06,11 @value
set label "650 ns" at 659.33,12 @value
plot \
  data index 260 @bars lc rgb '#9ba3ad', data index 260 @intervals lc rgb '#1c2128', \
  data index 261 @bars lc rgb '#009e73', data index 261 @intervals lc rgb '#1c2128', \
  data index 262 @bars lc rgb '#4a525d', data index 262 @intervals lc rgb '#1c2128', \
  data index 263 @bars lc rgb '#56b4e9', data index 263 @intervals lc rgb '#1c2128', \
  data index 264 @bars lc rgb '#0072b2', data index 264 @intervals lc rgb '#1c2128', \
  data index 265 @bars lc rgb '#cc79a7', data index 265 @intervals lc rgb '#1c2128', \
  data index 266 @bars lc rgb '#e69f00', data index 266 @intervals lc rgb '#1c2128', \
  data index 267 @bars lc rgb '#d55e00', data index 267 @intervals lc rgb '#1c2128', \
  data index 268 @bars lc rgb '#997700', data index 268 @intervals lc rgb '#1c2128', \
  data index 269 @bars lc rgb '#882255', data index 269 @intervals lc rgb '#1c2128', \
  data index 270 @bars lc rgb '#999933', data index 270 @intervals lc rgb '#1c2128', \
  data index 271 @bars lc rgb '#117733', data index 271 @intervals lc rgb '#1c2128', \
  data index 272 @bars lc rgb '#004488', data index 272 @intervals lc rgb '#1c2128'
@next_panel

eval panel(122, 2022, 226, 221)
set label "copy_long/100" at screen X(122),Y(2009) @panel_title
set xrange [0:34696.2]; set xtics ("0" 0, "20 µs" 20000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(122),Y(2030) @row_name
set label "pgo" at screen X(122),Y(2048) @row_name
set label "aot-o3" at screen X(122),Y(2064) @row_name
set label "aot-native" at screen X(122),Y(2082) @row_name
set label "pgo-native" at screen X(122),Y(2098) @row_name
set label "clang-pgo" at screen X(122),Y(2116) @row_name
set label "jit-nospec" at screen X(122),Y(2132) @row_name
set label "jit" at screen X(122),Y(2150) @row_name
set label "jit-safepoint" at screen X(122),Y(2166) @row_name
set label "hotspot" at screen X(122),Y(2184) @row_name
set label "hotspot-c1" at screen X(122),Y(2200) @row_name
set label "hotspot-interp" at screen X(122),Y(2218) @row_name
set label "v8" at screen X(122),Y(2234) @row_name
set label "24.6 ns" at 25.212,0 @value
set label "5.53 ns" at 5.6788,1 @value
set label "5.70 ns" at 6.0187,2 @value
set label "4.03 ns" at 4.3853,3 @value
set label "4.00 ns" at 4.4973,4 @value
set label "4.43 ns" at 4.4996,5 @value
set label "3.66 ns" at 4.0418,6 @value
set label "3.19 ns" at 3.7635,7 @value
set label "35.3 ns" at 37.059,8 @value
set label "31.6 ns" at 32.18,9 @value
set label "103 ns" at 105.4,10 @value
set label "24.5 µs" at 25178,11 @value
set label "11.8 ns" at 11.918,12 @value
plot \
  data index 273 @bars lc rgb '#9ba3ad', data index 273 @intervals lc rgb '#1c2128', \
  data index 274 @bars lc rgb '#009e73', data index 274 @intervals lc rgb '#1c2128', \
  data index 275 @bars lc rgb '#4a525d', data index 275 @intervals lc rgb '#1c2128', \
  data index 276 @bars lc rgb '#56b4e9', data index 276 @intervals lc rgb '#1c2128', \
  data index 277 @bars lc rgb '#0072b2', data index 277 @intervals lc rgb '#1c2128', \
  data index 278 @bars lc rgb '#cc79a7', data index 278 @intervals lc rgb '#1c2128', \
  data index 279 @bars lc rgb '#e69f00', data index 279 @intervals lc rgb '#1c2128', \
  data index 280 @bars lc rgb '#d55e00', data index 280 @intervals lc rgb '#1c2128', \
  data index 281 @bars lc rgb '#997700', data index 281 @intervals lc rgb '#1c2128', \
  data index 282 @bars lc rgb '#882255', data index 282 @intervals lc rgb '#1c2128', \
  data index 283 @bars lc rgb '#999933', data index 283 @intervals lc rgb '#1c2128', \
  data index 284 @bars lc rgb '#117733', data index 284 @intervals lc rgb '#1c2128', \
  data index 285 @bars lc rgb '#004488', data index 285 @intervals lc rgb '#1c2128'
@next_panel

eval panel(382, 2022, 226, 221)
set label "copy_long/1000" at screen X(382),Y(2009) @panel_title
set xrange [0:348811]; set xtics ("0" 0, "200 µs" 200000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "261 ns" at 268.95,0 @value
set label "71.8 ns" at 74.185,1 @value
set label "72.6 ns" at 74.807,2 @value
set label "22.2 ns" at 25.279,3 @value
set label "21.7 ns" at 24.837,4 @value
set label "20.5 ns" at 24.056,5 @value
set label "20.7 ns" at 24.36,6 @value
set label "21.6 ns" at 24.466,7 @value
set label "266 ns" at 279.1,8 @value
set label "264 ns" at 267.08,9 @value
set label "1.04 µs" at 1074.1,10 @value
set label "244 µs" at 2.5312e+05,11 @value
set label "69.3 ns" at 71.659,12 @value
plot \
  data index 286 @bars lc rgb '#9ba3ad', data index 286 @intervals lc rgb '#1c2128', \
  data index 287 @bars lc rgb '#009e73', data index 287 @intervals lc rgb '#1c2128', \
  data index 288 @bars lc rgb '#4a525d', data index 288 @intervals lc rgb '#1c2128', \
  data index 289 @bars lc rgb '#56b4e9', data index 289 @intervals lc rgb '#1c2128', \
  data index 290 @bars lc rgb '#0072b2', data index 290 @intervals lc rgb '#1c2128', \
  data index 291 @bars lc rgb '#cc79a7', data index 291 @intervals lc rgb '#1c2128', \
  data index 292 @bars lc rgb '#e69f00', data index 292 @intervals lc rgb '#1c2128', \
  data index 293 @bars lc rgb '#d55e00', data index 293 @intervals lc rgb '#1c2128', \
  data index 294 @bars lc rgb '#997700', data index 294 @intervals lc rgb '#1c2128', \
  data index 295 @bars lc rgb '#882255', data index 295 @intervals lc rgb '#1c2128', \
  data index 296 @bars lc rgb '#999933', data index 296 @intervals lc rgb '#1c2128', \
  data index 297 @bars lc rgb '#117733', data index 297 @intervals lc rgb '#1c2128', \
  data index 298 @bars lc rgb '#004488', data index 298 @intervals lc rgb '#1c2128'
@next_panel

eval panel(642, 2022, 226, 221)
set label "copy_long/10000" at screen X(642),Y(2009) @panel_title
set xrange [0:3.33942e+06]; set xtics ("0" 0, "2 ms" 2e+06)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "2.49 µs" at 2508.9,0 @value
set label "633 ns" at 639.13,1 @value
set label "630 ns" at 633.48,2 @value
set label "430 ns" at 448.73,3 @value
set label "426 ns" at 442.53,4 @value
set label "439 ns" at 458.66,5 @value
set label "437 ns" at 452.29,6 @value
set label "436 ns" at 455.44,7 @value
set label "2.52 µs" at 2533.9,8 @value
set label "2.52 µs" at 2527.6,9 @value
set label "9.96 µs" at 10051,10 @value
set label "2.39 ms" at 2.4233e+06,11 @value
set label "652 ns" at 657.52,12 @value
plot \
  data index 299 @bars lc rgb '#9ba3ad', data index 299 @intervals lc rgb '#1c2128', \
  data index 300 @bars lc rgb '#009e73', data index 300 @intervals lc rgb '#1c2128', \
  data index 301 @bars lc rgb '#4a525d', data index 301 @intervals lc rgb '#1c2128', \
  data index 302 @bars lc rgb '#56b4e9', data index 302 @intervals lc rgb '#1c2128', \
  data index 303 @bars lc rgb '#0072b2', data index 303 @intervals lc rgb '#1c2128', \
  data index 304 @bars lc rgb '#cc79a7', data index 304 @intervals lc rgb '#1c2128', \
  data index 305 @bars lc rgb '#e69f00', data index 305 @intervals lc rgb '#1c2128', \
  data index 306 @bars lc rgb '#d55e00', data index 306 @intervals lc rgb '#1c2128', \
  data index 307 @bars lc rgb '#997700', data index 307 @intervals lc rgb '#1c2128', \
  data index 308 @bars lc rgb '#882255', data index 308 @intervals lc rgb '#1c2128', \
  data index 309 @bars lc rgb '#999933', data index 309 @intervals lc rgb '#1c2128', \
  data index 310 @bars lc rgb '#117733', data index 310 @intervals lc rgb '#1c2128', \
  data index 311 @bars lc rgb '#004488', data index 311 @intervals lc rgb '#1c2128'
@next_panel
@finish
