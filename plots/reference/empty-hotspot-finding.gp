name = 'empty-hotspot-finding'; width = 900; height = 671; sideways = 1
load 'style.gp'
set logscale x
set label "empty, on hotspot" at screen X(16),Y(22) @heading
set label "run, size 1, start-up" at screen X(16),Y(44) @subtitle
set label "start-up" at screen X(495),Y(655) @x_label

eval panel(122, 65, 746, 552)
set xrange [422324:8.44141e+07]; set xtics ("500 µs" 500000, "1 ms" 1e+06, "2 ms" 2e+06, "5 ms" 5e+06, "10 ms" 1e+07, "20 ms" 2e+07, "50 ms" 5e+07)
set yrange [22.5:-0.5]; set ytics ("aot" 0, "pgo" 1, "aot-o3" 2, "aot-native" 3, "pgo-native" 4, "clang-pgo" 5, "jit-nospec" 6, "jit" 7, "pgo-exact" 8, "pgo-flags" 9, "jit-interp" 10, "jit-quick" 11, "jit-eager" 12, "jit-cached" 13, "jit-safepoint" 14, "hotspot" 15, "hotspot-c1" 16, "hotspot-interp" 17, "v8" 18, "javascript" 19, "go" 20, "cpython" 21, "pypy" 22)
set label "588 µs" at 6.4131e+05,0 @value
set label "554 µs" at 5.6215e+05,1 @value
set label "552 µs" at 5.7096e+05,2 @value
set label "569 µs" at 5.9041e+05,3 @value
set label "578 µs" at 6.0861e+05,4 @value
set label "632 µs" at 6.6532e+05,5 @value
set label "660 µs" at 6.8386e+05,6 @value
set label "659 µs" at 6.7718e+05,7 @value
set label "565 µs" at 5.8791e+05,8 @value
set label "566 µs" at 5.8346e+05,9 @value
set label "654 µs" at 6.8599e+05,10 @value
set label "659 µs" at 6.8324e+05,11 @value
set label "8.29 ms" at 8.803e+06,12 @value
set label "670 µs" at 6.8626e+05,13 @value
set label "768 µs" at 7.9302e+05,14 @value
set label "27.6 ms" at 3.0534e+07,15 @value
set label "26.6 ms" at 2.9244e+07,16 @value
set label "25.8 ms" at 2.8935e+07,17 @value
set label "55.3 ms" at 5.5409e+07,18 @value
set label "51.0 ms" at 5.1842e+07,19 @value
set label "879 µs" at 9.2309e+05,20 @value
set label "6.74 ms" at 7.7269e+06,21 @value
set label "21.7 ms" at 2.292e+07,22 @value
plot \
  data index 0 @dots lc rgb '#9ba3ad' pt 5, data index 0 @intervals lc rgb '#9ba3ad', \
  data index 1 @dots lc rgb '#009e73' pt 13, data index 1 @intervals lc rgb '#009e73', \
  data index 2 @dots lc rgb '#4a525d' pt 5, data index 2 @intervals lc rgb '#4a525d', \
  data index 3 @dots lc rgb '#56b4e9' pt 5, data index 3 @intervals lc rgb '#56b4e9', \
  data index 4 @dots lc rgb '#0072b2' pt 13, data index 4 @intervals lc rgb '#0072b2', \
  data index 5 @dots lc rgb '#cc79a7' pt 13, data index 5 @intervals lc rgb '#cc79a7', \
  data index 6 @dots lc rgb '#e69f00' pt 9, data index 6 @intervals lc rgb '#e69f00', \
  data index 7 @dots lc rgb '#d55e00' pt 7, data index 7 @intervals lc rgb '#d55e00', \
  data index 8 @dots lc rgb '#ddcc77' pt 5, data index 8 @intervals lc rgb '#ddcc77', \
  data index 9 @dots lc rgb '#332288' pt 7, data index 9 @intervals lc rgb '#332288', \
  data index 10 @dots lc rgb '#ee99aa' pt 7, data index 10 @intervals lc rgb '#ee99aa', \
  data index 11 @dots lc rgb '#004488' pt 5, data index 11 @intervals lc rgb '#004488', \
  data index 12 @dots lc rgb '#661100' pt 9, data index 12 @intervals lc rgb '#661100', \
  data index 13 @dots lc rgb '#ddcc77' pt 5, data index 13 @intervals lc rgb '#ddcc77', \
  data index 14 @dots lc rgb '#997700' pt 7, data index 14 @intervals lc rgb '#997700', \
  data index 15 @dots lc rgb '#882255' pt 5, data index 15 @intervals lc rgb '#882255', \
  data index 16 @dots lc rgb '#999933' pt 13, data index 16 @intervals lc rgb '#999933', \
  data index 17 @dots lc rgb '#117733' pt 7, data index 17 @intervals lc rgb '#117733', \
  data index 18 @dots lc rgb '#004488' pt 5, data index 18 @intervals lc rgb '#004488', \
  data index 19 @dots lc rgb '#6699cc' pt 13, data index 19 @intervals lc rgb '#6699cc', \
  data index 20 @dots lc rgb '#44aa99' pt 9, data index 20 @intervals lc rgb '#44aa99', \
  data index 21 @dots lc rgb '#332288' pt 7, data index 21 @intervals lc rgb '#332288', \
  data index 22 @dots lc rgb '#661100' pt 9, data index 22 @intervals lc rgb '#661100'
@next_panel
@finish
