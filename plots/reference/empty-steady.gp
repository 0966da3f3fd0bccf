name = 'empty-steady'; width = 900; height = 689; sideways = 1
load 'style.gp'
set label "empty: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(495),Y(673) @x_label

eval panel(122, 83, 746, 552)
set label "run/1" at screen X(122),Y(70) @panel_title
set xrange [0:160.709]; set xtics ("0" 0, "50 ns" 50, "100 ns" 100, "150 ns" 150)
set yrange [22.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(122),Y(95) @row_name
set label "pgo" at screen X(122),Y(119) @row_name
set label "aot-o3" at screen X(122),Y(143) @row_name
set label "aot-native" at screen X(122),Y(167) @row_name
set label "pgo-native" at screen X(122),Y(191) @row_name
set label "clang-pgo" at screen X(122),Y(215) @row_name
set label "jit-nospec" at screen X(122),Y(239) @row_name
set label "jit" at screen X(122),Y(263) @row_name
set label "pgo-exact" at screen X(122),Y(287) @row_name
set label "pgo-flags" at screen X(122),Y(311) @row_name
set label "jit-interp" at screen X(122),Y(335) @row_name
set label "jit-quick" at screen X(122),Y(359) @row_name
set label "jit-eager" at screen X(122),Y(383) @row_name
set label "jit-cached" at screen X(122),Y(407) @row_name
set label "jit-safepoint" at screen X(122),Y(431) @row_name
set label "hotspot" at screen X(122),Y(455) @row_name
set label "hotspot-c1" at screen X(122),Y(479) @row_name
set label "hotspot-interp" at screen X(122),Y(503) @row_name
set label "v8" at screen X(122),Y(527) @row_name
set label "javascript" at screen X(122),Y(551) @row_name
set label "go" at screen X(122),Y(575) @row_name
set label "cpython" at screen X(122),Y(599) @row_name
set label "pypy" at screen X(122),Y(623) @row_name
set label "no-work" at 0,0 @value
set label "no-work" at 0,1 @value
set label "no-work" at 0,2 @value
set label "no-work" at 0,3 @value
set label "no-work" at 0,4 @value
set label "no-work" at 0,5 @value
set label "no-work" at 0,6 @value
set label "no-work" at 0,7 @value
set label "no-work" at 0,8 @value
set label "no-work" at 0,9 @value
set label "no-work" at 0,11 @value
set label "no-work" at 0,12 @value
set label "no-work" at 0,13 @value
set label "no-work" at 0,14 @value
set label "no-work" at 0,15 @value
set label "no-work" at 0,16 @value
set label "no-work" at 0,18 @value
set label "no-work" at 0,19 @value
set label "no-work" at 0,20 @value
set label "no-work" at 0,21 @value
set label "no-work" at 0,22 @value
set label "3.87 ns" at 4.0471,10 @value
set label "145 ns" at 147.35,17 @value
plot \
  data index 0 @bars lc rgb '#ee99aa', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#117733', data index 1 @intervals lc rgb '#1c2128'
@next_panel
@finish
