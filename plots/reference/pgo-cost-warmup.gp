name = 'pgo-cost-warmup'; width = 900; height = 474; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "pgo-cost: warm-up" at screen X(16),Y(22) @heading
set label "Time of a call as a typical process ages; lower is faster. A panel is a kernel/size." at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "pgo" at screen X(73),Y(71) @key pt 13 lc rgb '#009e73'
set label "clang-pgo" at screen X(125),Y(71) @key pt 13 lc rgb '#cc79a7'
set label "jit" at screen X(212),Y(71) @key pt 7 lc rgb '#d55e00'
set label "compiled" at screen X(264),Y(71) @mark_key pt 10
set label "time since launch (log scale)" at screen X(484),Y(458) @x_label
set label "time per call (log scale)" at screen X(22),Y(265) @y_label

eval panel(100, 110, 768, 310)
set label "multiply/16" at screen X(100),Y(97) @panel_title
set xrange [495251:4.71301e+07]; set xtics ("500 µs" 500000, "1 ms" 1e+06, "2 ms" 2e+06, "5 ms" 5e+06, "10 ms" 1e+07, "20 ms" 2e+07)
set yrange [105.99:42342.9]; set ytics ("200 ns" 200, "500 ns" 500, "1 µs" 1000, "2 µs" 2000, "5 µs" 5000, "10 µs" 10000, "20 µs" 20000)
plot \
  data index 0 @curve lc rgb '#9ba3ad', \
  data index 1 @curve lc rgb '#009e73', \
  data index 2 @curve lc rgb '#cc79a7', \
  data index 3 @curve lc rgb '#d55e00', \
  data index 4 @marks pt 10
@next_panel
@finish
