name = 'leibniz-steady'; width = 900; height = 771; sideways = 1
load 'style.gp'
set label "leibniz: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(495),Y(755) @x_label

eval panel(122, 83, 356, 289)
set label "scalar/1000" at screen X(122),Y(70) @panel_title
set xrange [0:40288.1]; set xtics ("0" 0, "20 µs" 20000, "40 µs" 40000)
set yrange [16.5:-0.5]; set ytics ("aot" 0, "pgo" 1, "aot-o3" 2, "aot-native" 3, "pgo-native" 4, "clang-pgo" 5, "jit-nospec" 6, "jit" 7, "hotspot" 8, "hotspot-c1" 9, "hotspot-interp" 10, "hotspot-comp" 11, "v8" 12, "javascript" 13, "go" 14, "cpython" 15, "pypy" 16)
set label "skipped" at 0,11 @value
set label "936 ns" at 955.87,0 @value
set label "928 ns" at 946.36,1 @value
set label "929 ns" at 939.09,2 @value
set label "935 ns" at 952.89,3 @value
set label "940 ns" at 951.89,4 @value
set label "580 ns" at 584.08,5 @value
set label "502 ns" at 512.55,6 @value
set label "591 ns" at 607.68,7 @value
set label "931 ns" at 941.65,8 @value
set label "965 ns" at 991.08,9 @value
set label "12.1 µs" at 13292,10 @value
set label "931 ns" at 938.96,12 @value
set label "929 ns" at 942.67,13 @value
set label "928 ns" at 934.34,14 @value
set label "32.8 µs" at 33272,15 @value
set label "955 ns" at 966.29,16 @value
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

eval panel(512, 83, 356, 289)
set label "scalar/1000000" at screen X(512),Y(70) @panel_title
set xrange [0:4.15621e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07)
set yrange [16.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,11 @value
set label "936 µs" at 9.4288e+05,0 @value
set label "929 µs" at 9.3943e+05,1 @value
set label "920 µs" at 9.4059e+05,2 @value
set label "940 µs" at 9.5649e+05,3 @value
set label "926 µs" at 9.5255e+05,4 @value
set label "575 µs" at 5.8745e+05,5 @value
set label "517 µs" at 5.384e+05,6 @value
set label "578 µs" at 5.8743e+05,7 @value
set label "948 µs" at 9.732e+05,8 @value
set label "928 µs" at 9.4685e+05,9 @value
set label "12.6 ms" at 1.3712e+07,10 @value
set label "930 µs" at 9.5721e+05,12 @value
set label "935 µs" at 9.5251e+05,13 @value
set label "928 µs" at 9.383e+05,14 @value
set label "33.4 ms" at 3.4324e+07,15 @value
set label "1.11 ms" at 1.4728e+06,16 @value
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

eval panel(122, 428, 356, 289)
set label "vector/1000" at screen X(122),Y(415) @panel_title
set xrange [0:21988.9]; set xtics ("0" 0, "10 µs" 10000, "20 µs" 20000)
set yrange [16.5:-0.5]; set ytics ("aot" 0, "pgo" 1, "aot-o3" 2, "aot-native" 3, "pgo-native" 4, "clang-pgo" 5, "jit-nospec" 6, "jit" 7, "hotspot" 8, "hotspot-c1" 9, "hotspot-interp" 10, "hotspot-comp" 11, "v8" 12, "javascript" 13, "go" 14, "cpython" 15, "pypy" 16)
set label "skipped" at 0,11 @value
set label "707 ns" at 719.85,0 @value
set label "483 ns" at 493.08,1 @value
set label "706 ns" at 727.32,2 @value
set label "233 ns" at 238.03,3 @value
set label "234 ns" at 241.38,4 @value
set label "233 ns" at 238.45,5 @value
set label "233 ns" at 235.28,6 @value
set label "234 ns" at 239.08,7 @value
set label "237 ns" at 248.55,8 @value
set label "940 ns" at 960.84,9 @value
set label "7.71 µs" at 7969.3,10 @value
set label "469 ns" at 479.56,12 @value
set label "922 ns" at 932.56,13 @value
set label "930 ns" at 942.77,14 @value
set label "17.4 µs" at 18159,15 @value
set label "948 ns" at 958.76,16 @value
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

eval panel(512, 428, 356, 289)
set label "vector/1000000" at screen X(512),Y(415) @panel_title
set xrange [0:2.18564e+07]; set xtics ("0" 0, "10 ms" 1e+07, "20 ms" 2e+07)
set yrange [16.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,11 @value
set label "694 µs" at 7.0672e+05,0 @value
set label "462 µs" at 4.7817e+05,1 @value
set label "687 µs" at 7.0769e+05,2 @value
set label "230 µs" at 2.3716e+05,3 @value
set label "233 µs" at 2.3703e+05,4 @value
set label "230 µs" at 2.338e+05,5 @value
set label "233 µs" at 2.3586e+05,6 @value
set label "231 µs" at 2.3637e+05,7 @value
set label "232 µs" at 2.3587e+05,8 @value
set label "927 µs" at 9.5955e+05,9 @value
set label "7.52 ms" at 7.7911e+06,10 @value
set label "464 µs" at 4.6957e+05,12 @value
set label "935 µs" at 9.459e+05,13 @value
set label "925 µs" at 9.4679e+05,14 @value
set label "17.6 ms" at 1.805e+07,15 @value
set label "939 µs" at 9.5812e+05,16 @value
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
