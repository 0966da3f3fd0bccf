name = 'matrix-steady'; width = 900; height = 2253; sideways = 1
load 'style.gp'
set label "matrix: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(495),Y(2237) @x_label

eval panel(122, 83, 226, 306)
set label "multiply/3" at screen X(122),Y(70) @panel_title
set xrange [0:950.096]; set xtics ("0" 0, "500 ns" 500)
set yrange [17.5:-0.5]; set ytics ("aot" 0, "pgo" 1, "aot-o3" 2, "aot-native" 3, "pgo-native" 4, "clang-pgo" 5, "jit-nospec" 6, "jit" 7, "pgo-exact" 8, "hotspot" 9, "hotspot-c1" 10, "hotspot-interp" 11, "hotspot-comp" 12, "v8" 13, "javascript" 14, "go" 15, "cpython" 16, "pypy" 17)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "10.5 ns" at 10.644,0 @value
set label "14.5 ns" at 15.12,1 @value
set label "14.3 ns" at 14.762,2 @value
set label "15.6 ns" at 16.181,3 @value
set label "9.83 ns" at 10.074,4 @value
set label "18.8 ns" at 19.062,5 @value
set label "9.08 ns" at 9.3091,6 @value
set label "3.46 ns" at 3.6328,7 @value
set label "10.5 ns" at 10.636,8 @value
set label "21.1 ns" at 21.411,9 @value
set label "26.7 ns" at 27.194,10 @value
set label "672 ns" at 689.45,11 @value
set label "20.9 ns" at 21.347,13 @value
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

eval panel(382, 83, 226, 306)
set label "multiply/4" at screen X(382),Y(70) @panel_title
set xrange [0:1807.91]; set xtics ("0" 0, "1 µs" 1000)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "19.6 ns" at 19.782,0 @value
set label "20.4 ns" at 20.666,1 @value
set label "22.5 ns" at 24.123,2 @value
set label "25.7 ns" at 25.997,3 @value
set label "18.9 ns" at 19.484,4 @value
set label "37.8 ns" at 42.367,5 @value
set label "18.0 ns" at 18.254,6 @value
set label "5.61 ns" at 8.5416,7 @value
set label "20.4 ns" at 20.838,8 @value
set label "44.3 ns" at 44.817,9 @value
set label "51.5 ns" at 52.265,10 @value
set label "1.25 µs" at 1311.9,11 @value
set label "34.5 ns" at 35.168,13 @value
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

eval panel(642, 83, 226, 306)
set label "multiply/7" at screen X(642),Y(70) @panel_title
set xrange [0:9985.77]; set xtics ("0" 0, "5 µs" 5000)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "92.1 ns" at 93.667,0 @value
set label "86.1 ns" at 87.354,1 @value
set label "82.7 ns" at 83.697,2 @value
set label "108 ns" at 110.15,3 @value
set label "88.8 ns" at 92.593,4 @value
set label "176 ns" at 185.71,5 @value
set label "84.5 ns" at 85.269,6 @value
set label "19.6 ns" at 21.118,7 @value
set label "88.3 ns" at 89.364,8 @value
set label "175 ns" at 181.21,9 @value
set label "228 ns" at 231.09,10 @value
set label "6.66 µs" at 7246.3,11 @value
set label "138 ns" at 141.99,13 @value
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

eval panel(122, 445, 226, 306)
set label "multiply/16" at screen X(122),Y(432) @panel_title
set xrange [0:93318.2]; set xtics ("0" 0, "50 µs" 50000)
set yrange [17.5:-0.5]; set ytics ("aot" 0, "pgo" 1, "aot-o3" 2, "aot-native" 3, "pgo-native" 4, "clang-pgo" 5, "jit-nospec" 6, "jit" 7, "pgo-exact" 8, "hotspot" 9, "hotspot-c1" 10, "hotspot-interp" 11, "hotspot-comp" 12, "v8" 13, "javascript" 14, "go" 15, "cpython" 16, "pypy" 17)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "1.02 µs" at 1027.5,0 @value
set label "940 ns" at 950.93,1 @value
set label "996 ns" at 1027.3,2 @value
set label "1.05 µs" at 1056.5,3 @value
set label "1.03 µs" at 1055.5,4 @value
set label "1.17 µs" at 1219.2,5 @value
set label "969 ns" at 979.66,6 @value
set label "119 ns" at 138.54,7 @value
set label "1.03 µs" at 1036.3,8 @value
set label "1.92 µs" at 1972.2,9 @value
set label "2.53 µs" at 2621.1,10 @value
set label "61.3 µs" at 67718,11 @value
set label "1.26 µs" at 1299.4,13 @value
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

eval panel(382, 445, 226, 306)
set label "multiply/64" at screen X(382),Y(432) @panel_title
set xrange [0:5.76982e+06]; set xtics ("0" 0, "2 ms" 2e+06, "4 ms" 4e+06)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "88.5 µs" at 89202,0 @value
set label "79.8 µs" at 83075,1 @value
set label "64.5 µs" at 65524,2 @value
set label "88.0 µs" at 88682,3 @value
set label "81.8 µs" at 84229,4 @value
set label "70.9 µs" at 72396,5 @value
set label "62.2 µs" at 62737,6 @value
set label "11.8 µs" at 13455,7 @value
set label "61.8 µs" at 66005,8 @value
set label "120 µs" at 1.2119e+05,9 @value
set label "150 µs" at 1.5453e+05,10 @value
set label "3.62 ms" at 4.1869e+06,11 @value
set label "79.5 µs" at 80707,13 @value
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

eval panel(642, 445, 226, 306)
set label "multiply/256" at screen X(642),Y(432) @panel_title
set xrange [0:3.44711e+08]; set xtics ("0" 0, "200 ms" 2e+08)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "19.1 ms" at 1.9208e+07,0 @value
set label "19.3 ms" at 2.0181e+07,1 @value
set label "19.2 ms" at 1.9556e+07,2 @value
set label "19.6 ms" at 2.082e+07,3 @value
set label "19.2 ms" at 2.0474e+07,4 @value
set label "19.5 ms" at 1.9905e+07,5 @value
set label "20.0 ms" at 2.0846e+07,6 @value
set label "20.1 ms" at 2.0976e+07,7 @value
set label "19.3 ms" at 1.9689e+07,8 @value
set label "18.8 ms" at 1.936e+07,9 @value
set label "16.7 ms" at 1.7092e+07,10 @value
set label "214 ms" at 2.5014e+08,11 @value
set label "19.4 ms" at 1.9614e+07,13 @value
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

eval panel(122, 807, 226, 306)
set label "update/3" at screen X(122),Y(794) @panel_title
set xrange [0:1372.81]; set xtics ("0" 0, "500 ns" 500, "1 µs" 1000)
set yrange [17.5:-0.5]; set ytics ("aot" 0, "pgo" 1, "aot-o3" 2, "aot-native" 3, "pgo-native" 4, "clang-pgo" 5, "jit-nospec" 6, "jit" 7, "pgo-exact" 8, "hotspot" 9, "hotspot-c1" 10, "hotspot-interp" 11, "hotspot-comp" 12, "v8" 13, "javascript" 14, "go" 15, "cpython" 16, "pypy" 17)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "16.2 ns" at 16.465,0 @value
set label "22.8 ns" at 23.351,1 @value
set label "22.5 ns" at 22.843,2 @value
set label "26.9 ns" at 28.787,3 @value
set label "22.6 ns" at 23.301,4 @value
set label "28.6 ns" at 29.158,5 @value
set label "22.7 ns" at 23.109,6 @value
set label "5.05 ns" at 7.8676,7 @value
set label "23.0 ns" at 23.63,8 @value
set label "27.2 ns" at 28.119,9 @value
set label "39.0 ns" at 39.366,10 @value
set label "944 ns" at 996.2,11 @value
set label "26.4 ns" at 27.37,13 @value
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

eval panel(382, 807, 226, 306)
set label "update/4" at screen X(382),Y(794) @panel_title
set xrange [0:2843.83]; set xtics ("0" 0, "1 µs" 1000, "2 µs" 2000)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "28.5 ns" at 28.745,0 @value
set label "28.5 ns" at 29.046,1 @value
set label "31.5 ns" at 32.396,2 @value
set label "34.9 ns" at 35.833,3 @value
set label "30.5 ns" at 31.183,4 @value
set label "40.8 ns" at 41.61,5 @value
set label "34.3 ns" at 34.954,6 @value
set label "11.9 ns" at 22.952,7 @value
set label "31.0 ns" at 31.778,8 @value
set label "54.4 ns" at 54.976,9 @value
set label "73.4 ns" at 77.554,10 @value
set label "1.80 µs" at 2063.7,11 @value
set label "41.1 ns" at 42.573,13 @value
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

eval panel(642, 807, 226, 306)
set label "update/7" at screen X(642),Y(794) @panel_title
set xrange [0:11334.5]; set xtics ("0" 0, "5 µs" 5000, "10 µs" 10000)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "118 ns" at 119.41,0 @value
set label "106 ns" at 108.8,1 @value
set label "108 ns" at 110.98,2 @value
set label "128 ns" at 133.12,3 @value
set label "109 ns" at 118.04,4 @value
set label "118 ns" at 122.35,5 @value
set label "100 ns" at 103.01,6 @value
set label "34.8 ns" at 36.929,7 @value
set label "112 ns" at 120.54,8 @value
set label "208 ns" at 219.75,9 @value
set label "293 ns" at 304.03,10 @value
set label "7.67 µs" at 8225.1,11 @value
set label "155 ns" at 164.55,13 @value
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

eval panel(122, 1169, 226, 306)
set label "update/16" at screen X(122),Y(1156) @panel_title
set xrange [0:109230]; set xtics ("0" 0, "50 µs" 50000, "100 µs" 100000)
set yrange [17.5:-0.5]; set ytics ("aot" 0, "pgo" 1, "aot-o3" 2, "aot-native" 3, "pgo-native" 4, "clang-pgo" 5, "jit-nospec" 6, "jit" 7, "pgo-exact" 8, "hotspot" 9, "hotspot-c1" 10, "hotspot-interp" 11, "hotspot-comp" 12, "v8" 13, "javascript" 14, "go" 15, "cpython" 16, "pypy" 17)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "1.17 µs" at 1191,0 @value
set label "1.05 µs" at 1104.4,1 @value
set label "1.02 µs" at 1036.4,2 @value
set label "1.17 µs" at 1208.4,3 @value
set label "1.09 µs" at 1138.6,4 @value
set label "1.09 µs" at 1107.8,5 @value
set label "1.01 µs" at 1023.8,6 @value
set label "199 ns" at 214.81,7 @value
set label "1.07 µs" at 1077.7,8 @value
set label "2.03 µs" at 2055.4,9 @value
set label "2.93 µs" at 3127.5,10 @value
set label "70.8 µs" at 79264,11 @value
set label "1.32 µs" at 1325.6,13 @value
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

eval panel(382, 1169, 226, 306)
set label "update/64" at screen X(382),Y(1156) @panel_title
set xrange [0:5.64653e+06]; set xtics ("0" 0, "2 ms" 2e+06, "4 ms" 4e+06)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "91.0 µs" at 91696,0 @value
set label "80.3 µs" at 81980,1 @value
set label "65.6 µs" at 66425,2 @value
set label "64.5 µs" at 67182,3 @value
set label "78.2 µs" at 79376,4 @value
set label "70.9 µs" at 72004,5 @value
set label "64.9 µs" at 69896,6 @value
set label "12.8 µs" at 14905,7 @value
set label "62.7 µs" at 63444,8 @value
set label "120 µs" at 1.2128e+05,9 @value
set label "155 µs" at 1.5823e+05,10 @value
set label "3.83 ms" at 4.0975e+06,11 @value
set label "81.5 µs" at 82508,13 @value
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

eval panel(642, 1169, 226, 306)
set label "update/256" at screen X(642),Y(1156) @panel_title
set xrange [0:3.80972e+08]; set xtics ("0" 0, "200 ms" 2e+08)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "19.3 ms" at 1.9785e+07,0 @value
set label "19.0 ms" at 1.9401e+07,1 @value
set label "19.3 ms" at 1.9961e+07,2 @value
set label "19.8 ms" at 2.058e+07,3 @value
set label "19.0 ms" at 1.9299e+07,4 @value
set label "19.6 ms" at 2.0438e+07,5 @value
set label "19.8 ms" at 2.0464e+07,6 @value
set label "20.2 ms" at 2.1648e+07,7 @value
set label "19.6 ms" at 2.0731e+07,8 @value
set label "18.2 ms" at 1.9062e+07,9 @value
set label "16.8 ms" at 1.7071e+07,10 @value
set label "234 ms" at 2.7646e+08,11 @value
set label "19.5 ms" at 2.0136e+07,13 @value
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

eval panel(122, 1531, 226, 306)
set label "mixed/3" at screen X(122),Y(1518) @panel_title
set xrange [0:3435.63]; set xtics ("0" 0, "2 µs" 2000)
set yrange [17.5:-0.5]; set ytics ("aot" 0, "pgo" 1, "aot-o3" 2, "aot-native" 3, "pgo-native" 4, "clang-pgo" 5, "jit-nospec" 6, "jit" 7, "pgo-exact" 8, "hotspot" 9, "hotspot-c1" 10, "hotspot-interp" 11, "hotspot-comp" 12, "v8" 13, "javascript" 14, "go" 15, "cpython" 16, "pypy" 17)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "35.3 ns" at 35.749,0 @value
set label "43.8 ns" at 45.114,1 @value
set label "41.8 ns" at 43.012,2 @value
set label "51.6 ns" at 52.48,3 @value
set label "30.1 ns" at 30.355,4 @value
set label "55.8 ns" at 56.737,5 @value
set label "36.1 ns" at 37.018,6 @value
set label "10.2 ns" at 13.998,7 @value
set label "39.2 ns" at 41.012,8 @value
set label "66.9 ns" at 67.781,9 @value
set label "89.4 ns" at 91.428,10 @value
set label "2.43 µs" at 2493.1,11 @value
set label "62.1 ns" at 66.39,13 @value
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

eval panel(382, 1531, 226, 306)
set label "mixed/4" at screen X(382),Y(1518) @panel_title
set xrange [0:6391.71]; set xtics ("0" 0, "5 µs" 5000)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "61.7 ns" at 62.557,0 @value
set label "78.1 ns" at 80.168,1 @value
set label "64.6 ns" at 65.625,2 @value
set label "81.6 ns" at 85.479,3 @value
set label "54.8 ns" at 55.601,4 @value
set label "93.6 ns" at 99.066,5 @value
set label "66.8 ns" at 68.418,6 @value
set label "38.4 ns" at 39.596,7 @value
set label "69.9 ns" at 71.47,8 @value
set label "113 ns" at 114.53,9 @value
set label "159 ns" at 162.36,10 @value
set label "4.30 µs" at 4638.2,11 @value
set label "106 ns" at 108.96,13 @value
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

eval panel(642, 1531, 226, 306)
set label "mixed/7" at screen X(642),Y(1518) @panel_title
set xrange [0:22195.8]; set xtics ("0" 0, "10 µs" 10000, "20 µs" 20000)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "223 ns" at 227.26,0 @value
set label "266 ns" at 274.72,1 @value
set label "220 ns" at 228.03,2 @value
set label "265 ns" at 279.72,3 @value
set label "211 ns" at 216.66,4 @value
set label "295 ns" at 309.24,5 @value
set label "231 ns" at 238.26,6 @value
set label "179 ns" at 181.78,7 @value
set label "224 ns" at 229.16,8 @value
set label "412 ns" at 427.68,9 @value
set label "576 ns" at 603.53,10 @value
set label "15.1 µs" at 16107,11 @value
set label "363 ns" at 373.03,13 @value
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

eval panel(122, 1893, 226, 306)
set label "mixed/16" at screen X(122),Y(1880) @panel_title
set xrange [0:224061]; set xtics ("0" 0, "100 µs" 100000, "200 µs" 200000)
set yrange [17.5:-0.5]; set ytics ("aot" 0, "pgo" 1, "aot-o3" 2, "aot-native" 3, "pgo-native" 4, "clang-pgo" 5, "jit-nospec" 6, "jit" 7, "pgo-exact" 8, "hotspot" 9, "hotspot-c1" 10, "hotspot-interp" 11, "hotspot-comp" 12, "v8" 13, "javascript" 14, "go" 15, "cpython" 16, "pypy" 17)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "2.44 µs" at 2460.8,0 @value
set label "2.02 µs" at 2079.7,1 @value
set label "2.01 µs" at 2031.7,2 @value
set label "2.42 µs" at 2484.1,3 @value
set label "2.24 µs" at 2249.2,4 @value
set label "2.52 µs" at 2550.1,5 @value
set label "2.17 µs" at 2198.1,6 @value
set label "2.34 µs" at 2442.8,7 @value
set label "2.28 µs" at 2327.6,8 @value
set label "4.03 µs" at 4073.5,9 @value
set label "5.50 µs" at 5556.1,10 @value
set label "144 µs" at 1.6259e+05,11 @value
set label "2.84 µs" at 2871.7,13 @value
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

eval panel(382, 1893, 226, 306)
set label "mixed/64" at screen X(382),Y(1880) @panel_title
set xrange [0:1.26094e+07]; set xtics ("0" 0, "5 ms" 5e+06, "10 ms" 1e+07)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "188 µs" at 1.8995e+05,0 @value
set label "150 µs" at 1.515e+05,1 @value
set label "130 µs" at 1.3138e+05,2 @value
set label "134 µs" at 1.4134e+05,3 @value
set label "156 µs" at 1.5941e+05,4 @value
set label "149 µs" at 1.5115e+05,5 @value
set label "130 µs" at 1.3139e+05,6 @value
set label "132 µs" at 1.3364e+05,7 @value
set label "123 µs" at 1.2382e+05,8 @value
set label "252 µs" at 2.5395e+05,9 @value
set label "309 µs" at 3.1431e+05,10 @value
set label "8.07 ms" at 9.1502e+06,11 @value
set label "158 µs" at 1.6054e+05,13 @value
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

eval panel(642, 1893, 226, 306)
set label "mixed/256" at screen X(642),Y(1880) @panel_title
set xrange [0:7.32589e+08]; set xtics ("0" 0, "500 ms" 5e+08)
set yrange [17.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,12 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "skipped" at 0,17 @value
set label "26.5 ms" at 2.7351e+07,0 @value
set label "27.5 ms" at 2.9301e+07,1 @value
set label "26.7 ms" at 2.7467e+07,2 @value
set label "26.8 ms" at 2.6991e+07,3 @value
set label "27.2 ms" at 2.7663e+07,4 @value
set label "26.7 ms" at 2.7438e+07,5 @value
set label "27.3 ms" at 2.9158e+07,6 @value
set label "27.3 ms" at 2.855e+07,7 @value
set label "27.2 ms" at 2.8041e+07,8 @value
set label "26.8 ms" at 2.7472e+07,9 @value
set label "29.3 ms" at 3.1914e+07,10 @value
set label "448 ms" at 5.3161e+08,11 @value
set label "27.7 ms" at 2.888e+07,13 @value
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
