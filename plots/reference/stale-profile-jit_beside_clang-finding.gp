name = 'stale-profile-jit_beside_clang-finding'; width = 900; height = 294; sideways = 1
load 'style.gp'
set logscale x
set label "stale-profile, on jit beside clang" at screen X(16),Y(22) @heading
set label "run, size 4000" at screen X(16),Y(44) @subtitle
set label "aot-native" at screen X(21),Y(71) @key pt 5 lc rgb '#56b4e9'
set label "pgo-native" at screen X(114),Y(71) @key pt 13 lc rgb '#0072b2'
set label "clang-pgo" at screen X(208),Y(71) @key pt 13 lc rgb '#cc79a7'
set label "jit" at screen X(296),Y(71) @key pt 7 lc rgb '#d55e00'
set label "time" at screen X(548),Y(278) @x_label

eval panel(227, 92, 641, 148)
set xrange [44.0541:10122.8]; set xtics ("50 ns" 50, "100 ns" 100, "200 ns" 200, "500 ns" 500, "1 µs" 1000, "2 µs" 2000, "5 µs" 5000, "10 µs" 10000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "time per call" at screen X(227),Y(129) @row_name
set label "time per call after the shift" at screen X(227),Y(203) @row_name
set label "6.06 µs" at 6120.3,-0.285 @value
set label "6.06 µs" at 6110.4,0.715 @value
set label "114 ns" at 122.5,-0.095 @value
set label "6.03 µs" at 6101.8,0.905 @value
set label "71.9 ns" at 73.706,0.095 @value
set label "6.03 µs" at 6077.4,1.095 @value
set label "63.5 ns" at 72.319,0.285 @value
set label "63.7 ns" at 72.124,1.285 @value
plot \
  data index 0 @dots lc rgb '#56b4e9' pt 5, data index 0 @intervals lc rgb '#56b4e9', \
  data index 1 @dots lc rgb '#0072b2' pt 13, data index 1 @intervals lc rgb '#0072b2', \
  data index 2 @dots lc rgb '#cc79a7' pt 13, data index 2 @intervals lc rgb '#cc79a7', \
  data index 3 @dots lc rgb '#d55e00' pt 7, data index 3 @intervals lc rgb '#d55e00'
@next_panel
@finish
