name = 'stale-profile-steady'; width = 900; height = 233; sideways = 1
load 'style.gp'
set label "stale-profile: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(481),Y(217) @x_label

eval panel(94, 83, 774, 96)
set label "run/4000" at screen X(94),Y(70) @panel_title
set xrange [0:6653.27]; set xtics ("0" 0, "1 µs" 1000, "2 µs" 2000, "3 µs" 3000, "4 µs" 4000, "5 µs" 5000, "6 µs" 6000)
set yrange [3.5:-0.5]; set ytics ('' -1)
set label "aot-native" at screen X(94),Y(95) @row_name
set label "pgo-native" at screen X(94),Y(119) @row_name
set label "clang-pgo" at screen X(94),Y(143) @row_name
set label "jit" at screen X(94),Y(167) @row_name
set label "6.06 µs" at 6120.3,0 @value
set label "114 ns" at 122.5,1 @value
set label "71.9 ns" at 73.706,2 @value
set label "63.5 ns" at 72.319,3 @value
plot \
  data index 0 @bars lc rgb '#56b4e9', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#0072b2', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#cc79a7', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#d55e00', data index 3 @intervals lc rgb '#1c2128'
@next_panel
@finish
