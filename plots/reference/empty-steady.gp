name = 'empty-steady'; width = 900; height = 713; sideways = 1
load 'style.gp'
set label "empty: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(495),Y(697) @x_label

eval panel(122, 83, 746, 576)
set label "run/1" at screen X(122),Y(70) @panel_title
set xrange [0:159.96]; set xtics ("0" 0, "20 ns" 20, "40 ns" 40, "60 ns" 60, "80 ns" 80, "100 ns" 100, "120 ns" 120, "140 ns" 140)
set yrange [23.5:-0.5]; set ytics ("aot" 0, "pgo" 1, "aot-o3" 2, "aot-native" 3, "pgo-native" 4, "clang-pgo" 5, "jit-nospec" 6, "jit" 7, "pgo-exact" 8, "pgo-flags" 9, "jit-interp" 10, "jit-quick" 11, "jit-eager" 12, "jit-cached" 13, "jit-safepoint" 14, "hotspot" 15, "hotspot-c1" 16, "hotspot-interp" 17, "hotspot-comp" 18, "v8" 19, "javascript" 20, "go" 21, "cpython" 22, "pypy" 23)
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
set label "skipped" at 0,18 @value
set label "no-work" at 0,19 @value
set label "no-work" at 0,20 @value
set label "no-work" at 0,21 @value
set label "no-work" at 0,22 @value
set label "no-work" at 0,23 @value
set label "4.00 ns" at 4.1761,10 @value
set label "142 ns" at 146.67,17 @value
plot \
  data index 0 @bars lc rgb '#ee99aa', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#117733', data index 1 @intervals lc rgb '#1c2128'
@next_panel
@finish
