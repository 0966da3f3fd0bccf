name = 'stale-profile-warmup'; width = 900; height = 384; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "stale-profile: warm-up" at screen X(16),Y(22) @heading
set label "Time of a call as a typical process ages; lower is faster. A panel is a kernel/size." at screen X(16),Y(44) @subtitle
set label "aot-native" at screen X(21),Y(71) @key pt 5 lc rgb '#56b4e9'
set label "pgo-native" at screen X(114),Y(71) @key pt 13 lc rgb '#0072b2'
set label "clang-pgo" at screen X(208),Y(71) @key pt 13 lc rgb '#cc79a7'
set label "jit" at screen X(296),Y(71) @key pt 7 lc rgb '#d55e00'
set label "compiled" at screen X(347),Y(71) @mark_key pt 10
set label "deoptimised" at screen X(429),Y(71) @mark_key pt 8
set label "time since launch (left) or since the shift (right), log scale" at screen X(484),Y(368) @x_label
set label "time per call (log scale)" at screen X(22),Y(220) @y_label

eval panel(100, 110, 367, 220)
set label "run/4000" at screen X(100),Y(97) @panel_title
set xrange [531653:4.25497e+07]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07)
set yrange [44.3257:181101]; set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000)
plot \
  data index 0 @curve lc rgb '#56b4e9', \
  data index 1 @curve lc rgb '#0072b2', \
  data index 2 @curve lc rgb '#cc79a7', \
  data index 3 @curve lc rgb '#d55e00', \
  data index 4 @marks pt 10
@next_panel

eval panel(501, 110, 367, 220)
set label "run/4000, after the data shifts" at screen X(501),Y(97) @panel_title
set xrange [6721.15:4.20417e+07]; set xtics ("10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07)
set yrange [44.3257:181101]; set ytics ("" 100, "" 1000, "" 10000, "" 100000)
plot \
  data index 5 @curve lc rgb '#56b4e9', \
  data index 6 @curve lc rgb '#0072b2', \
  data index 7 @curve lc rgb '#cc79a7', \
  data index 8 @curve lc rgb '#d55e00', \
  data index 9 @marks pt 10, \
  data index 10 @marks pt 8
@next_panel
@finish
