name = 'leibniz-steady'; width = 900; height = 737; sideways = 1
load 'style.gp'
set label "leibniz: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(495),Y(721) @x_label

eval panel(122, 83, 356, 272)
set label "scalar/1000" at screen X(122),Y(70) @panel_title
set xrange [0:47314.4]; set xtics ("0" 0, "20 µs" 20000, "40 µs" 40000)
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
set label "993 ns" at 1007.5,0 @value
set label "1.00 µs" at 1015,1 @value
set label "989 ns" at 1019.5,2 @value
set label "985 ns" at 1011,3 @value
set label "1.00 µs" at 1020.3,4 @value
set label "621 ns" at 629.01,5 @value
set label "543 ns" at 572.41,6 @value
set label "620 ns" at 628.56,7 @value
set label "992 ns" at 998.28,8 @value
set label "1.02 µs" at 1040.1,9 @value
set label "12.3 µs" at 13838,10 @value
set label "990 ns" at 1001.6,11 @value
set label "993 ns" at 1014,12 @value
set label "991 ns" at 1001.3,13 @value
set label "35.5 µs" at 39074,14 @value
set label "1.03 µs" at 1036.7,15 @value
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
set xrange [0:4.52867e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07)
set yrange [15.5:-0.5]; set ytics ('' -1)
set label "1.00 ms" at 1.0217e+06,0 @value
set label "992 µs" at 1.0054e+06,1 @value
set label "996 µs" at 1.0058e+06,2 @value
set label "999 µs" at 1.0166e+06,3 @value
set label "999 µs" at 1.014e+06,4 @value
set label "622 µs" at 6.3234e+05,5 @value
set label "551 µs" at 5.6512e+05,6 @value
set label "620 µs" at 6.2972e+05,7 @value
set label "1.03 ms" at 1.0534e+06,8 @value
set label "994 µs" at 1.0088e+06,9 @value
set label "12.7 ms" at 1.4353e+07,10 @value
set label "994 µs" at 1.007e+06,11 @value
set label "995 µs" at 1.0053e+06,12 @value
set label "1.00 ms" at 1.014e+06,13 @value
set label "36.0 ms" at 3.74e+07,14 @value
set label "1.60 ms" at 2.4806e+06,15 @value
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
set xrange [0:24006.4]; set xtics ("0" 0, "10 µs" 10000, "20 µs" 20000)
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
set label "754 ns" at 773.73,0 @value
set label "514 ns" at 523.3,1 @value
set label "755 ns" at 766.99,2 @value
set label "248 ns" at 250.97,3 @value
set label "247 ns" at 249.2,4 @value
set label "250 ns" at 254.86,5 @value
set label "248 ns" at 251.25,6 @value
set label "247 ns" at 250.07,7 @value
set label "253 ns" at 263.09,8 @value
set label "1.02 µs" at 1043.4,9 @value
set label "8.27 µs" at 8549.6,10 @value
set label "496 ns" at 500.83,11 @value
set label "994 ns" at 1015.8,12 @value
set label "995 ns" at 1009.9,13 @value
set label "19.1 µs" at 19826,14 @value
set label "1.02 µs" at 1026.4,15 @value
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
set xrange [0:2.56105e+07]; set xtics ("0" 0, "10 ms" 1e+07, "20 ms" 2e+07)
set yrange [15.5:-0.5]; set ytics ('' -1)
set label "739 µs" at 7.4635e+05,0 @value
set label "495 µs" at 5.0138e+05,1 @value
set label "745 µs" at 7.5279e+05,2 @value
set label "249 µs" at 2.5462e+05,3 @value
set label "248 µs" at 2.5195e+05,4 @value
set label "247 µs" at 2.519e+05,5 @value
set label "246 µs" at 2.4889e+05,6 @value
set label "248 µs" at 2.5005e+05,7 @value
set label "249 µs" at 2.5129e+05,8 @value
set label "995 µs" at 1.0166e+06,9 @value
set label "7.89 ms" at 8.1326e+06,10 @value
set label "496 µs" at 5.0059e+05,11 @value
set label "997 µs" at 1.0164e+06,12 @value
set label "1.00 ms" at 1.0131e+06,13 @value
set label "19.1 ms" at 2.115e+07,14 @value
set label "998 µs" at 1.0081e+06,15 @value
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
