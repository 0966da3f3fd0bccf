name = 'loops-steady'; width = 900; height = 2977; sideways = 1
load 'style.gp'
set label "loops: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(495),Y(2961) @x_label

eval panel(122, 83, 226, 306)
set label "sum_int/100" at screen X(122),Y(70) @panel_title
set xrange [0:20163.6]; set xtics ("0" 0, "10 µs" 10000, "20 µs" 20000)
set yrange [17.5:-0.5]; set ytics ("aot" 0, "pgo" 1, "aot-o3" 2, "aot-native" 3, "pgo-native" 4, "clang-pgo" 5, "jit-nospec" 6, "jit" 7, "jit-safepoint" 8, "hotspot" 9, "hotspot-c1" 10, "hotspot-interp" 11, "hotspot-comp" 12, "v8" 13, "javascript" 14, "go" 15, "cpython" 16, "pypy" 17)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "21.8 ns" at 22.071,0 @value
set label "5.72 ns" at 5.9137,1 @value
set label "4.97 ns" at 5.2026,2 @value
set label "3.16 ns" at 3.5248,3 @value
set label "3.19 ns" at 3.3707,4 @value
set label "3.57 ns" at 3.7169,5 @value
set label "2.61 ns" at 2.9881,6 @value
set label "2.12 ns" at 2.3999,7 @value
set label "2.63 ns" at 2.9429,8 @value
set label "16.9 ns" at 17.244,9 @value
set label "30.7 ns" at 30.904,10 @value
set label "14.5 µs" at 14632,11 @value
set label "7.50 ns" at 7.6399,13 @value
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

eval panel(382, 83, 226, 306)
set label "sum_int/1000" at screen X(382),Y(70) @panel_title
set xrange [0:198543]; set xtics ("0" 0, "100 µs" 100000)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "240 ns" at 241.99,0 @value
set label "83.4 ns" at 85.302,1 @value
set label "73.6 ns" at 75.907,2 @value
set label "17.4 ns" at 18.777,3 @value
set label "22.0 ns" at 24.542,4 @value
set label "16.7 ns" at 21.795,5 @value
set label "14.6 ns" at 20.172,6 @value
set label "14.7 ns" at 20.582,7 @value
set label "15.6 ns" at 23.412,8 @value
set label "222 ns" at 225.75,9 @value
set label "296 ns" at 301.96,10 @value
set label "143 µs" at 1.4408e+05,11 @value
set label "80.5 ns" at 86.496,13 @value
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

eval panel(642, 83, 226, 306)
set label "sum_int/10000" at screen X(642),Y(70) @panel_title
set xrange [0:2.03007e+06]; set xtics ("0" 0, "1 ms" 1e+06, "2 ms" 2e+06)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "2.34 µs" at 2355.8,0 @value
set label "1.13 µs" at 1158.4,1 @value
set label "1.12 µs" at 1142.9,2 @value
set label "251 ns" at 258.12,3 @value
set label "268 ns" at 281.6,4 @value
set label "139 ns" at 196.17,5 @value
set label "138 ns" at 197.46,6 @value
set label "138 ns" at 194.49,7 @value
set label "137 ns" at 198.27,8 @value
set label "2.33 µs" at 2394.5,9 @value
set label "2.76 µs" at 2829,10 @value
set label "1.43 ms" at 1.4731e+06,11 @value
set label "1.13 µs" at 1162.7,13 @value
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

eval panel(122, 445, 226, 306)
set label "sum_long/100" at screen X(122),Y(432) @panel_title
set xrange [0:21953.3]; set xtics ("0" 0, "10 µs" 10000, "20 µs" 20000)
set yrange [17.5:-0.5]; set ytics ("aot" 0, "pgo" 1, "aot-o3" 2, "aot-native" 3, "pgo-native" 4, "clang-pgo" 5, "jit-nospec" 6, "jit" 7, "jit-safepoint" 8, "hotspot" 9, "hotspot-c1" 10, "hotspot-interp" 11, "hotspot-comp" 12, "v8" 13, "javascript" 14, "go" 15, "cpython" 16, "pypy" 17)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "21.8 ns" at 22.126,0 @value
set label "5.59 ns" at 5.7209,1 @value
set label "5.13 ns" at 5.6358,2 @value
set label "3.02 ns" at 3.3703,3 @value
set label "3.40 ns" at 3.5633,4 @value
set label "3.46 ns" at 3.85,5 @value
set label "2.69 ns" at 3.0369,6 @value
set label "2.39 ns" at 2.6623,7 @value
set label "31.6 ns" at 33.144,8 @value
set label "24.4 ns" at 24.909,9 @value
set label "39.5 ns" at 40.173,10 @value
set label "15.5 µs" at 15931,11 @value
set label "7.97 ns" at 8.3341,13 @value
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

eval panel(382, 445, 226, 306)
set label "sum_long/1000" at screen X(382),Y(432) @panel_title
set xrange [0:212762]; set xtics ("0" 0, "100 µs" 100000, "200 µs" 200000)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "239 ns" at 240.69,0 @value
set label "83.7 ns" at 85.461,1 @value
set label "76.2 ns" at 82.735,2 @value
set label "17.5 ns" at 18.146,3 @value
set label "18.0 ns" at 20.65,4 @value
set label "17.0 ns" at 24.337,5 @value
set label "14.9 ns" at 19.86,6 @value
set label "14.8 ns" at 20.675,7 @value
set label "260 ns" at 264.99,8 @value
set label "234 ns" at 237.7,9 @value
set label "364 ns" at 374.37,10 @value
set label "151 µs" at 1.5439e+05,11 @value
set label "81.1 ns" at 83.845,13 @value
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

eval panel(642, 445, 226, 306)
set label "sum_long/10000" at screen X(642),Y(432) @panel_title
set xrange [0:2.18279e+06]; set xtics ("0" 0, "1 ms" 1e+06, "2 ms" 2e+06)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "2.34 µs" at 2369.3,0 @value
set label "1.13 µs" at 1162.2,1 @value
set label "1.11 µs" at 1135.2,2 @value
set label "253 ns" at 272.08,3 @value
set label "183 ns" at 209.64,4 @value
set label "139 ns" at 188.35,5 @value
set label "139 ns" at 194.42,6 @value
set label "137 ns" at 202.12,7 @value
set label "2.37 µs" at 2406.9,8 @value
set label "2.34 µs" at 2401.8,9 @value
set label "3.55 µs" at 3647.7,10 @value
set label "1.56 ms" at 1.584e+06,11 @value
set label "1.14 µs" at 1166.2,13 @value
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

eval panel(122, 807, 226, 306)
set label "equals_int/100" at screen X(122),Y(794) @panel_title
set xrange [0:30288.4]; set xtics ("0" 0, "20 µs" 20000)
set yrange [17.5:-0.5]; set ytics ("aot" 0, "pgo" 1, "aot-o3" 2, "aot-native" 3, "pgo-native" 4, "clang-pgo" 5, "jit-nospec" 6, "jit" 7, "jit-safepoint" 8, "hotspot" 9, "hotspot-c1" 10, "hotspot-interp" 11, "hotspot-comp" 12, "v8" 13, "javascript" 14, "go" 15, "cpython" 16, "pypy" 17)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "24.4 ns" at 24.644,0 @value
set label "14.4 ns" at 15.704,1 @value
set label "24.6 ns" at 25.318,2 @value
set label "24.3 ns" at 25.548,3 @value
set label "13.8 ns" at 14.615,4 @value
set label "25.4 ns" at 25.803,5 @value
set label "21.0 ns" at 21.576,6 @value
set label "13.6 ns" at 13.945,7 @value
set label "14.4 ns" at 14.811,8 @value
set label "18.2 ns" at 18.591,9 @value
set label "49.2 ns" at 49.871,10 @value
set label "21.6 µs" at 21979,11 @value
set label "30.1 ns" at 31.149,13 @value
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

eval panel(382, 807, 226, 306)
set label "equals_int/1000" at screen X(382),Y(794) @panel_title
set xrange [0:298753]; set xtics ("0" 0, "100 µs" 100000, "200 µs" 200000)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "255 ns" at 261.81,0 @value
set label "132 ns" at 136.38,1 @value
set label "255 ns" at 258.9,2 @value
set label "254 ns" at 261.66,3 @value
set label "132 ns" at 134.77,4 @value
set label "259 ns" at 267.61,5 @value
set label "240 ns" at 245.08,6 @value
set label "125 ns" at 128.8,7 @value
set label "127 ns" at 133.32,8 @value
set label "150 ns" at 152.15,9 @value
set label "471 ns" at 485.21,10 @value
set label "212 µs" at 2.1679e+05,11 @value
set label "259 ns" at 267.43,13 @value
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

eval panel(642, 807, 226, 306)
set label "equals_int/10000" at screen X(642),Y(794) @panel_title
set xrange [0:3.04657e+06]; set xtics ("0" 0, "2 ms" 2e+06)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "2.35 µs" at 2364.1,0 @value
set label "1.45 µs" at 1495.9,1 @value
set label "2.35 µs" at 2404.9,2 @value
set label "2.35 µs" at 2428.8,3 @value
set label "1.45 µs" at 1468.4,4 @value
set label "2.39 µs" at 2420.1,5 @value
set label "2.34 µs" at 2392.3,6 @value
set label "1.43 µs" at 1469.6,7 @value
set label "1.44 µs" at 1468.2,8 @value
set label "1.47 µs" at 1496.8,9 @value
set label "4.64 µs" at 4733.3,10 @value
set label "2.16 ms" at 2.2108e+06,11 @value
set label "2.56 µs" at 2636.1,13 @value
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

eval panel(122, 1169, 226, 306)
set label "equals_long/100" at screen X(122),Y(1156) @panel_title
set xrange [0:30006.9]; set xtics ("0" 0, "20 µs" 20000)
set yrange [17.5:-0.5]; set ytics ("aot" 0, "pgo" 1, "aot-o3" 2, "aot-native" 3, "pgo-native" 4, "clang-pgo" 5, "jit-nospec" 6, "jit" 7, "jit-safepoint" 8, "hotspot" 9, "hotspot-c1" 10, "hotspot-interp" 11, "hotspot-comp" 12, "v8" 13, "javascript" 14, "go" 15, "cpython" 16, "pypy" 17)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "24.6 ns" at 25.059,0 @value
set label "14.0 ns" at 14.507,1 @value
set label "24.3 ns" at 25.146,2 @value
set label "24.3 ns" at 25.23,3 @value
set label "14.1 ns" at 14.258,4 @value
set label "24.4 ns" at 24.855,5 @value
set label "21.9 ns" at 22.249,6 @value
set label "13.7 ns" at 14.027,7 @value
set label "29.5 ns" at 41.999,8 @value
set label "30.6 ns" at 31.657,9 @value
set label "51.5 ns" at 52.691,10 @value
set label "21.4 µs" at 21775,11 @value
set label "29.7 ns" at 30.175,13 @value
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

eval panel(382, 1169, 226, 306)
set label "equals_long/1000" at screen X(382),Y(1156) @panel_title
set xrange [0:297596]; set xtics ("0" 0, "100 µs" 100000, "200 µs" 200000)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "254 ns" at 257.63,0 @value
set label "129 ns" at 132.93,1 @value
set label "255 ns" at 259.62,2 @value
set label "253 ns" at 259.45,3 @value
set label "131 ns" at 134.58,4 @value
set label "257 ns" at 260.19,5 @value
set label "240 ns" at 242.82,6 @value
set label "127 ns" at 129.58,7 @value
set label "264 ns" at 267.43,8 @value
set label "266 ns" at 269.1,9 @value
set label "470 ns" at 484.44,10 @value
set label "213 µs" at 2.1595e+05,11 @value
set label "260 ns" at 268.39,13 @value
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

eval panel(642, 1169, 226, 306)
set label "equals_long/10000" at screen X(642),Y(1156) @panel_title
set xrange [0:3.09483e+06]; set xtics ("0" 0, "2 ms" 2e+06)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "2.37 µs" at 2470.1,0 @value
set label "1.45 µs" at 1491.9,1 @value
set label "2.34 µs" at 2426.9,2 @value
set label "2.35 µs" at 2426.7,3 @value
set label "1.49 µs" at 1531.3,4 @value
set label "2.38 µs" at 2437,5 @value
set label "2.32 µs" at 2393.7,6 @value
set label "1.45 µs" at 1490.8,7 @value
set label "2.41 µs" at 2487.1,8 @value
set label "2.58 µs" at 2652.8,9 @value
set label "4.80 µs" at 5120.1,10 @value
set label "2.18 ms" at 2.2458e+06,11 @value
set label "2.56 µs" at 2645.9,13 @value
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

eval panel(122, 1531, 226, 306)
set label "fill_int/100" at screen X(122),Y(1518) @panel_title
set xrange [0:20271.1]; set xtics ("0" 0, "10 µs" 10000, "20 µs" 20000)
set yrange [17.5:-0.5]; set ytics ("aot" 0, "pgo" 1, "aot-o3" 2, "aot-native" 3, "pgo-native" 4, "clang-pgo" 5, "jit-nospec" 6, "jit" 7, "jit-safepoint" 8, "hotspot" 9, "hotspot-c1" 10, "hotspot-interp" 11, "hotspot-comp" 12, "v8" 13, "javascript" 14, "go" 15, "cpython" 16, "pypy" 17)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "20.4 ns" at 20.925,0 @value
set label "7.90 ns" at 8.3048,1 @value
set label "5.17 ns" at 5.8157,2 @value
set label "3.00 ns" at 3.1062,3 @value
set label "3.34 ns" at 3.4076,4 @value
set label "2.90 ns" at 3.216,5 @value
set label "2.45 ns" at 2.6364,6 @value
set label "1.96 ns" at 2.2359,7 @value
set label "2.01 ns" at 2.192,8 @value
set label "6.57 ns" at 7.4327,9 @value
set label "29.7 ns" at 30.705,10 @value
set label "14.5 µs" at 14710,11 @value
set label "8.06 ns" at 8.6407,13 @value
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

eval panel(382, 1531, 226, 306)
set label "fill_int/1000" at screen X(382),Y(1518) @panel_title
set xrange [0:196078]; set xtics ("0" 0, "100 µs" 100000)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "236 ns" at 239.31,0 @value
set label "83.7 ns" at 86.51,1 @value
set label "65.7 ns" at 67.673,2 @value
set label "18.3 ns" at 21.712,3 @value
set label "18.5 ns" at 20.678,4 @value
set label "18.3 ns" at 21.693,5 @value
set label "18.2 ns" at 21.958,6 @value
set label "18.2 ns" at 21.742,7 @value
set label "18.4 ns" at 22.081,8 @value
set label "19.7 ns" at 22.05,9 @value
set label "255 ns" at 260.86,10 @value
set label "142 µs" at 1.4229e+05,11 @value
set label "59.2 ns" at 61.488,13 @value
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

eval panel(642, 1531, 226, 306)
set label "fill_int/10000" at screen X(642),Y(1518) @panel_title
set xrange [0:2.03162e+06]; set xtics ("0" 0, "1 ms" 1e+06, "2 ms" 2e+06)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "2.35 µs" at 2389,0 @value
set label "607 ns" at 622.78,1 @value
set label "591 ns" at 612.84,2 @value
set label "189 ns" at 215.3,3 @value
set label "199 ns" at 224.21,4 @value
set label "184 ns" at 209.16,5 @value
set label "186 ns" at 209.72,6 @value
set label "184 ns" at 210.89,7 @value
set label "185 ns" at 213.29,8 @value
set label "150 ns" at 158.08,9 @value
set label "2.50 µs" at 2570.9,10 @value
set label "1.44 ms" at 1.4743e+06,11 @value
set label "598 ns" at 608.5,13 @value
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

eval panel(122, 1893, 226, 306)
set label "fill_long/100" at screen X(122),Y(1880) @panel_title
set xrange [0:21064.5]; set xtics ("0" 0, "10 µs" 10000, "20 µs" 20000)
set yrange [17.5:-0.5]; set ytics ("aot" 0, "pgo" 1, "aot-o3" 2, "aot-native" 3, "pgo-native" 4, "clang-pgo" 5, "jit-nospec" 6, "jit" 7, "jit-safepoint" 8, "hotspot" 9, "hotspot-c1" 10, "hotspot-interp" 11, "hotspot-comp" 12, "v8" 13, "javascript" 14, "go" 15, "cpython" 16, "pypy" 17)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "31.5 ns" at 32.301,0 @value
set label "8.18 ns" at 8.5472,1 @value
set label "4.85 ns" at 5.1621,2 @value
set label "2.96 ns" at 3.0776,3 @value
set label "3.35 ns" at 3.4635,4 @value
set label "2.80 ns" at 3.0754,5 @value
set label "2.36 ns" at 2.6661,6 @value
set label "2.16 ns" at 2.6584,7 @value
set label "49.0 ns" at 61.42,8 @value
set label "21.1 ns" at 21.779,9 @value
set label "50.0 ns" at 51.173,10 @value
set label "15.0 µs" at 15286,11 @value
set label "9.90 ns" at 11.157,13 @value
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

eval panel(382, 1893, 226, 306)
set label "fill_long/1000" at screen X(382),Y(1880) @panel_title
set xrange [0:204586]; set xtics ("0" 0, "100 µs" 100000, "200 µs" 200000)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "237 ns" at 239.61,0 @value
set label "83.3 ns" at 84.708,1 @value
set label "64.9 ns" at 66.019,2 @value
set label "18.3 ns" at 21.9,3 @value
set label "18.6 ns" at 20.839,4 @value
set label "18.3 ns" at 21.823,5 @value
set label "18.3 ns" at 21.889,6 @value
set label "18.4 ns" at 22.095,7 @value
set label "480 ns" at 495.17,8 @value
set label "159 ns" at 163.04,9 @value
set label "471 ns" at 477.98,10 @value
set label "146 µs" at 1.4846e+05,11 @value
set label "57.3 ns" at 58.575,13 @value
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

eval panel(642, 1893, 226, 306)
set label "fill_long/10000" at screen X(642),Y(1880) @panel_title
set xrange [0:2.119e+06]; set xtics ("0" 0, "1 ms" 1e+06, "2 ms" 2e+06)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "2.33 µs" at 2370.7,0 @value
set label "608 ns" at 626.57,1 @value
set label "590 ns" at 606.64,2 @value
set label "196 ns" at 223.32,3 @value
set label "199 ns" at 223.15,4 @value
set label "188 ns" at 213.92,5 @value
set label "188 ns" at 213.01,6 @value
set label "187 ns" at 210.55,7 @value
set label "4.75 µs" at 4813.4,8 @value
set label "1.59 µs" at 1618.4,9 @value
set label "4.75 µs" at 5058.1,10 @value
set label "1.49 ms" at 1.5377e+06,11 @value
set label "588 ns" at 598.22,13 @value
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

eval panel(122, 2255, 226, 306)
set label "copy_int/100" at screen X(122),Y(2242) @panel_title
set xrange [0:30528.6]; set xtics ("0" 0, "20 µs" 20000)
set yrange [17.5:-0.5]; set ytics ("aot" 0, "pgo" 1, "aot-o3" 2, "aot-native" 3, "pgo-native" 4, "clang-pgo" 5, "jit-nospec" 6, "jit" 7, "jit-safepoint" 8, "hotspot" 9, "hotspot-c1" 10, "hotspot-interp" 11, "hotspot-comp" 12, "v8" 13, "javascript" 14, "go" 15, "cpython" 16, "pypy" 17)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "22.8 ns" at 23.412,0 @value
set label "5.26 ns" at 5.3119,1 @value
set label "5.31 ns" at 5.3671,2 @value
set label "3.81 ns" at 4.1292,3 @value
set label "3.80 ns" at 4.1376,4 @value
set label "3.64 ns" at 4.0387,5 @value
set label "3.37 ns" at 3.842,6 @value
set label "3.00 ns" at 3.494,7 @value
set label "3.39 ns" at 3.8885,8 @value
set label "8.42 ns" at 9.5194,9 @value
set label "42.8 ns" at 43.657,10 @value
set label "22.0 µs" at 22154,11 @value
set label "11.3 ns" at 12.892,13 @value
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

eval panel(382, 2255, 226, 306)
set label "copy_int/1000" at screen X(382),Y(2242) @panel_title
set xrange [0:296826]; set xtics ("0" 0, "100 µs" 100000, "200 µs" 200000)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "237 ns" at 242.17,0 @value
set label "64.6 ns" at 65.835,1 @value
set label "64.7 ns" at 66.945,2 @value
set label "19.9 ns" at 22.582,3 @value
set label "19.7 ns" at 22.889,4 @value
set label "18.6 ns" at 21.325,5 @value
set label "18.7 ns" at 21.47,6 @value
set label "19.7 ns" at 22.898,7 @value
set label "21.2 ns" at 24.834,8 @value
set label "21.4 ns" at 24.335,9 @value
set label "368 ns" at 372.72,10 @value
set label "210 µs" at 2.154e+05,11 @value
set label "61.6 ns" at 63.375,13 @value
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

eval panel(642, 2255, 226, 306)
set label "copy_int/10000" at screen X(642),Y(2242) @panel_title
set xrange [0:3.02952e+06]; set xtics ("0" 0, "2 ms" 2e+06)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "2.35 µs" at 2439,0 @value
set label "593 ns" at 604.65,1 @value
set label "596 ns" at 611.17,2 @value
set label "402 ns" at 424.41,3 @value
set label "402 ns" at 414.92,4 @value
set label "408 ns" at 426.18,5 @value
set label "416 ns" at 438.95,6 @value
set label "396 ns" at 412.07,7 @value
set label "408 ns" at 435.47,8 @value
set label "429 ns" at 440.12,9 @value
set label "3.77 µs" at 3963.7,10 @value
set label "2.15 ms" at 2.1984e+06,11 @value
set label "608 ns" at 622.68,13 @value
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

eval panel(122, 2617, 226, 306)
set label "copy_long/100" at screen X(122),Y(2604) @panel_title
set xrange [0:32399.5]; set xtics ("0" 0, "20 µs" 20000)
set yrange [17.5:-0.5]; set ytics ("aot" 0, "pgo" 1, "aot-o3" 2, "aot-native" 3, "pgo-native" 4, "clang-pgo" 5, "jit-nospec" 6, "jit" 7, "jit-safepoint" 8, "hotspot" 9, "hotspot-c1" 10, "hotspot-interp" 11, "hotspot-comp" 12, "v8" 13, "javascript" 14, "go" 15, "cpython" 16, "pypy" 17)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "22.8 ns" at 23.267,0 @value
set label "5.09 ns" at 5.1497,1 @value
set label "5.46 ns" at 5.573,2 @value
set label "3.68 ns" at 4.2211,3 @value
set label "3.73 ns" at 4.0136,4 @value
set label "3.55 ns" at 3.8767,5 @value
set label "3.35 ns" at 3.8092,6 @value
set label "2.93 ns" at 3.3623,7 @value
set label "24.0 ns" at 24.268,8 @value
set label "29.7 ns" at 30.194,9 @value
set label "98.3 ns" at 102.57,10 @value
set label "22.3 µs" at 23511,11 @value
set label "11.6 ns" at 12.8,13 @value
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

eval panel(382, 2617, 226, 306)
set label "copy_long/1000" at screen X(382),Y(2604) @panel_title
set xrange [0:294197]; set xtics ("0" 0, "100 µs" 100000, "200 µs" 200000)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "235 ns" at 239.34,0 @value
set label "65.1 ns" at 66.461,1 @value
set label "65.4 ns" at 66.659,2 @value
set label "20.0 ns" at 22.777,3 @value
set label "19.4 ns" at 21.571,4 @value
set label "18.9 ns" at 21.084,5 @value
set label "19.3 ns" at 21.882,6 @value
set label "19.6 ns" at 21.903,7 @value
set label "242 ns" at 246.68,8 @value
set label "240 ns" at 246.38,9 @value
set label "926 ns" at 955,10 @value
set label "210 µs" at 2.1349e+05,11 @value
set label "63.1 ns" at 65.576,13 @value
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

eval panel(642, 2617, 226, 306)
set label "copy_long/10000" at screen X(642),Y(2604) @panel_title
set xrange [0:3.07175e+06]; set xtics ("0" 0, "2 ms" 2e+06)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "2.35 µs" at 2386.8,0 @value
set label "588 ns" at 597.59,1 @value
set label "613 ns" at 697.88,2 @value
set label "400 ns" at 411.86,3 @value
set label "399 ns" at 413.2,4 @value
set label "409 ns" at 424.7,5 @value
set label "409 ns" at 423.95,6 @value
set label "396 ns" at 406.05,7 @value
set label "2.40 µs" at 2470.8,8 @value
set label "2.37 µs" at 2425.6,9 @value
set label "9.38 µs" at 9526,10 @value
set label "2.18 ms" at 2.2291e+06,11 @value
set label "607 ns" at 613.64,13 @value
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
