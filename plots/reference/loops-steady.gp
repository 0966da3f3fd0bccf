name = 'loops-steady'; width = 900; height = 2297; sideways = 1
load 'style.gp'
set label "loops: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(495),Y(2281) @x_label

eval panel(122, 83, 226, 221)
set label "sum_int/100" at screen X(122),Y(70) @panel_title
set xrange [0:23509.1]; set xtics ("0" 0, "10 µs" 10000, "20 µs" 20000)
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
set label "23.3 ns" at 23.593,0 @value
set label "5.93 ns" at 6.2692,1 @value
set label "5.67 ns" at 6.396,2 @value
set label "3.36 ns" at 3.734,3 @value
set label "3.34 ns" at 3.5949,4 @value
set label "4.01 ns" at 4.3788,5 @value
set label "2.76 ns" at 3.1583,6 @value
set label "2.38 ns" at 2.7098,7 @value
set label "2.53 ns" at 2.9018,8 @value
set label "17.8 ns" at 19.388,9 @value
set label "32.7 ns" at 34.305,10 @value
set label "16.0 µs" at 17060,11 @value
set label "8.02 ns" at 8.6444,12 @value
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
set xrange [0:226877]; set xtics ("0" 0, "100 µs" 100000, "200 µs" 200000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "260 ns" at 262.47,0 @value
set label "91.4 ns" at 93.807,1 @value
set label "81.3 ns" at 83.422,2 @value
set label "18.8 ns" at 20.95,3 @value
set label "22.3 ns" at 24.758,4 @value
set label "16.2 ns" at 22.491,5 @value
set label "16.2 ns" at 22.423,6 @value
set label "16.1 ns" at 22.573,7 @value
set label "17.3 ns" at 24.075,8 @value
set label "245 ns" at 253,9 @value
set label "323 ns" at 331.53,10 @value
set label "162 µs" at 1.6464e+05,11 @value
set label "86.9 ns" at 89.181,12 @value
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
set xrange [0:2.41691e+06]; set xtics ("0" 0, "1 ms" 1e+06, "2 ms" 2e+06)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "2.53 µs" at 2584.5,0 @value
set label "1.24 µs" at 1304.7,1 @value
set label "1.23 µs" at 1296.1,2 @value
set label "279 ns" at 288.04,3 @value
set label "294 ns" at 309.9,4 @value
set label "150 ns" at 207.11,5 @value
set label "150 ns" at 208.03,6 @value
set label "149 ns" at 207.57,7 @value
set label "149 ns" at 208.81,8 @value
set label "2.54 µs" at 2654.7,9 @value
set label "3.00 µs" at 3143.5,10 @value
set label "1.65 ms" at 1.7539e+06,11 @value
set label "1.26 µs" at 1330.3,12 @value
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
set xrange [0:23194.4]; set xtics ("0" 0, "10 µs" 10000, "20 µs" 20000)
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
set label "23.3 ns" at 23.504,0 @value
set label "6.02 ns" at 6.231,1 @value
set label "5.32 ns" at 5.7441,2 @value
set label "3.45 ns" at 3.7536,3 @value
set label "3.61 ns" at 3.8263,4 @value
set label "3.71 ns" at 4.0986,5 @value
set label "2.83 ns" at 3.2874,6 @value
set label "2.28 ns" at 2.5403,7 @value
set label "25.0 ns" at 26.148,8 @value
set label "26.0 ns" at 27.477,9 @value
set label "42.5 ns" at 45.047,10 @value
set label "16.3 µs" at 16831,11 @value
set label "8.47 ns" at 8.8939,12 @value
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
set xrange [0:233244]; set xtics ("0" 0, "100 µs" 100000, "200 µs" 200000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "261 ns" at 263.94,0 @value
set label "89.9 ns" at 92.679,1 @value
set label "81.9 ns" at 83.345,2 @value
set label "19.2 ns" at 21.763,3 @value
set label "19.8 ns" at 22.446,4 @value
set label "16.2 ns" at 22.45,5 @value
set label "16.2 ns" at 22.427,6 @value
set label "16.2 ns" at 22.708,7 @value
set label "268 ns" at 273.57,8 @value
set label "258 ns" at 260.79,9 @value
set label "397 ns" at 406.4,10 @value
set label "161 µs" at 1.6926e+05,11 @value
set label "88.9 ns" at 90.697,12 @value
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
set xrange [0:2.39092e+06]; set xtics ("0" 0, "1 ms" 1e+06, "2 ms" 2e+06)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "2.52 µs" at 2567.3,0 @value
set label "1.24 µs" at 1312.3,1 @value
set label "1.23 µs" at 1287.2,2 @value
set label "275 ns" at 290.23,3 @value
set label "193 ns" at 202.57,4 @value
set label "152 ns" at 186.69,5 @value
set label "149 ns" at 207.17,6 @value
set label "148 ns" at 207.77,7 @value
set label "2.60 µs" at 2731.7,8 @value
set label "2.56 µs" at 2697.1,9 @value
set label "3.94 µs" at 4130.2,10 @value
set label "1.65 ms" at 1.735e+06,11 @value
set label "1.25 µs" at 1320.7,12 @value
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
set xrange [0:34221]; set xtics ("0" 0, "20 µs" 20000)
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
set label "26.6 ns" at 27.504,0 @value
set label "15.0 ns" at 16.064,1 @value
set label "26.4 ns" at 27.288,2 @value
set label "26.9 ns" at 27.833,3 @value
set label "15.2 ns" at 15.888,4 @value
set label "27.6 ns" at 28.606,5 @value
set label "22.9 ns" at 23.741,6 @value
set label "14.7 ns" at 15.306,7 @value
set label "14.7 ns" at 15.291,8 @value
set label "19.6 ns" at 20.299,9 @value
set label "52.4 ns" at 54.713,10 @value
set label "24.2 µs" at 24833,11 @value
set label "32.0 ns" at 33.535,12 @value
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
set xrange [0:340304]; set xtics ("0" 0, "200 µs" 200000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "283 ns" at 286.24,0 @value
set label "141 ns" at 145.71,1 @value
set label "282 ns" at 290.03,2 @value
set label "281 ns" at 286.52,3 @value
set label "146 ns" at 148.11,4 @value
set label "285 ns" at 290.42,5 @value
set label "264 ns" at 270.18,6 @value
set label "129 ns" at 131.5,7 @value
set label "129 ns" at 130.89,8 @value
set label "166 ns" at 168.83,9 @value
set label "535 ns" at 571.46,10 @value
set label "242 µs" at 2.4695e+05,11 @value
set label "286 ns" at 291.28,12 @value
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
set xrange [0:3.70333e+06]; set xtics ("0" 0, "2 ms" 2e+06)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "2.56 µs" at 2684.6,0 @value
set label "1.59 µs" at 1639.3,1 @value
set label "2.57 µs" at 2667.2,2 @value
set label "2.60 µs" at 2747.7,3 @value
set label "1.60 µs" at 1680.4,4 @value
set label "2.60 µs" at 2714.7,5 @value
set label "2.58 µs" at 2718.7,6 @value
set label "1.55 µs" at 1614.7,7 @value
set label "1.62 µs" at 1699.1,8 @value
set label "1.64 µs" at 1713.2,9 @value
set label "5.19 µs" at 5483.9,10 @value
set label "2.48 ms" at 2.6874e+06,11 @value
set label "2.86 µs" at 3020.1,12 @value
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
set xrange [0:36983.9]; set xtics ("0" 0, "20 µs" 20000)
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
set label "26.5 ns" at 26.824,0 @value
set label "15.5 ns" at 16.03,1 @value
set label "26.5 ns" at 26.81,2 @value
set label "26.5 ns" at 27.118,3 @value
set label "15.0 ns" at 15.245,4 @value
set label "26.5 ns" at 27.139,5 @value
set label "23.7 ns" at 24.337,6 @value
set label "14.3 ns" at 15.038,7 @value
set label "26.3 ns" at 27.071,8 @value
set label "33.3 ns" at 34.191,9 @value
set label "55.4 ns" at 56.203,10 @value
set label "25.8 µs" at 26838,11 @value
set label "33.8 ns" at 35.97,12 @value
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
set xrange [0:365518]; set xtics ("0" 0, "200 µs" 200000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "279 ns" at 283.84,0 @value
set label "142 ns" at 147.86,1 @value
set label "282 ns" at 282.87,2 @value
set label "281 ns" at 286.88,3 @value
set label "146 ns" at 152.28,4 @value
set label "286 ns" at 294.25,5 @value
set label "263 ns" at 270.57,6 @value
set label "128 ns" at 129.89,7 @value
set label "269 ns" at 271.89,8 @value
set label "292 ns" at 296.72,9 @value
set label "518 ns" at 526.53,10 @value
set label "258 µs" at 2.6524e+05,11 @value
set label "286 ns" at 289.83,12 @value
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
set xrange [0:3.85987e+06]; set xtics ("0" 0, "2 ms" 2e+06)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "2.59 µs" at 2674.2,0 @value
set label "1.60 µs" at 1728.8,1 @value
set label "2.56 µs" at 2707.1,2 @value
set label "2.60 µs" at 2697.6,3 @value
set label "1.63 µs" at 1711,4 @value
set label "2.66 µs" at 2756.8,5 @value
set label "2.60 µs" at 2720.9,6 @value
set label "1.57 µs" at 1645.4,7 @value
set label "2.65 µs" at 2810.5,8 @value
set label "2.86 µs" at 2976.8,9 @value
set label "5.16 µs" at 5555.6,10 @value
set label "2.68 ms" at 2.801e+06,11 @value
set label "2.84 µs" at 3000.9,12 @value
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
set xrange [0:23393.7]; set xtics ("0" 0, "10 µs" 10000, "20 µs" 20000)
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
set label "21.8 ns" at 22.066,0 @value
set label "8.38 ns" at 9.5492,1 @value
set label "5.94 ns" at 6.7508,2 @value
set label "3.23 ns" at 3.2656,3 @value
set label "3.74 ns" at 3.8005,4 @value
set label "3.04 ns" at 3.1528,5 @value
set label "2.62 ns" at 2.7632,6 @value
set label "2.16 ns" at 2.4158,7 @value
set label "2.23 ns" at 2.3659,8 @value
set label "7.27 ns" at 8.2337,9 @value
set label "32.3 ns" at 33.378,10 @value
set label "16.3 µs" at 16976,11 @value
set label "8.69 ns" at 9.4272,12 @value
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
set xrange [0:240105]; set xtics ("0" 0, "100 µs" 100000, "200 µs" 200000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "261 ns" at 264.39,0 @value
set label "91.5 ns" at 96.129,1 @value
set label "71.5 ns" at 75.591,2 @value
set label "20.3 ns" at 23.847,3 @value
set label "19.7 ns" at 21.63,4 @value
set label "20.2 ns" at 23.586,5 @value
set label "20.3 ns" at 23.962,6 @value
set label "20.1 ns" at 23.879,7 @value
set label "20.4 ns" at 23.64,8 @value
set label "22.2 ns" at 26.05,9 @value
set label "280 ns" at 285.6,10 @value
set label "163 µs" at 1.7424e+05,11 @value
set label "65.2 ns" at 69.252,12 @value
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
set xrange [0:2.35863e+06]; set xtics ("0" 0, "1 ms" 1e+06, "2 ms" 2e+06)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "2.55 µs" at 2619.8,0 @value
set label "682 ns" at 736.09,1 @value
set label "657 ns" at 680.17,2 @value
set label "209 ns" at 236.33,3 @value
set label "221 ns" at 243.87,4 @value
set label "202 ns" at 226.79,5 @value
set label "204 ns" at 229.74,6 @value
set label "202 ns" at 227.21,7 @value
set label "202 ns" at 227.7,8 @value
set label "166 ns" at 169.66,9 @value
set label "2.71 µs" at 2829,10 @value
set label "1.65 ms" at 1.7116e+06,11 @value
set label "656 ns" at 685.81,12 @value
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
set xrange [0:23616.6]; set xtics ("0" 0, "10 µs" 10000, "20 µs" 20000)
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
set label "32.9 ns" at 34.113,0 @value
set label "8.52 ns" at 9.5038,1 @value
set label "5.08 ns" at 5.1781,2 @value
set label "3.22 ns" at 3.3169,3 @value
set label "3.66 ns" at 3.8136,4 @value
set label "3.02 ns" at 3.1729,5 @value
set label "2.47 ns" at 2.7024,6 @value
set label "2.24 ns" at 2.3275,7 @value
set label "23.6 ns" at 24.004,8 @value
set label "22.7 ns" at 23.529,9 @value
set label "53.3 ns" at 56.131,10 @value
set label "16.5 µs" at 17138,11 @value
set label "10.0 ns" at 10.916,12 @value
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
set xrange [0:242873]; set xtics ("0" 0, "100 µs" 100000, "200 µs" 200000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "260 ns" at 263.29,0 @value
set label "92.5 ns" at 97.113,1 @value
set label "72.7 ns" at 76.191,2 @value
set label "20.3 ns" at 23.871,3 @value
set label "20.6 ns" at 22.22,4 @value
set label "20.3 ns" at 23.836,5 @value
set label "20.2 ns" at 23.709,6 @value
set label "20.4 ns" at 23.889,7 @value
set label "265 ns" at 278.35,8 @value
set label "178 ns" at 184.11,9 @value
set label "542 ns" at 577.03,10 @value
set label "168 µs" at 1.7624e+05,11 @value
set label "64.0 ns" at 66.901,12 @value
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
set xrange [0:2.44709e+06]; set xtics ("0" 0, "1 ms" 1e+06, "2 ms" 2e+06)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "2.56 µs" at 2644,0 @value
set label "669 ns" at 696.84,1 @value
set label "643 ns" at 665.19,2 @value
set label "209 ns" at 237.25,3 @value
set label "225 ns" at 235.34,4 @value
set label "202 ns" at 228.05,5 @value
set label "203 ns" at 231.8,6 @value
set label "201 ns" at 228.49,7 @value
set label "2.57 µs" at 2642.2,8 @value
set label "1.74 µs" at 1804.8,9 @value
set label "5.20 µs" at 5379.3,10 @value
set label "1.69 ms" at 1.7758e+06,11 @value
set label "650 ns" at 673.82,12 @value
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
set xrange [0:34592.5]; set xtics ("0" 0, "20 µs" 20000)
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
set label "24.0 ns" at 24.906,0 @value
set label "5.52 ns" at 5.7169,1 @value
set label "5.56 ns" at 5.8749,2 @value
set label "4.10 ns" at 4.4608,3 @value
set label "4.11 ns" at 4.5225,4 @value
set label "3.77 ns" at 4.2758,5 @value
set label "3.67 ns" at 4.1674,6 @value
set label "3.12 ns" at 3.644,7 @value
set label "3.39 ns" at 4.002,8 @value
set label "9.03 ns" at 10.293,9 @value
set label "46.0 ns" at 47.443,10 @value
set label "24.5 µs" at 25102,11 @value
set label "11.4 ns" at 11.792,12 @value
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
set xrange [0:353500]; set xtics ("0" 0, "200 µs" 200000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "261 ns" at 270.56,0 @value
set label "71.4 ns" at 73.727,1 @value
set label "73.2 ns" at 77.603,2 @value
set label "22.7 ns" at 26.353,3 @value
set label "22.0 ns" at 24.625,4 @value
set label "20.8 ns" at 23.059,5 @value
set label "21.4 ns" at 23.907,6 @value
set label "21.7 ns" at 24.323,7 @value
set label "23.0 ns" at 26.019,8 @value
set label "23.4 ns" at 25.8,9 @value
set label "411 ns" at 429.26,10 @value
set label "245 µs" at 2.5652e+05,11 @value
set label "69.6 ns" at 74.408,12 @value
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
set xrange [0:3.38206e+06]; set xtics ("0" 0, "2 ms" 2e+06)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "2.56 µs" at 2646.8,0 @value
set label "660 ns" at 698.04,1 @value
set label "645 ns" at 663.11,2 @value
set label "440 ns" at 452.67,3 @value
set label "444 ns" at 461.58,4 @value
set label "445 ns" at 464.25,5 @value
set label "457 ns" at 470.79,6 @value
set label "446 ns" at 464.89,7 @value
set label "457 ns" at 480.89,8 @value
set label "467 ns" at 479.98,9 @value
set label "4.04 µs" at 4147.8,10 @value
set label "2.42 ms" at 2.4542e+06,11 @value
set label "666 ns" at 690.6,12 @value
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
set xrange [0:34408.8]; set xtics ("0" 0, "20 µs" 20000)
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
set label "24.4 ns" at 25.205,0 @value
set label "5.56 ns" at 5.658,1 @value
set label "5.74 ns" at 6.181,2 @value
set label "3.90 ns" at 4.6081,3 @value
set label "4.01 ns" at 4.4404,4 @value
set label "4.22 ns" at 4.5745,5 @value
set label "3.54 ns" at 4.0826,6 @value
set label "3.09 ns" at 3.7072,7 @value
set label "26.2 ns" at 26.748,8 @value
set label "31.1 ns" at 33.055,9 @value
set label "104 ns" at 107.28,10 @value
set label "24.3 µs" at 24969,11 @value
set label "12.2 ns" at 13.117,12 @value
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
set xrange [0:348359]; set xtics ("0" 0, "200 µs" 200000)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "262 ns" at 268.72,0 @value
set label "72.8 ns" at 74.815,1 @value
set label "73.0 ns" at 75.821,2 @value
set label "22.5 ns" at 24.959,3 @value
set label "21.6 ns" at 24.302,4 @value
set label "20.8 ns" at 23.451,5 @value
set label "21.1 ns" at 23.706,6 @value
set label "22.2 ns" at 24.295,7 @value
set label "267 ns" at 277.31,8 @value
set label "268 ns" at 276.17,9 @value
set label "1.04 µs" at 1075.6,10 @value
set label "246 µs" at 2.5279e+05,11 @value
set label "69.9 ns" at 72.821,12 @value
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
set xrange [0:3.77064e+06]; set xtics ("0" 0, "2 ms" 2e+06)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "2.51 µs" at 2556,0 @value
set label "648 ns" at 667.85,1 @value
set label "654 ns" at 676.79,2 @value
set label "441 ns" at 456.65,3 @value
set label "443 ns" at 458.75,4 @value
set label "452 ns" at 475.32,5 @value
set label "453 ns" at 474.83,6 @value
set label "449 ns" at 458.4,7 @value
set label "2.58 µs" at 2642.6,8 @value
set label "2.57 µs" at 2649.2,9 @value
set label "10.1 µs" at 10463,10 @value
set label "2.53 ms" at 2.7362e+06,11 @value
set label "669 ns" at 688.7,12 @value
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
