name = 'empty-v8-finding'; width = 900; height = 671; sideways = 1
load 'style.gp'
set logscale x
set label "empty, on v8" at screen X(16),Y(22) @heading
set label "run, size 1, start-up" at screen X(16),Y(44) @subtitle
set label "start-up" at screen X(495),Y(655) @x_label

eval panel(122, 65, 746, 552)
set xrange [437867:1.27587e+08]; set xtics ("500 µs" 500000, "1 ms" 1e+06, "2 ms" 2e+06, "5 ms" 5e+06, "10 ms" 1e+07, "20 ms" 2e+07, "50 ms" 5e+07, "100 ms" 1e+08)
set yrange [22.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(122),Y(77) @row_name
set label "pgo" at screen X(122),Y(101) @row_name
set label "aot-o3" at screen X(122),Y(125) @row_name
set label "aot-native" at screen X(122),Y(149) @row_name
set label "pgo-native" at screen X(122),Y(173) @row_name
set label "clang-pgo" at screen X(122),Y(197) @row_name
set label "jit-nospec" at screen X(122),Y(221) @row_name
set label "jit" at screen X(122),Y(245) @row_name
set label "pgo-exact" at screen X(122),Y(269) @row_name
set label "pgo-flags" at screen X(122),Y(293) @row_name
set label "jit-interp" at screen X(122),Y(317) @row_name
set label "jit-quick" at screen X(122),Y(341) @row_name
set label "jit-eager" at screen X(122),Y(365) @row_name
set label "jit-cached" at screen X(122),Y(389) @row_name
set label "jit-safepoint" at screen X(122),Y(413) @row_name
set label "hotspot" at screen X(122),Y(437) @row_name
set label "hotspot-c1" at screen X(122),Y(461) @row_name
set label "hotspot-interp" at screen X(122),Y(485) @row_name
set label "v8" at screen X(122),Y(509) @row_name
set label "javascript" at screen X(122),Y(533) @row_name
set label "go" at screen X(122),Y(557) @row_name
set label "cpython" at screen X(122),Y(581) @row_name
set label "pypy" at screen X(122),Y(605) @row_name
set label "753 µs" at 8.6943e+05,0 @value
set label "696 µs" at 7.215e+05,1 @value
set label "641 µs" at 7.0633e+05,2 @value
set label "641 µs" at 6.742e+05,3 @value
set label "705 µs" at 8.1251e+05,4 @value
set label "767 µs" at 9.1058e+05,5 @value
set label "794 µs" at 9.3146e+05,6 @value
set label "763 µs" at 8.0538e+05,7 @value
set label "696 µs" at 8.0564e+05,8 @value
set label "669 µs" at 7.9623e+05,9 @value
set label "745 µs" at 7.7435e+05,10 @value
set label "806 µs" at 9.3484e+05,11 @value
set label "7.46 ms" at 8.953e+06,12 @value
set label "759 µs" at 8.0425e+05,13 @value
set label "886 µs" at 9.6112e+05,14 @value
set label "34.5 ms" at 5.5407e+07,15 @value
set label "30.4 ms" at 4.454e+07,16 @value
set label "29.5 ms" at 3.3887e+07,17 @value
set label "62.4 ms" at 7.4532e+07,18 @value
set label "61.0 ms" at 8.1276e+07,19 @value
set label "1.07 ms" at 1.1846e+06,20 @value
set label "7.64 ms" at 9.7059e+06,21 @value
set label "22.2 ms" at 2.7041e+07,22 @value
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
