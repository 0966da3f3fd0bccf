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
set xrange [42.1846:9464.74]; set xtics ("50 ns" 50, "100 ns" 100, "200 ns" 200, "500 ns" 500, "1 µs" 1000, "2 µs" 2000, "5 µs" 5000)
set yrange [1.5:-0.5]; set ytics ("time per call" 0, "time per call after the shift" 1)
set label "5.61 µs" at 5701.7,-0.285 @value
set label "5.61 µs" at 5679,0.715 @value
set label "104 ns" at 105.83,-0.095 @value
set label "5.61 µs" at 5679,0.905 @value
set label "65.8 ns" at 67.352,0.095 @value
set label "5.61 µs" at 5735.1,1.095 @value
set label "58.9 ns" at 64.982,0.285 @value
set label "58.9 ns" at 65.106,1.285 @value
plot \
  data index 0 @dots lc rgb '#56b4e9' pt 5, data index 0 @intervals lc rgb '#56b4e9', \
  data index 1 @dots lc rgb '#0072b2' pt 13, data index 1 @intervals lc rgb '#0072b2', \
  data index 2 @dots lc rgb '#cc79a7' pt 13, data index 2 @intervals lc rgb '#cc79a7', \
  data index 3 @dots lc rgb '#d55e00' pt 7, data index 3 @intervals lc rgb '#d55e00'
@next_panel
@finish
