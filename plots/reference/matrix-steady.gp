name = 'matrix-steady'; width = 900; height = 1743; sideways = 1
load 'style.gp'
set label "matrix: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(495),Y(1727) @x_label

eval panel(122, 83, 226, 221)
set label "multiply/3" at screen X(122),Y(70) @panel_title
set xrange [0:1288.64]; set xtics ("0" 0, "500 ns" 500, "1 µs" 1000)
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
set label "11.4 ns" at 11.625,0 @value
set label "16.3 ns" at 16.936,1 @value
set label "15.5 ns" at 15.776,2 @value
set label "16.6 ns" at 16.8,3 @value
set label "10.8 ns" at 11.025,4 @value
set label "20.4 ns" at 21.046,5 @value
set label "9.89 ns" at 10.154,6 @value
set label "3.77 ns" at 3.9714,7 @value
set label "11.4 ns" at 11.499,8 @value
set label "23.1 ns" at 23.41,9 @value
set label "29.2 ns" at 29.798,10 @value
set label "805 ns" at 935.12,11 @value
set label "22.7 ns" at 24.106,12 @value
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
set xrange [0:2104.85]; set xtics ("0" 0, "1 µs" 1000, "2 µs" 2000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "20.6 ns" at 20.851,0 @value
set label "21.6 ns" at 22.599,1 @value
set label "23.0 ns" at 24.847,2 @value
set label "27.2 ns" at 27.929,3 @value
set label "19.8 ns" at 20.416,4 @value
set label "37.6 ns" at 39.895,5 @value
set label "18.7 ns" at 19.446,6 @value
set label "5.83 ns" at 8.8853,7 @value
set label "21.5 ns" at 22.135,8 @value
set label "46.5 ns" at 48.286,9 @value
set label "54.5 ns" at 56.475,10 @value
set label "1.45 µs" at 1527.4,11 @value
set label "36.6 ns" at 38.013,12 @value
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
set xrange [0:9387.33]; set xtics ("0" 0, "5 µs" 5000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "99.0 ns" at 104.23,0 @value
set label "89.5 ns" at 90.519,1 @value
set label "85.8 ns" at 87.388,2 @value
set label "112 ns" at 114.08,3 @value
set label "93.8 ns" at 95.932,4 @value
set label "184 ns" at 188.21,5 @value
set label "89.0 ns" at 90.491,6 @value
set label "11.4 ns" at 13.251,7 @value
set label "92.4 ns" at 93.912,8 @value
set label "183 ns" at 186.64,9 @value
set label "240 ns" at 250.39,10 @value
set label "6.50 µs" at 6812,11 @value
set label "145 ns" at 148.64,12 @value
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
set xrange [0:102538]; set xtics ("0" 0, "50 µs" 50000, "100 µs" 100000)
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
set label "1.06 µs" at 1075,0 @value
set label "995 ns" at 1039.2,1 @value
set label "1.02 µs" at 1050.5,2 @value
set label "1.11 µs" at 1147.6,3 @value
set label "1.08 µs" at 1115.4,4 @value
set label "1.22 µs" at 1256.6,5 @value
set label "1.05 µs" at 1095.5,6 @value
set label "124 ns" at 152.88,7 @value
set label "1.09 µs" at 1114.9,8 @value
set label "2.03 µs" at 2149.3,9 @value
set label "2.61 µs" at 2727.2,10 @value
set label "65.2 µs" at 74408,11 @value
set label "1.30 µs" at 1327.3,12 @value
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
set xrange [0:6.009e+06]; set xtics ("0" 0, "5 ms" 5e+06)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "91.5 µs" at 92208,0 @value
set label "81.9 µs" at 84797,1 @value
set label "66.6 µs" at 70125,2 @value
set label "90.5 µs" at 92223,3 @value
set label "84.2 µs" at 87085,4 @value
set label "73.1 µs" at 75961,5 @value
set label "64.9 µs" at 67737,6 @value
set label "13.1 µs" at 14835,7 @value
set label "63.2 µs" at 65532,8 @value
set label "124 µs" at 1.2943e+05,9 @value
set label "153 µs" at 1.5997e+05,10 @value
set label "3.80 ms" at 4.3605e+06,11 @value
set label "81.1 µs" at 83034,12 @value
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
set xrange [0:3.94402e+08]; set xtics ("0" 0, "200 ms" 2e+08)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "20.6 ms" at 2.1632e+07,0 @value
set label "20.9 ms" at 2.2217e+07,1 @value
set label "21.1 ms" at 2.2304e+07,2 @value
set label "21.2 ms" at 2.1848e+07,3 @value
set label "20.6 ms" at 2.1533e+07,4 @value
set label "21.4 ms" at 2.2459e+07,5 @value
set label "22.1 ms" at 2.3261e+07,6 @value
set label "3.94 ms" at 4.0974e+06,7 @value
set label "21.1 ms" at 2.2019e+07,8 @value
set label "19.9 ms" at 2.0954e+07,9 @value
set label "18.4 ms" at 1.9272e+07,10 @value
set label "229 ms" at 2.862e+08,11 @value
set label "21.4 ms" at 2.2651e+07,12 @value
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
set xrange [0:1781.91]; set xtics ("0" 0, "1 µs" 1000)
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
set label "17.8 ns" at 17.969,0 @value
set label "24.5 ns" at 24.852,1 @value
set label "24.5 ns" at 24.755,2 @value
set label "28.6 ns" at 29.653,3 @value
set label "24.4 ns" at 25.031,4 @value
set label "30.9 ns" at 31.825,5 @value
set label "24.3 ns" at 24.507,6 @value
set label "5.40 ns" at 8.9398,7 @value
set label "24.8 ns" at 25.498,8 @value
set label "29.3 ns" at 30.377,9 @value
set label "42.3 ns" at 42.86,10 @value
set label "1.09 µs" at 1293.1,11 @value
set label "28.4 ns" at 28.671,12 @value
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
set xrange [0:2776.09]; set xtics ("0" 0, "1 µs" 1000, "2 µs" 2000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "30.0 ns" at 30.344,0 @value
set label "30.4 ns" at 31.614,1 @value
set label "33.5 ns" at 34.673,2 @value
set label "36.6 ns" at 37.923,3 @value
set label "32.5 ns" at 33.625,4 @value
set label "43.4 ns" at 44.597,5 @value
set label "36.4 ns" at 37.802,6 @value
set label "12.5 ns" at 23.879,7 @value
set label "32.4 ns" at 33.104,8 @value
set label "56.9 ns" at 60.214,9 @value
set label "77.0 ns" at 79.201,10 @value
set label "1.86 µs" at 2014.5,11 @value
set label "43.3 ns" at 43.846,12 @value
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
set xrange [0:12231.5]; set xtics ("0" 0, "5 µs" 5000, "10 µs" 10000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "126 ns" at 131.2,0 @value
set label "110 ns" at 111.25,1 @value
set label "113 ns" at 114.1,2 @value
set label "130 ns" at 134.65,3 @value
set label "111 ns" at 114.73,4 @value
set label "164 ns" at 169.01,5 @value
set label "104 ns" at 105.66,6 @value
set label "31.3 ns" at 33.81,7 @value
set label "117 ns" at 119.34,8 @value
set label "218 ns" at 230.08,9 @value
set label "308 ns" at 315.67,10 @value
set label "7.90 µs" at 8875.9,11 @value
set label "161 ns" at 165.18,12 @value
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
set xrange [0:104759]; set xtics ("0" 0, "50 µs" 50000, "100 µs" 100000)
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
set label "1.23 µs" at 1274.2,0 @value
set label "1.09 µs" at 1155,1 @value
set label "1.08 µs" at 1131.3,2 @value
set label "1.22 µs" at 1283.2,3 @value
set label "1.11 µs" at 1170.9,4 @value
set label "1.21 µs" at 1268,5 @value
set label "1.09 µs" at 1105.4,6 @value
set label "202 ns" at 217.48,7 @value
set label "1.12 µs" at 1138.6,8 @value
set label "2.12 µs" at 2150.3,9 @value
set label "3.00 µs" at 3152.7,10 @value
set label "69.6 µs" at 76020,11 @value
set label "1.38 µs" at 1433.5,12 @value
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
set xrange [0:5.92105e+06]; set xtics ("0" 0, "2 ms" 2e+06, "4 ms" 4e+06)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "93.9 µs" at 94919,0 @value
set label "83.2 µs" at 84528,1 @value
set label "69.8 µs" at 71989,2 @value
set label "66.8 µs" at 68794,3 @value
set label "81.7 µs" at 83189,4 @value
set label "74.3 µs" at 77055,5 @value
set label "66.0 µs" at 67183,6 @value
set label "13.0 µs" at 14996,7 @value
set label "66.2 µs" at 67641,8 @value
set label "127 µs" at 1.286e+05,9 @value
set label "159 µs" at 1.6186e+05,10 @value
set label "3.74 ms" at 4.2967e+06,11 @value
set label "84.7 µs" at 86758,12 @value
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
set xrange [0:3.57902e+08]; set xtics ("0" 0, "200 ms" 2e+08)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "20.8 ms" at 2.2103e+07,0 @value
set label "20.2 ms" at 2.1568e+07,1 @value
set label "20.7 ms" at 2.2061e+07,2 @value
set label "21.1 ms" at 2.2371e+07,3 @value
set label "20.9 ms" at 2.3134e+07,4 @value
set label "21.2 ms" at 2.2526e+07,5 @value
set label "21.7 ms" at 2.3596e+07,6 @value
set label "3.90 ms" at 4.1555e+06,7 @value
set label "20.8 ms" at 2.2203e+07,8 @value
set label "19.2 ms" at 2.0342e+07,9 @value
set label "18.2 ms" at 1.9266e+07,10 @value
set label "237 ms" at 2.5972e+08,11 @value
set label "21.2 ms" at 2.2633e+07,12 @value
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
set xrange [0:3853.01]; set xtics ("0" 0, "2 µs" 2000)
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
set label "38.7 ns" at 38.906,0 @value
set label "46.9 ns" at 48.227,1 @value
set label "44.5 ns" at 45.485,2 @value
set label "56.0 ns" at 57.618,3 @value
set label "33.0 ns" at 33.827,4 @value
set label "62.1 ns" at 67.166,5 @value
set label "39.3 ns" at 40.444,6 @value
set label "11.4 ns" at 15.726,7 @value
set label "41.3 ns" at 41.855,8 @value
set label "75.1 ns" at 78.42,9 @value
set label "96.3 ns" at 98.194,10 @value
set label "2.58 µs" at 2796,11 @value
set label "66.1 ns" at 67.882,12 @value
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
set xrange [0:7070.22]; set xtics ("0" 0, "5 µs" 5000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "64.7 ns" at 65.583,0 @value
set label "81.4 ns" at 83.523,1 @value
set label "67.5 ns" at 69.563,2 @value
set label "83.4 ns" at 86.209,3 @value
set label "59.3 ns" at 61.33,4 @value
set label "95.5 ns" at 96.875,5 @value
set label "72.4 ns" at 74.958,6 @value
set label "40.6 ns" at 41.665,7 @value
set label "74.2 ns" at 78.663,8 @value
set label "122 ns" at 130.53,9 @value
set label "169 ns" at 175.38,10 @value
set label "4.67 µs" at 5130.6,11 @value
set label "109 ns" at 114.35,12 @value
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
set xrange [0:26466.7]; set xtics ("0" 0, "10 µs" 10000, "20 µs" 20000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "231 ns" at 234.16,0 @value
set label "277 ns" at 283.59,1 @value
set label "233 ns" at 240.05,2 @value
set label "276 ns" at 283.92,3 @value
set label "222 ns" at 225.59,4 @value
set label "315 ns" at 332.86,5 @value
set label "241 ns" at 250.07,6 @value
set label "192 ns" at 200.48,7 @value
set label "237 ns" at 244.96,8 @value
set label "430 ns" at 440.54,9 @value
set label "620 ns" at 661.88,10 @value
set label "17.1 µs" at 19206,11 @value
set label "353 ns" at 373.53,12 @value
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
set xrange [0:242942]; set xtics ("0" 0, "100 µs" 100000, "200 µs" 200000)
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
set label "2.52 µs" at 2563.1,0 @value
set label "2.12 µs" at 2201.3,1 @value
set label "2.15 µs" at 2285.5,2 @value
set label "2.55 µs" at 2634.3,3 @value
set label "2.33 µs" at 2375.9,4 @value
set label "2.60 µs" at 2765.4,5 @value
set label "2.38 µs" at 2464.8,6 @value
set label "857 ns" at 943.86,7 @value
set label "2.37 µs" at 2438.6,8 @value
set label "4.32 µs" at 4927.4,9 @value
set label "5.71 µs" at 6031.4,10 @value
set label "158 µs" at 1.7629e+05,11 @value
set label "2.90 µs" at 3031.2,12 @value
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
set xrange [0:1.36414e+07]; set xtics ("0" 0, "5 ms" 5e+06, "10 ms" 1e+07)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "197 µs" at 2.032e+05,0 @value
set label "155 µs" at 1.5935e+05,1 @value
set label "136 µs" at 1.3717e+05,2 @value
set label "139 µs" at 1.4778e+05,3 @value
set label "164 µs" at 1.7161e+05,4 @value
set label "155 µs" at 1.6106e+05,5 @value
set label "136 µs" at 1.3954e+05,6 @value
set label "32.7 µs" at 34234,7 @value
set label "129 µs" at 1.333e+05,8 @value
set label "260 µs" at 2.7067e+05,9 @value
set label "321 µs" at 3.3154e+05,10 @value
set label "8.83 ms" at 9.8991e+06,11 @value
set label "163 µs" at 1.7042e+05,12 @value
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
set xrange [0:6.42448e+08]; set xtics ("0" 0, "500 ms" 5e+08)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "29.3 ms" at 3.0034e+07,0 @value
set label "29.3 ms" at 3.024e+07,1 @value
set label "29.2 ms" at 3.0251e+07,2 @value
set label "29.4 ms" at 3.0786e+07,3 @value
set label "29.6 ms" at 3.0307e+07,4 @value
set label "29.5 ms" at 3.0282e+07,5 @value
set label "30.0 ms" at 3.102e+07,6 @value
set label "5.87 ms" at 6.1084e+06,7 @value
set label "28.9 ms" at 3.0736e+07,8 @value
set label "28.9 ms" at 3.0822e+07,9 @value
set label "31.0 ms" at 3.2996e+07,10 @value
set label "452 ms" at 4.662e+08,11 @value
set label "29.7 ms" at 3.1359e+07,12 @value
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
