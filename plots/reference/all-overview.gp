name = 'all-overview'; width = 900; height = 718; sideways = 1
load 'style.gp'
set logscale x
set label "Steady-state speed against aot" at screen X(16),Y(22) @heading
set label "Each dot is one case: a kernel of a workload at one size." at screen X(16),Y(44) @subtitle
set label "geometric mean" at screen X(21),Y(71) @mark_key pt 13
set label "speed-up over aot (log scale; right is faster)" at screen X(495),Y(702) @x_label

eval panel(122, 92, 746, 572)
set xrange [0.000568822:27.7876]; set xtics ("0.001×" 0.001, "0.01×" 0.01, "0.1×" 0.1, "1×" 1, "10×" 10)
set yrange [10.5:-0.5]; set ytics ('' -1)
set label "pgo" at screen X(122),Y(118) @row_name
set label "aot-o3" at screen X(122),Y(170) @row_name
set label "aot-native" at screen X(122),Y(222) @row_name
set label "pgo-native" at screen X(122),Y(274) @row_name
set label "clang-pgo" at screen X(122),Y(326) @row_name
set label "jit-nospec" at screen X(122),Y(378) @row_name
set label "jit" at screen X(122),Y(430) @row_name
set label "hotspot" at screen X(122),Y(482) @row_name
set label "hotspot-c1" at screen X(122),Y(534) @row_name
set label "hotspot-interp" at screen X(122),Y(586) @row_name
set label "v8" at screen X(122),Y(638) @row_name
set arrow from 1,-0.5 to 1,10.5 @rule
set label "1.64×" at 1.6395,0 @mean_value
set label "1.59×" at 1.5924,1 @mean_value
set label "2.18×" at 2.1836,2 @mean_value
set label "2.46×" at 2.463,3 @mean_value
set label "2.23×" at 2.2346,4 @mean_value
set label "2.54×" at 2.5442,5 @mean_value
set label "4.40×" at 4.4028,6 @mean_value
set label "1.13×" at 1.1287,7 @mean_value
set label "0.511×" at 0.511,8 @mean_value
set label "0.00555×" at 0.0055502,9 @mean_value
set label "1.33×" at 1.3318,10 @mean_value
plot \
  data index 0 @swarm lc rgb '#009e73', \
  data index 1 @means pt 13, \
  data index 2 @swarm lc rgb '#4a525d', \
  data index 3 @means pt 13, \
  data index 4 @swarm lc rgb '#56b4e9', \
  data index 5 @means pt 13, \
  data index 6 @swarm lc rgb '#0072b2', \
  data index 7 @means pt 13, \
  data index 8 @swarm lc rgb '#cc79a7', \
  data index 9 @means pt 13, \
  data index 10 @swarm lc rgb '#e69f00', \
  data index 11 @means pt 13, \
  data index 12 @swarm lc rgb '#d55e00', \
  data index 13 @means pt 13, \
  data index 14 @swarm lc rgb '#882255', \
  data index 15 @means pt 13, \
  data index 16 @swarm lc rgb '#999933', \
  data index 17 @means pt 13, \
  data index 18 @swarm lc rgb '#117733', \
  data index 19 @means pt 13, \
  data index 20 @swarm lc rgb '#004488', \
  data index 21 @means pt 13
@next_panel
@finish
