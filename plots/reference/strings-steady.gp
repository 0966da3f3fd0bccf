name = 'strings-steady'; width = 900; height = 771; sideways = 1
load 'style.gp'
set label "strings: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(495),Y(755) @x_label

eval panel(122, 83, 226, 289)
set label "concat/100" at screen X(122),Y(70) @panel_title
set xrange [0:466544]; set xtics ("0" 0, "200 µs" 200000, "400 µs" 400000)
set yrange [16.5:-0.5]; set ytics ("aot" 0, "pgo" 1, "aot-o3" 2, "aot-native" 3, "pgo-native" 4, "clang-pgo" 5, "jit-nospec" 6, "jit" 7, "hotspot" 8, "hotspot-c1" 9, "hotspot-interp" 10, "hotspot-comp" 11, "v8" 12, "javascript" 13, "go" 14, "cpython" 15, "pypy" 16)
set label "skipped" at 0,11 @value
set label "skipped" at 0,13 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "865 ns" at 873.61,0 @value
set label "1.17 µs" at 1188.8,1 @value
set label "878 ns" at 900.68,2 @value
set label "873 ns" at 887.77,3 @value
set label "846 ns" at 866.24,4 @value
set label "828 ns" at 841.03,5 @value
set label "770 ns" at 795,6 @value
set label "770 ns" at 783.59,7 @value
set label "747 ns" at 766.57,8 @value
set label "2.72 µs" at 2751.5,9 @value
set label "334 µs" at 3.3855e+05,10 @value
set label "1.53 µs" at 1647.1,12 @value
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

eval panel(382, 83, 226, 289)
set label "concat/1000" at screen X(382),Y(70) @panel_title
set xrange [0:5.1445e+06]; set xtics ("0" 0, "2 ms" 2e+06, "4 ms" 4e+06)
set yrange [16.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,11 @value
set label "skipped" at 0,13 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "24.1 µs" at 24393,0 @value
set label "33.9 µs" at 34715,1 @value
set label "23.8 µs" at 24334,2 @value
set label "24.0 µs" at 24898,3 @value
set label "23.4 µs" at 23717,4 @value
set label "23.4 µs" at 23713,5 @value
set label "31.3 µs" at 32814,6 @value
set label "32.7 µs" at 34952,7 @value
set label "28.1 µs" at 29005,8 @value
set label "101 µs" at 1.1553e+05,9 @value
set label "3.66 ms" at 3.7332e+06,10 @value
set label "29.1 µs" at 29271,12 @value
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

eval panel(642, 83, 226, 289)
set label "concat/10000" at screen X(642),Y(70) @panel_title
set xrange [0:6.22308e+07]; set xtics ("0" 0, "50 ms" 5e+07)
set yrange [16.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,11 @value
set label "skipped" at 0,13 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "1.72 ms" at 1.7488e+06,0 @value
set label "1.76 ms" at 1.8013e+06,1 @value
set label "1.75 ms" at 1.7867e+06,2 @value
set label "1.72 ms" at 1.7691e+06,3 @value
set label "1.71 ms" at 1.7334e+06,4 @value
set label "1.72 ms" at 1.7609e+06,5 @value
set label "1.83 ms" at 1.8592e+06,6 @value
set label "1.82 ms" at 1.8476e+06,7 @value
set label "4.18 ms" at 4.351e+06,8 @value
set label "5.68 ms" at 5.8224e+06,9 @value
set label "44.3 ms" at 4.5159e+07,10 @value
set label "1.78 ms" at 1.7839e+06,12 @value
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

eval panel(122, 428, 226, 289)
set label "builder/100" at screen X(122),Y(415) @panel_title
set xrange [0:136090]; set xtics ("0" 0, "50 µs" 50000, "100 µs" 100000)
set yrange [16.5:-0.5]; set ytics ("aot" 0, "pgo" 1, "aot-o3" 2, "aot-native" 3, "pgo-native" 4, "clang-pgo" 5, "jit-nospec" 6, "jit" 7, "hotspot" 8, "hotspot-c1" 9, "hotspot-interp" 10, "hotspot-comp" 11, "v8" 12, "javascript" 13, "go" 14, "cpython" 15, "pypy" 16)
set label "skipped" at 0,11 @value
set label "skipped" at 0,13 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "274 ns" at 278.2,0 @value
set label "221 ns" at 227.17,1 @value
set label "277 ns" at 285.71,2 @value
set label "272 ns" at 279.05,3 @value
set label "216 ns" at 217.23,4 @value
set label "204 ns" at 208.83,5 @value
set label "225 ns" at 227.56,6 @value
set label "231 ns" at 232.42,7 @value
set label "252 ns" at 259.3,8 @value
set label "1.04 µs" at 1061,9 @value
set label "96.5 µs" at 98756,10 @value
set label "351 ns" at 363.4,12 @value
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

eval panel(382, 428, 226, 289)
set label "builder/1000" at screen X(382),Y(415) @panel_title
set xrange [0:1.69607e+06]; set xtics ("0" 0, "1 ms" 1e+06)
set yrange [16.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,11 @value
set label "skipped" at 0,13 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "3.51 µs" at 3581.1,0 @value
set label "2.74 µs" at 2793.3,1 @value
set label "3.51 µs" at 3536,2 @value
set label "3.53 µs" at 3571.1,3 @value
set label "2.66 µs" at 2691.5,4 @value
set label "2.78 µs" at 2814.9,5 @value
set label "2.77 µs" at 2828.4,6 @value
set label "2.81 µs" at 2862.5,7 @value
set label "4.33 µs" at 4470.5,8 @value
set label "12.6 µs" at 13195,9 @value
set label "1.22 ms" at 1.2308e+06,10 @value
set label "3.99 µs" at 4028.8,12 @value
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

eval panel(642, 428, 226, 289)
set label "builder/10000" at screen X(642),Y(415) @panel_title
set xrange [0:2.12635e+07]; set xtics ("0" 0, "10 ms" 1e+07, "20 ms" 2e+07)
set yrange [16.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,11 @value
set label "skipped" at 0,13 @value
set label "skipped" at 0,14 @value
set label "skipped" at 0,15 @value
set label "skipped" at 0,16 @value
set label "46.7 µs" at 47073,0 @value
set label "36.2 µs" at 37286,1 @value
set label "46.8 µs" at 47395,2 @value
set label "47.1 µs" at 48287,3 @value
set label "34.9 µs" at 35275,4 @value
set label "41.4 µs" at 41927,5 @value
set label "35.5 µs" at 35859,6 @value
set label "36.0 µs" at 36274,7 @value
set label "47.5 µs" at 49090,8 @value
set label "148 µs" at 1.4972e+05,9 @value
set label "15.3 ms" at 1.543e+07,10 @value
set label "53.7 µs" at 54526,12 @value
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
