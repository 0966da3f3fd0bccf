name = 'strings-steady'; width = 900; height = 601; sideways = 1
load 'style.gp'
set label "strings: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(495),Y(585) @x_label

eval panel(122, 83, 226, 204)
set label "concat/100" at screen X(122),Y(70) @panel_title
set xrange [0:495558]; set xtics ("0" 0, "200 µs" 200000, "400 µs" 400000)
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
set label "932 ns" at 938.39,0 @value
set label "1.27 µs" at 1274.9,1 @value
set label "946 ns" at 970.33,2 @value
set label "948 ns" at 964.11,3 @value
set label "924 ns" at 949.27,4 @value
set label "892 ns" at 907.81,5 @value
set label "869 ns" at 888.79,6 @value
set label "876 ns" at 893.85,7 @value
set label "801 ns" at 815.47,8 @value
set label "2.94 µs" at 3008.9,9 @value
set label "357 µs" at 3.5961e+05,10 @value
set label "1.61 µs" at 1617.8,11 @value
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
set xrange [0:5.60521e+06]; set xtics ("0" 0, "2 ms" 2e+06, "4 ms" 4e+06)
set yrange [11.5:-0.5]; set ytics ('' -1)
set label "25.0 µs" at 25636,0 @value
set label "36.6 µs" at 37154,1 @value
set label "25.7 µs" at 26050,2 @value
set label "25.3 µs" at 25980,3 @value
set label "25.3 µs" at 25568,4 @value
set label "25.2 µs" at 25529,5 @value
set label "25.0 µs" at 25311,6 @value
set label "24.8 µs" at 26161,7 @value
set label "31.9 µs" at 33957,8 @value
set label "116 µs" at 1.246e+05,9 @value
set label "4.00 ms" at 4.0675e+06,10 @value
set label "31.7 µs" at 31974,11 @value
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
set xrange [0:7.05228e+07]; set xtics ("0" 0, "50 ms" 5e+07)
set yrange [11.5:-0.5]; set ytics ('' -1)
set label "1.83 ms" at 1.8557e+06,0 @value
set label "1.85 ms" at 1.9131e+06,1 @value
set label "1.89 ms" at 2.0737e+06,2 @value
set label "1.82 ms" at 1.8824e+06,3 @value
set label "1.82 ms" at 1.8494e+06,4 @value
set label "1.87 ms" at 2.0553e+06,5 @value
set label "1.81 ms" at 1.8467e+06,6 @value
set label "1.87 ms" at 2.0751e+06,7 @value
set label "4.53 ms" at 4.7325e+06,8 @value
set label "6.23 ms" at 6.679e+06,9 @value
set label "48.7 ms" at 5.1176e+07,10 @value
set label "1.88 ms" at 1.9165e+06,11 @value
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
set xrange [0:145081]; set xtics ("0" 0, "50 µs" 50000, "100 µs" 100000)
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
set label "294 ns" at 299.79,0 @value
set label "239 ns" at 244.65,1 @value
set label "295 ns" at 301.97,2 @value
set label "296 ns" at 301.32,3 @value
set label "234 ns" at 238.99,4 @value
set label "222 ns" at 229.7,5 @value
set label "226 ns" at 230.61,6 @value
set label "229 ns" at 238.2,7 @value
set label "272 ns" at 276.7,8 @value
set label "1.12 µs" at 1153.4,9 @value
set label "104 µs" at 1.0528e+05,10 @value
set label "378 ns" at 381.39,11 @value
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
set xrange [0:1.85858e+06]; set xtics ("0" 0, "1 ms" 1e+06)
set yrange [11.5:-0.5]; set ytics ('' -1)
set label "3.78 µs" at 3835.7,0 @value
set label "2.96 µs" at 2977.3,1 @value
set label "3.81 µs" at 3845.3,2 @value
set label "3.81 µs" at 3863.9,3 @value
set label "2.93 µs" at 3080.7,4 @value
set label "3.01 µs" at 3038.5,5 @value
set label "2.96 µs" at 2983.7,6 @value
set label "3.00 µs" at 3045,7 @value
set label "5.07 µs" at 5198.1,8 @value
set label "14.0 µs" at 14390,9 @value
set label "1.33 ms" at 1.3487e+06,10 @value
set label "4.35 µs" at 4458.5,11 @value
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
set xrange [0:2.37018e+07]; set xtics ("0" 0, "10 ms" 1e+07, "20 ms" 2e+07)
set yrange [11.5:-0.5]; set ytics ('' -1)
set label "49.4 µs" at 50394,0 @value
set label "38.6 µs" at 39156,1 @value
set label "49.3 µs" at 49867,2 @value
set label "49.8 µs" at 51231,3 @value
set label "37.4 µs" at 38156,4 @value
set label "43.5 µs" at 44159,5 @value
set label "36.8 µs" at 37203,6 @value
set label "37.8 µs" at 39348,7 @value
set label "51.8 µs" at 52745,8 @value
set label "160 µs" at 1.7456e+05,9 @value
set label "16.4 ms" at 1.72e+07,10 @value
set label "56.8 µs" at 57637,11 @value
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
