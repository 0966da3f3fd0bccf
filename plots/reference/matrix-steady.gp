name = 'matrix-steady'; width = 900; height = 1743; sideways = 1
load 'style.gp'
set label "matrix: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(495),Y(1727) @x_label

eval panel(122, 83, 226, 221)
set label "multiply/3" at screen X(122),Y(70) @panel_title
set xrange [0:1099.27]; set xtics ("0" 0, "500 ns" 500, "1 µs" 1000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(122),Y(92) @row_name
set label "pgo" at screen X(122),Y(108) @row_name
set label "aot-o3" at screen X(122),Y(126) @row_name
set label "aot-native" at screen X(122),Y(142) @row_name
set label "pgo-native" at screen X(122),Y(160) @row_name
set label "clang-pgo" at screen X(122),Y(176) @row_name
set label "jit-nospec" at screen X(122),Y(194) @row_name
set label "jit" at screen X(122),Y(210) @row_name
set label "pgo-exact" at screen X(122),Y(228) @row_name
set label "hotspot" at screen X(122),Y(244) @row_name
set label "hotspot-c1" at screen X(122),Y(262) @row_name
set label "hotspot-interp" at screen X(122),Y(278) @row_name
set label "v8" at screen X(122),Y(296) @row_name
set label "11.2 ns" at 11.432,0 @value
set label "15.7 ns" at 16.637,1 @value
set label "15.4 ns" at 15.765,2 @value
set label "16.5 ns" at 16.802,3 @value
set label "10.5 ns" at 10.714,4 @value
set label "20.3 ns" at 21.49,5 @value
set label "9.72 ns" at 9.9502,6 @value
set label "3.62 ns" at 3.859,7 @value
set label "11.3 ns" at 11.637,8 @value
set label "22.8 ns" at 23.799,9 @value
set label "28.8 ns" at 29.001,10 @value
set label "722 ns" at 797.7,11 @value
set label "22.4 ns" at 22.858,12 @value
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

eval panel(382, 83, 226, 221)
set label "multiply/4" at screen X(382),Y(70) @panel_title
set xrange [0:2129.19]; set xtics ("0" 0, "1 µs" 1000, "2 µs" 2000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "21.1 ns" at 21.284,0 @value
set label "21.8 ns" at 22.188,1 @value
set label "22.3 ns" at 23.395,2 @value
set label "27.6 ns" at 27.969,3 @value
set label "20.2 ns" at 20.543,4 @value
set label "36.9 ns" at 37.842,5 @value
set label "19.1 ns" at 19.372,6 @value
set label "5.96 ns" at 9.1544,7 @value
set label "21.7 ns" at 22.042,8 @value
set label "47.4 ns" at 48.393,9 @value
set label "55.2 ns" at 55.877,10 @value
set label "1.41 µs" at 1545.1,11 @value
set label "37.4 ns" at 38.59,12 @value
plot \
  data index 13 @bars lc rgb '#9ba3ad', data index 13 @intervals lc rgb '#1c2128', \
  data index 14 @bars lc rgb '#009e73', data index 14 @intervals lc rgb '#1c2128', \
  data index 15 @bars lc rgb '#4a525d', data index 15 @intervals lc rgb '#1c2128', \
  data index 16 @bars lc rgb '#56b4e9', data index 16 @intervals lc rgb '#1c2128', \
  data index 17 @bars lc rgb '#0072b2', data index 17 @intervals lc rgb '#1c2128', \
  data index 18 @bars lc rgb '#cc79a7', data index 18 @intervals lc rgb '#1c2128', \
  data index 19 @bars lc rgb '#e69f00', data index 19 @intervals lc rgb '#1c2128', \
  data index 20 @bars lc rgb '#d55e00', data index 20 @intervals lc rgb '#1c2128', \
  data index 21 @bars lc rgb '#ddcc77', data index 21 @intervals lc rgb '#1c2128', \
  data index 22 @bars lc rgb '#882255', data index 22 @intervals lc rgb '#1c2128', \
  data index 23 @bars lc rgb '#999933', data index 23 @intervals lc rgb '#1c2128', \
  data index 24 @bars lc rgb '#117733', data index 24 @intervals lc rgb '#1c2128', \
  data index 25 @bars lc rgb '#004488', data index 25 @intervals lc rgb '#1c2128'
@next_panel

eval panel(642, 83, 226, 221)
set label "multiply/7" at screen X(642),Y(70) @panel_title
set xrange [0:10279.9]; set xtics ("0" 0, "5 µs" 5000, "10 µs" 10000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "99.9 ns" at 103.61,0 @value
set label "91.0 ns" at 91.518,1 @value
set label "87.1 ns" at 87.507,2 @value
set label "114 ns" at 114.57,3 @value
set label "93.8 ns" at 96.573,4 @value
set label "184 ns" at 185.48,5 @value
set label "89.6 ns" at 90.291,6 @value
set label "10.9 ns" at 11.088,7 @value
set label "93.5 ns" at 93.981,8 @value
set label "184 ns" at 193.91,9 @value
set label "239 ns" at 242.56,10 @value
set label "6.91 µs" at 7459.8,11 @value
set label "145 ns" at 145.66,12 @value
plot \
  data index 26 @bars lc rgb '#9ba3ad', data index 26 @intervals lc rgb '#1c2128', \
  data index 27 @bars lc rgb '#009e73', data index 27 @intervals lc rgb '#1c2128', \
  data index 28 @bars lc rgb '#4a525d', data index 28 @intervals lc rgb '#1c2128', \
  data index 29 @bars lc rgb '#56b4e9', data index 29 @intervals lc rgb '#1c2128', \
  data index 30 @bars lc rgb '#0072b2', data index 30 @intervals lc rgb '#1c2128', \
  data index 31 @bars lc rgb '#cc79a7', data index 31 @intervals lc rgb '#1c2128', \
  data index 32 @bars lc rgb '#e69f00', data index 32 @intervals lc rgb '#1c2128', \
  data index 33 @bars lc rgb '#d55e00', data index 33 @intervals lc rgb '#1c2128', \
  data index 34 @bars lc rgb '#ddcc77', data index 34 @intervals lc rgb '#1c2128', \
  data index 35 @bars lc rgb '#882255', data index 35 @intervals lc rgb '#1c2128', \
  data index 36 @bars lc rgb '#999933', data index 36 @intervals lc rgb '#1c2128', \
  data index 37 @bars lc rgb '#117733', data index 37 @intervals lc rgb '#1c2128', \
  data index 38 @bars lc rgb '#004488', data index 38 @intervals lc rgb '#1c2128'
@next_panel

eval panel(122, 360, 226, 221)
set label "multiply/16" at screen X(122),Y(347) @panel_title
set xrange [0:101743]; set xtics ("0" 0, "50 µs" 50000, "100 µs" 100000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(122),Y(368) @row_name
set label "pgo" at screen X(122),Y(386) @row_name
set label "aot-o3" at screen X(122),Y(402) @row_name
set label "aot-native" at screen X(122),Y(420) @row_name
set label "pgo-native" at screen X(122),Y(436) @row_name
set label "clang-pgo" at screen X(122),Y(454) @row_name
set label "jit-nospec" at screen X(122),Y(470) @row_name
set label "jit" at screen X(122),Y(488) @row_name
set label "pgo-exact" at screen X(122),Y(504) @row_name
set label "hotspot" at screen X(122),Y(522) @row_name
set label "hotspot-c1" at screen X(122),Y(538) @row_name
set label "hotspot-interp" at screen X(122),Y(556) @row_name
set label "v8" at screen X(122),Y(572) @row_name
set label "1.08 µs" at 1094.2,0 @value
set label "1.01 µs" at 1036.3,1 @value
set label "1.05 µs" at 1070.6,2 @value
set label "1.11 µs" at 1131.5,3 @value
set label "1.09 µs" at 1108.8,4 @value
set label "1.23 µs" at 1243,5 @value
set label "1.07 µs" at 1084.2,6 @value
set label "116 ns" at 147.93,7 @value
set label "1.10 µs" at 1113.9,8 @value
set label "2.03 µs" at 2094.5,9 @value
set label "2.66 µs" at 2682.4,10 @value
set label "66.7 µs" at 73832,11 @value
set label "1.33 µs" at 1351.3,12 @value
plot \
  data index 39 @bars lc rgb '#9ba3ad', data index 39 @intervals lc rgb '#1c2128', \
  data index 40 @bars lc rgb '#009e73', data index 40 @intervals lc rgb '#1c2128', \
  data index 41 @bars lc rgb '#4a525d', data index 41 @intervals lc rgb '#1c2128', \
  data index 42 @bars lc rgb '#56b4e9', data index 42 @intervals lc rgb '#1c2128', \
  data index 43 @bars lc rgb '#0072b2', data index 43 @intervals lc rgb '#1c2128', \
  data index 44 @bars lc rgb '#cc79a7', data index 44 @intervals lc rgb '#1c2128', \
  data index 45 @bars lc rgb '#e69f00', data index 45 @intervals lc rgb '#1c2128', \
  data index 46 @bars lc rgb '#d55e00', data index 46 @intervals lc rgb '#1c2128', \
  data index 47 @bars lc rgb '#ddcc77', data index 47 @intervals lc rgb '#1c2128', \
  data index 48 @bars lc rgb '#882255', data index 48 @intervals lc rgb '#1c2128', \
  data index 49 @bars lc rgb '#999933', data index 49 @intervals lc rgb '#1c2128', \
  data index 50 @bars lc rgb '#117733', data index 50 @intervals lc rgb '#1c2128', \
  data index 51 @bars lc rgb '#004488', data index 51 @intervals lc rgb '#1c2128'
@next_panel

eval panel(382, 360, 226, 221)
set label "multiply/64" at screen X(382),Y(347) @panel_title
set xrange [0:6.37138e+06]; set xtics ("0" 0, "5 ms" 5e+06)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "92.6 µs" at 93000,0 @value
set label "82.4 µs" at 84140,1 @value
set label "67.1 µs" at 68820,2 @value
set label "91.8 µs" at 92444,3 @value
set label "83.0 µs" at 86651,4 @value
set label "74.6 µs" at 75684,5 @value
set label "65.1 µs" at 65857,6 @value
set label "13.4 µs" at 15248,7 @value
set label "63.5 µs" at 64057,8 @value
set label "125 µs" at 1.257e+05,9 @value
set label "155 µs" at 1.5623e+05,10 @value
set label "3.99 ms" at 4.6235e+06,11 @value
set label "82.3 µs" at 83162,12 @value
plot \
  data index 52 @bars lc rgb '#9ba3ad', data index 52 @intervals lc rgb '#1c2128', \
  data index 53 @bars lc rgb '#009e73', data index 53 @intervals lc rgb '#1c2128', \
  data index 54 @bars lc rgb '#4a525d', data index 54 @intervals lc rgb '#1c2128', \
  data index 55 @bars lc rgb '#56b4e9', data index 55 @intervals lc rgb '#1c2128', \
  data index 56 @bars lc rgb '#0072b2', data index 56 @intervals lc rgb '#1c2128', \
  data index 57 @bars lc rgb '#cc79a7', data index 57 @intervals lc rgb '#1c2128', \
  data index 58 @bars lc rgb '#e69f00', data index 58 @intervals lc rgb '#1c2128', \
  data index 59 @bars lc rgb '#d55e00', data index 59 @intervals lc rgb '#1c2128', \
  data index 60 @bars lc rgb '#ddcc77', data index 60 @intervals lc rgb '#1c2128', \
  data index 61 @bars lc rgb '#882255', data index 61 @intervals lc rgb '#1c2128', \
  data index 62 @bars lc rgb '#999933', data index 62 @intervals lc rgb '#1c2128', \
  data index 63 @bars lc rgb '#117733', data index 63 @intervals lc rgb '#1c2128', \
  data index 64 @bars lc rgb '#004488', data index 64 @intervals lc rgb '#1c2128'
@next_panel

eval panel(642, 360, 226, 221)
set label "multiply/256" at screen X(642),Y(347) @panel_title
set xrange [0:3.69873e+08]; set xtics ("0" 0, "200 ms" 2e+08)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "20.5 ms" at 2.1706e+07,0 @value
set label "20.4 ms" at 2.1086e+07,1 @value
set label "20.5 ms" at 2.1391e+07,2 @value
set label "20.7 ms" at 2.1429e+07,3 @value
set label "20.5 ms" at 2.1068e+07,4 @value
set label "21.1 ms" at 2.1701e+07,5 @value
set label "21.3 ms" at 2.2344e+07,6 @value
set label "4.01 ms" at 4.3561e+06,7 @value
set label "20.7 ms" at 2.1277e+07,8 @value
set label "19.9 ms" at 2.0877e+07,9 @value
set label "18.0 ms" at 1.8602e+07,10 @value
set label "228 ms" at 2.684e+08,11 @value
set label "21.2 ms" at 2.297e+07,12 @value
plot \
  data index 65 @bars lc rgb '#9ba3ad', data index 65 @intervals lc rgb '#1c2128', \
  data index 66 @bars lc rgb '#009e73', data index 66 @intervals lc rgb '#1c2128', \
  data index 67 @bars lc rgb '#4a525d', data index 67 @intervals lc rgb '#1c2128', \
  data index 68 @bars lc rgb '#56b4e9', data index 68 @intervals lc rgb '#1c2128', \
  data index 69 @bars lc rgb '#0072b2', data index 69 @intervals lc rgb '#1c2128', \
  data index 70 @bars lc rgb '#cc79a7', data index 70 @intervals lc rgb '#1c2128', \
  data index 71 @bars lc rgb '#e69f00', data index 71 @intervals lc rgb '#1c2128', \
  data index 72 @bars lc rgb '#d55e00', data index 72 @intervals lc rgb '#1c2128', \
  data index 73 @bars lc rgb '#ddcc77', data index 73 @intervals lc rgb '#1c2128', \
  data index 74 @bars lc rgb '#882255', data index 74 @intervals lc rgb '#1c2128', \
  data index 75 @bars lc rgb '#999933', data index 75 @intervals lc rgb '#1c2128', \
  data index 76 @bars lc rgb '#117733', data index 76 @intervals lc rgb '#1c2128', \
  data index 77 @bars lc rgb '#004488', data index 77 @intervals lc rgb '#1c2128'
@next_panel

eval panel(122, 637, 226, 221)
set label "update/3" at screen X(122),Y(624) @panel_title
set xrange [0:1475.9]; set xtics ("0" 0, "500 ns" 500, "1 µs" 1000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(122),Y(646) @row_name
set label "pgo" at screen X(122),Y(662) @row_name
set label "aot-o3" at screen X(122),Y(680) @row_name
set label "aot-native" at screen X(122),Y(696) @row_name
set label "pgo-native" at screen X(122),Y(714) @row_name
set label "clang-pgo" at screen X(122),Y(730) @row_name
set label "jit-nospec" at screen X(122),Y(748) @row_name
set label "jit" at screen X(122),Y(764) @row_name
set label "pgo-exact" at screen X(122),Y(782) @row_name
set label "hotspot" at screen X(122),Y(798) @row_name
set label "hotspot-c1" at screen X(122),Y(816) @row_name
set label "hotspot-interp" at screen X(122),Y(832) @row_name
set label "v8" at screen X(122),Y(850) @row_name
set label "17.4 ns" at 17.639,0 @value
set label "24.4 ns" at 24.527,1 @value
set label "24.2 ns" at 24.491,2 @value
set label "28.4 ns" at 29.128,3 @value
set label "24.3 ns" at 24.864,4 @value
set label "30.6 ns" at 31.445,5 @value
set label "24.3 ns" at 24.529,6 @value
set label "5.47 ns" at 8.7468,7 @value
set label "24.7 ns" at 25.489,8 @value
set label "28.8 ns" at 29.585,9 @value
set label "41.4 ns" at 41.752,10 @value
set label "1.03 µs" at 1071,11 @value
set label "28.1 ns" at 28.321,12 @value
plot \
  data index 78 @bars lc rgb '#9ba3ad', data index 78 @intervals lc rgb '#1c2128', \
  data index 79 @bars lc rgb '#009e73', data index 79 @intervals lc rgb '#1c2128', \
  data index 80 @bars lc rgb '#4a525d', data index 80 @intervals lc rgb '#1c2128', \
  data index 81 @bars lc rgb '#56b4e9', data index 81 @intervals lc rgb '#1c2128', \
  data index 82 @bars lc rgb '#0072b2', data index 82 @intervals lc rgb '#1c2128', \
  data index 83 @bars lc rgb '#cc79a7', data index 83 @intervals lc rgb '#1c2128', \
  data index 84 @bars lc rgb '#e69f00', data index 84 @intervals lc rgb '#1c2128', \
  data index 85 @bars lc rgb '#d55e00', data index 85 @intervals lc rgb '#1c2128', \
  data index 86 @bars lc rgb '#ddcc77', data index 86 @intervals lc rgb '#1c2128', \
  data index 87 @bars lc rgb '#882255', data index 87 @intervals lc rgb '#1c2128', \
  data index 88 @bars lc rgb '#999933', data index 88 @intervals lc rgb '#1c2128', \
  data index 89 @bars lc rgb '#117733', data index 89 @intervals lc rgb '#1c2128', \
  data index 90 @bars lc rgb '#004488', data index 90 @intervals lc rgb '#1c2128'
@next_panel

eval panel(382, 637, 226, 221)
set label "update/4" at screen X(382),Y(624) @panel_title
set xrange [0:2703.34]; set xtics ("0" 0, "1 µs" 1000, "2 µs" 2000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "30.6 ns" at 30.864,0 @value
set label "30.6 ns" at 31.237,1 @value
set label "34.2 ns" at 35.035,2 @value
set label "37.5 ns" at 38.796,3 @value
set label "33.1 ns" at 34.214,4 @value
set label "43.6 ns" at 45.121,5 @value
set label "37.3 ns" at 39.201,6 @value
set label "12.7 ns" at 24.506,7 @value
set label "33.2 ns" at 34.21,8 @value
set label "57.9 ns" at 60.328,9 @value
set label "77.7 ns" at 79.622,10 @value
set label "1.87 µs" at 1961.7,11 @value
set label "43.3 ns" at 44.02,12 @value
plot \
  data index 91 @bars lc rgb '#9ba3ad', data index 91 @intervals lc rgb '#1c2128', \
  data index 92 @bars lc rgb '#009e73', data index 92 @intervals lc rgb '#1c2128', \
  data index 93 @bars lc rgb '#4a525d', data index 93 @intervals lc rgb '#1c2128', \
  data index 94 @bars lc rgb '#56b4e9', data index 94 @intervals lc rgb '#1c2128', \
  data index 95 @bars lc rgb '#0072b2', data index 95 @intervals lc rgb '#1c2128', \
  data index 96 @bars lc rgb '#cc79a7', data index 96 @intervals lc rgb '#1c2128', \
  data index 97 @bars lc rgb '#e69f00', data index 97 @intervals lc rgb '#1c2128', \
  data index 98 @bars lc rgb '#d55e00', data index 98 @intervals lc rgb '#1c2128', \
  data index 99 @bars lc rgb '#ddcc77', data index 99 @intervals lc rgb '#1c2128', \
  data index 100 @bars lc rgb '#882255', data index 100 @intervals lc rgb '#1c2128', \
  data index 101 @bars lc rgb '#999933', data index 101 @intervals lc rgb '#1c2128', \
  data index 102 @bars lc rgb '#117733', data index 102 @intervals lc rgb '#1c2128', \
  data index 103 @bars lc rgb '#004488', data index 103 @intervals lc rgb '#1c2128'
@next_panel

eval panel(642, 637, 226, 221)
set label "update/7" at screen X(642),Y(624) @panel_title
set xrange [0:11636.5]; set xtics ("0" 0, "5 µs" 5000, "10 µs" 10000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "128 ns" at 133.69,0 @value
set label "112 ns" at 112.06,1 @value
set label "114 ns" at 115.04,2 @value
set label "132 ns" at 134.04,3 @value
set label "117 ns" at 125.7,4 @value
set label "166 ns" at 169.17,5 @value
set label "105 ns" at 106.58,6 @value
set label "31.3 ns" at 33.315,7 @value
set label "117 ns" at 119.92,8 @value
set label "216 ns" at 225.87,9 @value
set label "307 ns" at 313.14,10 @value
set label "7.83 µs" at 8444.2,11 @value
set label "162 ns" at 163.65,12 @value
plot \
  data index 104 @bars lc rgb '#9ba3ad', data index 104 @intervals lc rgb '#1c2128', \
  data index 105 @bars lc rgb '#009e73', data index 105 @intervals lc rgb '#1c2128', \
  data index 106 @bars lc rgb '#4a525d', data index 106 @intervals lc rgb '#1c2128', \
  data index 107 @bars lc rgb '#56b4e9', data index 107 @intervals lc rgb '#1c2128', \
  data index 108 @bars lc rgb '#0072b2', data index 108 @intervals lc rgb '#1c2128', \
  data index 109 @bars lc rgb '#cc79a7', data index 109 @intervals lc rgb '#1c2128', \
  data index 110 @bars lc rgb '#e69f00', data index 110 @intervals lc rgb '#1c2128', \
  data index 111 @bars lc rgb '#d55e00', data index 111 @intervals lc rgb '#1c2128', \
  data index 112 @bars lc rgb '#ddcc77', data index 112 @intervals lc rgb '#1c2128', \
  data index 113 @bars lc rgb '#882255', data index 113 @intervals lc rgb '#1c2128', \
  data index 114 @bars lc rgb '#999933', data index 114 @intervals lc rgb '#1c2128', \
  data index 115 @bars lc rgb '#117733', data index 115 @intervals lc rgb '#1c2128', \
  data index 116 @bars lc rgb '#004488', data index 116 @intervals lc rgb '#1c2128'
@next_panel

eval panel(122, 914, 226, 221)
set label "update/16" at screen X(122),Y(901) @panel_title
set xrange [0:112108]; set xtics ("0" 0, "50 µs" 50000, "100 µs" 100000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(122),Y(922) @row_name
set label "pgo" at screen X(122),Y(940) @row_name
set label "aot-o3" at screen X(122),Y(956) @row_name
set label "aot-native" at screen X(122),Y(974) @row_name
set label "pgo-native" at screen X(122),Y(990) @row_name
set label "clang-pgo" at screen X(122),Y(1008) @row_name
set label "jit-nospec" at screen X(122),Y(1024) @row_name
set label "jit" at screen X(122),Y(1042) @row_name
set label "pgo-exact" at screen X(122),Y(1058) @row_name
set label "hotspot" at screen X(122),Y(1076) @row_name
set label "hotspot-c1" at screen X(122),Y(1092) @row_name
set label "hotspot-interp" at screen X(122),Y(1110) @row_name
set label "v8" at screen X(122),Y(1126) @row_name
set label "1.25 µs" at 1262.2,0 @value
set label "1.10 µs" at 1105.5,1 @value
set label "1.10 µs" at 1106.6,2 @value
set label "1.24 µs" at 1259.7,3 @value
set label "1.13 µs" at 1152.6,4 @value
set label "1.25 µs" at 1278.1,5 @value
set label "1.13 µs" at 1156.4,6 @value
set label "218 ns" at 225.43,7 @value
set label "1.15 µs" at 1165,8 @value
set label "2.15 µs" at 2170.5,9 @value
set label "3.03 µs" at 3064.2,10 @value
set label "72.4 µs" at 81353,11 @value
set label "1.40 µs" at 1418.4,12 @value
plot \
  data index 117 @bars lc rgb '#9ba3ad', data index 117 @intervals lc rgb '#1c2128', \
  data index 118 @bars lc rgb '#009e73', data index 118 @intervals lc rgb '#1c2128', \
  data index 119 @bars lc rgb '#4a525d', data index 119 @intervals lc rgb '#1c2128', \
  data index 120 @bars lc rgb '#56b4e9', data index 120 @intervals lc rgb '#1c2128', \
  data index 121 @bars lc rgb '#0072b2', data index 121 @intervals lc rgb '#1c2128', \
  data index 122 @bars lc rgb '#cc79a7', data index 122 @intervals lc rgb '#1c2128', \
  data index 123 @bars lc rgb '#e69f00', data index 123 @intervals lc rgb '#1c2128', \
  data index 124 @bars lc rgb '#d55e00', data index 124 @intervals lc rgb '#1c2128', \
  data index 125 @bars lc rgb '#ddcc77', data index 125 @intervals lc rgb '#1c2128', \
  data index 126 @bars lc rgb '#882255', data index 126 @intervals lc rgb '#1c2128', \
  data index 127 @bars lc rgb '#999933', data index 127 @intervals lc rgb '#1c2128', \
  data index 128 @bars lc rgb '#117733', data index 128 @intervals lc rgb '#1c2128', \
  data index 129 @bars lc rgb '#004488', data index 129 @intervals lc rgb '#1c2128'
@next_panel

eval panel(382, 914, 226, 221)
set label "update/64" at screen X(382),Y(901) @panel_title
set xrange [0:6.26701e+06]; set xtics ("0" 0, "5 ms" 5e+06)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "95.1 µs" at 95495,0 @value
set label "83.7 µs" at 84838,1 @value
set label "69.0 µs" at 69952,2 @value
set label "67.0 µs" at 67764,3 @value
set label "83.4 µs" at 86132,4 @value
set label "73.9 µs" at 75125,5 @value
set label "65.8 µs" at 66363,6 @value
set label "12.7 µs" at 14611,7 @value
set label "65.6 µs" at 67012,8 @value
set label "126 µs" at 1.2783e+05,9 @value
set label "160 µs" at 1.613e+05,10 @value
set label "3.94 ms" at 4.5477e+06,11 @value
set label "84.9 µs" at 85253,12 @value
plot \
  data index 130 @bars lc rgb '#9ba3ad', data index 130 @intervals lc rgb '#1c2128', \
  data index 131 @bars lc rgb '#009e73', data index 131 @intervals lc rgb '#1c2128', \
  data index 132 @bars lc rgb '#4a525d', data index 132 @intervals lc rgb '#1c2128', \
  data index 133 @bars lc rgb '#56b4e9', data index 133 @intervals lc rgb '#1c2128', \
  data index 134 @bars lc rgb '#0072b2', data index 134 @intervals lc rgb '#1c2128', \
  data index 135 @bars lc rgb '#cc79a7', data index 135 @intervals lc rgb '#1c2128', \
  data index 136 @bars lc rgb '#e69f00', data index 136 @intervals lc rgb '#1c2128', \
  data index 137 @bars lc rgb '#d55e00', data index 137 @intervals lc rgb '#1c2128', \
  data index 138 @bars lc rgb '#ddcc77', data index 138 @intervals lc rgb '#1c2128', \
  data index 139 @bars lc rgb '#882255', data index 139 @intervals lc rgb '#1c2128', \
  data index 140 @bars lc rgb '#999933', data index 140 @intervals lc rgb '#1c2128', \
  data index 141 @bars lc rgb '#117733', data index 141 @intervals lc rgb '#1c2128', \
  data index 142 @bars lc rgb '#004488', data index 142 @intervals lc rgb '#1c2128'
@next_panel

eval panel(642, 914, 226, 221)
set label "update/256" at screen X(642),Y(901) @panel_title
set xrange [0:3.31459e+08]; set xtics ("0" 0, "200 ms" 2e+08)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "20.3 ms" at 2.1052e+07,0 @value
set label "20.3 ms" at 2.1179e+07,1 @value
set label "20.5 ms" at 2.1075e+07,2 @value
set label "20.8 ms" at 2.1043e+07,3 @value
set label "20.4 ms" at 2.0655e+07,4 @value
set label "20.9 ms" at 2.124e+07,5 @value
set label "21.1 ms" at 2.2051e+07,6 @value
set label "3.84 ms" at 3.949e+06,7 @value
set label "20.7 ms" at 2.129e+07,8 @value
set label "19.2 ms" at 2.046e+07,9 @value
set label "18.0 ms" at 1.8249e+07,10 @value
set label "220 ms" at 2.4053e+08,11 @value
set label "20.7 ms" at 2.1344e+07,12 @value
plot \
  data index 143 @bars lc rgb '#9ba3ad', data index 143 @intervals lc rgb '#1c2128', \
  data index 144 @bars lc rgb '#009e73', data index 144 @intervals lc rgb '#1c2128', \
  data index 145 @bars lc rgb '#4a525d', data index 145 @intervals lc rgb '#1c2128', \
  data index 146 @bars lc rgb '#56b4e9', data index 146 @intervals lc rgb '#1c2128', \
  data index 147 @bars lc rgb '#0072b2', data index 147 @intervals lc rgb '#1c2128', \
  data index 148 @bars lc rgb '#cc79a7', data index 148 @intervals lc rgb '#1c2128', \
  data index 149 @bars lc rgb '#e69f00', data index 149 @intervals lc rgb '#1c2128', \
  data index 150 @bars lc rgb '#d55e00', data index 150 @intervals lc rgb '#1c2128', \
  data index 151 @bars lc rgb '#ddcc77', data index 151 @intervals lc rgb '#1c2128', \
  data index 152 @bars lc rgb '#882255', data index 152 @intervals lc rgb '#1c2128', \
  data index 153 @bars lc rgb '#999933', data index 153 @intervals lc rgb '#1c2128', \
  data index 154 @bars lc rgb '#117733', data index 154 @intervals lc rgb '#1c2128', \
  data index 155 @bars lc rgb '#004488', data index 155 @intervals lc rgb '#1c2128'
@next_panel

eval panel(122, 1191, 226, 221)
set label "mixed/3" at screen X(122),Y(1178) @panel_title
set xrange [0:3758.87]; set xtics ("0" 0, "2 µs" 2000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(122),Y(1200) @row_name
set label "pgo" at screen X(122),Y(1216) @row_name
set label "aot-o3" at screen X(122),Y(1234) @row_name
set label "aot-native" at screen X(122),Y(1250) @row_name
set label "pgo-native" at screen X(122),Y(1268) @row_name
set label "clang-pgo" at screen X(122),Y(1284) @row_name
set label "jit-nospec" at screen X(122),Y(1302) @row_name
set label "jit" at screen X(122),Y(1318) @row_name
set label "pgo-exact" at screen X(122),Y(1336) @row_name
set label "hotspot" at screen X(122),Y(1352) @row_name
set label "hotspot-c1" at screen X(122),Y(1370) @row_name
set label "hotspot-interp" at screen X(122),Y(1386) @row_name
set label "v8" at screen X(122),Y(1404) @row_name
set label "37.9 ns" at 38.034,0 @value
set label "46.9 ns" at 48.587,1 @value
set label "43.9 ns" at 44.505,2 @value
set label "54.6 ns" at 55.515,3 @value
set label "32.6 ns" at 32.943,4 @value
set label "59.8 ns" at 61.239,5 @value
set label "38.7 ns" at 39.095,6 @value
set label "10.9 ns" at 15.087,7 @value
set label "42.8 ns" at 44.226,8 @value
set label "75.0 ns" at 79.475,9 @value
set label "95.2 ns" at 95.939,10 @value
set label "2.65 µs" at 2727.7,11 @value
set label "65.1 ns" at 66.877,12 @value
plot \
  data index 156 @bars lc rgb '#9ba3ad', data index 156 @intervals lc rgb '#1c2128', \
  data index 157 @bars lc rgb '#009e73', data index 157 @intervals lc rgb '#1c2128', \
  data index 158 @bars lc rgb '#4a525d', data index 158 @intervals lc rgb '#1c2128', \
  data index 159 @bars lc rgb '#56b4e9', data index 159 @intervals lc rgb '#1c2128', \
  data index 160 @bars lc rgb '#0072b2', data index 160 @intervals lc rgb '#1c2128', \
  data index 161 @bars lc rgb '#cc79a7', data index 161 @intervals lc rgb '#1c2128', \
  data index 162 @bars lc rgb '#e69f00', data index 162 @intervals lc rgb '#1c2128', \
  data index 163 @bars lc rgb '#d55e00', data index 163 @intervals lc rgb '#1c2128', \
  data index 164 @bars lc rgb '#ddcc77', data index 164 @intervals lc rgb '#1c2128', \
  data index 165 @bars lc rgb '#882255', data index 165 @intervals lc rgb '#1c2128', \
  data index 166 @bars lc rgb '#999933', data index 166 @intervals lc rgb '#1c2128', \
  data index 167 @bars lc rgb '#117733', data index 167 @intervals lc rgb '#1c2128', \
  data index 168 @bars lc rgb '#004488', data index 168 @intervals lc rgb '#1c2128'
@next_panel

eval panel(382, 1191, 226, 221)
set label "mixed/4" at screen X(382),Y(1178) @panel_title
set xrange [0:7140.35]; set xtics ("0" 0, "5 µs" 5000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "65.5 ns" at 65.798,0 @value
set label "82.8 ns" at 84.709,1 @value
set label "68.7 ns" at 69.389,2 @value
set label "85.6 ns" at 87.089,3 @value
set label "59.4 ns" at 60.256,4 @value
set label "98.8 ns" at 106.08,5 @value
set label "73.7 ns" at 75.019,6 @value
set label "41.0 ns" at 41.64,7 @value
set label "75.3 ns" at 76.515,8 @value
set label "128 ns" at 129.69,9 @value
set label "170 ns" at 171.73,10 @value
set label "4.97 µs" at 5181.5,11 @value
set label "111 ns" at 116.92,12 @value
plot \
  data index 169 @bars lc rgb '#9ba3ad', data index 169 @intervals lc rgb '#1c2128', \
  data index 170 @bars lc rgb '#009e73', data index 170 @intervals lc rgb '#1c2128', \
  data index 171 @bars lc rgb '#4a525d', data index 171 @intervals lc rgb '#1c2128', \
  data index 172 @bars lc rgb '#56b4e9', data index 172 @intervals lc rgb '#1c2128', \
  data index 173 @bars lc rgb '#0072b2', data index 173 @intervals lc rgb '#1c2128', \
  data index 174 @bars lc rgb '#cc79a7', data index 174 @intervals lc rgb '#1c2128', \
  data index 175 @bars lc rgb '#e69f00', data index 175 @intervals lc rgb '#1c2128', \
  data index 176 @bars lc rgb '#d55e00', data index 176 @intervals lc rgb '#1c2128', \
  data index 177 @bars lc rgb '#ddcc77', data index 177 @intervals lc rgb '#1c2128', \
  data index 178 @bars lc rgb '#882255', data index 178 @intervals lc rgb '#1c2128', \
  data index 179 @bars lc rgb '#999933', data index 179 @intervals lc rgb '#1c2128', \
  data index 180 @bars lc rgb '#117733', data index 180 @intervals lc rgb '#1c2128', \
  data index 181 @bars lc rgb '#004488', data index 181 @intervals lc rgb '#1c2128'
@next_panel

eval panel(642, 1191, 226, 221)
set label "mixed/7" at screen X(642),Y(1178) @panel_title
set xrange [0:24245.2]; set xtics ("0" 0, "10 µs" 10000, "20 µs" 20000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "236 ns" at 240.18,0 @value
set label "277 ns" at 287.85,1 @value
set label "231 ns" at 233.08,2 @value
set label "277 ns" at 279.62,3 @value
set label "223 ns" at 228.49,4 @value
set label "303 ns" at 320.79,5 @value
set label "233 ns" at 245.09,6 @value
set label "199 ns" at 210.48,7 @value
set label "228 ns" at 239.54,8 @value
set label "423 ns" at 439.29,9 @value
set label "610 ns" at 649.65,10 @value
set label "15.9 µs" at 17594,11 @value
set label "344 ns" at 360.6,12 @value
plot \
  data index 182 @bars lc rgb '#9ba3ad', data index 182 @intervals lc rgb '#1c2128', \
  data index 183 @bars lc rgb '#009e73', data index 183 @intervals lc rgb '#1c2128', \
  data index 184 @bars lc rgb '#4a525d', data index 184 @intervals lc rgb '#1c2128', \
  data index 185 @bars lc rgb '#56b4e9', data index 185 @intervals lc rgb '#1c2128', \
  data index 186 @bars lc rgb '#0072b2', data index 186 @intervals lc rgb '#1c2128', \
  data index 187 @bars lc rgb '#cc79a7', data index 187 @intervals lc rgb '#1c2128', \
  data index 188 @bars lc rgb '#e69f00', data index 188 @intervals lc rgb '#1c2128', \
  data index 189 @bars lc rgb '#d55e00', data index 189 @intervals lc rgb '#1c2128', \
  data index 190 @bars lc rgb '#ddcc77', data index 190 @intervals lc rgb '#1c2128', \
  data index 191 @bars lc rgb '#882255', data index 191 @intervals lc rgb '#1c2128', \
  data index 192 @bars lc rgb '#999933', data index 192 @intervals lc rgb '#1c2128', \
  data index 193 @bars lc rgb '#117733', data index 193 @intervals lc rgb '#1c2128', \
  data index 194 @bars lc rgb '#004488', data index 194 @intervals lc rgb '#1c2128'
@next_panel

eval panel(122, 1468, 226, 221)
set label "mixed/16" at screen X(122),Y(1455) @panel_title
set xrange [0:211925]; set xtics ("0" 0, "100 µs" 100000, "200 µs" 200000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(122),Y(1476) @row_name
set label "pgo" at screen X(122),Y(1494) @row_name
set label "aot-o3" at screen X(122),Y(1510) @row_name
set label "aot-native" at screen X(122),Y(1528) @row_name
set label "pgo-native" at screen X(122),Y(1544) @row_name
set label "clang-pgo" at screen X(122),Y(1562) @row_name
set label "jit-nospec" at screen X(122),Y(1578) @row_name
set label "jit" at screen X(122),Y(1596) @row_name
set label "pgo-exact" at screen X(122),Y(1612) @row_name
set label "hotspot" at screen X(122),Y(1630) @row_name
set label "hotspot-c1" at screen X(122),Y(1646) @row_name
set label "hotspot-interp" at screen X(122),Y(1664) @row_name
set label "v8" at screen X(122),Y(1680) @row_name
set label "2.61 µs" at 2633.8,0 @value
set label "2.13 µs" at 2166.4,1 @value
set label "2.15 µs" at 2207.1,2 @value
set label "2.58 µs" at 2647.8,3 @value
set label "2.38 µs" at 2432.8,4 @value
set label "2.64 µs" at 2678.4,5 @value
set label "2.38 µs" at 2409.1,6 @value
set label "873 ns" at 917.43,7 @value
set label "2.40 µs" at 2436.6,8 @value
set label "4.28 µs" at 4302,9 @value
set label "5.83 µs" at 5873.1,10 @value
set label "145 µs" at 1.5379e+05,11 @value
set label "2.95 µs" at 3031,12 @value
plot \
  data index 195 @bars lc rgb '#9ba3ad', data index 195 @intervals lc rgb '#1c2128', \
  data index 196 @bars lc rgb '#009e73', data index 196 @intervals lc rgb '#1c2128', \
  data index 197 @bars lc rgb '#4a525d', data index 197 @intervals lc rgb '#1c2128', \
  data index 198 @bars lc rgb '#56b4e9', data index 198 @intervals lc rgb '#1c2128', \
  data index 199 @bars lc rgb '#0072b2', data index 199 @intervals lc rgb '#1c2128', \
  data index 200 @bars lc rgb '#cc79a7', data index 200 @intervals lc rgb '#1c2128', \
  data index 201 @bars lc rgb '#e69f00', data index 201 @intervals lc rgb '#1c2128', \
  data index 202 @bars lc rgb '#d55e00', data index 202 @intervals lc rgb '#1c2128', \
  data index 203 @bars lc rgb '#ddcc77', data index 203 @intervals lc rgb '#1c2128', \
  data index 204 @bars lc rgb '#882255', data index 204 @intervals lc rgb '#1c2128', \
  data index 205 @bars lc rgb '#999933', data index 205 @intervals lc rgb '#1c2128', \
  data index 206 @bars lc rgb '#117733', data index 206 @intervals lc rgb '#1c2128', \
  data index 207 @bars lc rgb '#004488', data index 207 @intervals lc rgb '#1c2128'
@next_panel

eval panel(382, 1468, 226, 221)
set label "mixed/64" at screen X(382),Y(1455) @panel_title
set xrange [0:1.32777e+07]; set xtics ("0" 0, "5 ms" 5e+06, "10 ms" 1e+07)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "195 µs" at 1.9706e+05,0 @value
set label "155 µs" at 1.6056e+05,1 @value
set label "136 µs" at 1.3801e+05,2 @value
set label "139 µs" at 1.4164e+05,3 @value
set label "164 µs" at 1.7017e+05,4 @value
set label "156 µs" at 1.5713e+05,5 @value
set label "137 µs" at 1.3824e+05,6 @value
set label "32.8 µs" at 34931,7 @value
set label "128 µs" at 1.2922e+05,8 @value
set label "263 µs" at 2.6503e+05,9 @value
set label "325 µs" at 3.3059e+05,10 @value
set label "8.38 ms" at 9.6351e+06,11 @value
set label "166 µs" at 1.6858e+05,12 @value
plot \
  data index 208 @bars lc rgb '#9ba3ad', data index 208 @intervals lc rgb '#1c2128', \
  data index 209 @bars lc rgb '#009e73', data index 209 @intervals lc rgb '#1c2128', \
  data index 210 @bars lc rgb '#4a525d', data index 210 @intervals lc rgb '#1c2128', \
  data index 211 @bars lc rgb '#56b4e9', data index 211 @intervals lc rgb '#1c2128', \
  data index 212 @bars lc rgb '#0072b2', data index 212 @intervals lc rgb '#1c2128', \
  data index 213 @bars lc rgb '#cc79a7', data index 213 @intervals lc rgb '#1c2128', \
  data index 214 @bars lc rgb '#e69f00', data index 214 @intervals lc rgb '#1c2128', \
  data index 215 @bars lc rgb '#d55e00', data index 215 @intervals lc rgb '#1c2128', \
  data index 216 @bars lc rgb '#ddcc77', data index 216 @intervals lc rgb '#1c2128', \
  data index 217 @bars lc rgb '#882255', data index 217 @intervals lc rgb '#1c2128', \
  data index 218 @bars lc rgb '#999933', data index 218 @intervals lc rgb '#1c2128', \
  data index 219 @bars lc rgb '#117733', data index 219 @intervals lc rgb '#1c2128', \
  data index 220 @bars lc rgb '#004488', data index 220 @intervals lc rgb '#1c2128'
@next_panel

eval panel(642, 1468, 226, 221)
set label "mixed/256" at screen X(642),Y(1455) @panel_title
set xrange [0:6.19654e+08]; set xtics ("0" 0, "500 ms" 5e+08)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "28.6 ms" at 2.9317e+07,0 @value
set label "28.6 ms" at 2.9304e+07,1 @value
set label "29.2 ms" at 3.2065e+07,2 @value
set label "28.5 ms" at 2.932e+07,3 @value
set label "29.2 ms" at 3.0256e+07,4 @value
set label "28.8 ms" at 2.9381e+07,5 @value
set label "28.9 ms" at 2.9812e+07,6 @value
set label "5.86 ms" at 6.4896e+06,7 @value
set label "28.3 ms" at 2.9002e+07,8 @value
set label "28.7 ms" at 2.9795e+07,9 @value
set label "30.7 ms" at 3.1659e+07,10 @value
set label "417 ms" at 4.4966e+08,11 @value
set label "29.4 ms" at 3.0711e+07,12 @value
plot \
  data index 221 @bars lc rgb '#9ba3ad', data index 221 @intervals lc rgb '#1c2128', \
  data index 222 @bars lc rgb '#009e73', data index 222 @intervals lc rgb '#1c2128', \
  data index 223 @bars lc rgb '#4a525d', data index 223 @intervals lc rgb '#1c2128', \
  data index 224 @bars lc rgb '#56b4e9', data index 224 @intervals lc rgb '#1c2128', \
  data index 225 @bars lc rgb '#0072b2', data index 225 @intervals lc rgb '#1c2128', \
  data index 226 @bars lc rgb '#cc79a7', data index 226 @intervals lc rgb '#1c2128', \
  data index 227 @bars lc rgb '#e69f00', data index 227 @intervals lc rgb '#1c2128', \
  data index 228 @bars lc rgb '#d55e00', data index 228 @intervals lc rgb '#1c2128', \
  data index 229 @bars lc rgb '#ddcc77', data index 229 @intervals lc rgb '#1c2128', \
  data index 230 @bars lc rgb '#882255', data index 230 @intervals lc rgb '#1c2128', \
  data index 231 @bars lc rgb '#999933', data index 231 @intervals lc rgb '#1c2128', \
  data index 232 @bars lc rgb '#117733', data index 232 @intervals lc rgb '#1c2128', \
  data index 233 @bars lc rgb '#004488', data index 233 @intervals lc rgb '#1c2128'
@next_panel
@finish
