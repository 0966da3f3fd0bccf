name = 'warmup-steps-warmup'; width = 900; height = 474; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "warmup-steps: warm-up" at screen X(16),Y(22) @heading
set label "Time of a call as a typical process ages; lower is faster. A panel is a kernel/size." at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "hotspot" at screen X(73),Y(71) @key pt 5 lc rgb '#882255'
set label "hotspot-c1" at screen X(148),Y(71) @key pt 13 lc rgb '#999933'
set label "hotspot-interp" at screen X(242),Y(71) @key pt 7 lc rgb '#117733'
set label "v8" at screen X(359),Y(71) @key pt 5 lc rgb '#004488'
set label "jit" at screen X(405),Y(71) @key pt 7 lc rgb '#d55e00'
set label "compiled" at screen X(457),Y(71) @mark_key pt 10
set label "time since launch (log scale)" at screen X(484),Y(458) @x_label
set label "time per call (log scale)" at screen X(22),Y(265) @y_label

eval panel(100, 110, 768, 310)
set label "inner_sum/1000" at screen X(100),Y(97) @panel_title
set xrange [535971:3.56464e+08]; set xtics ("1 ms" 1e+06, "2 ms" 2e+06, "5 ms" 5e+06, "10 ms" 1e+07, "20 ms" 2e+07, "50 ms" 5e+07, "100 ms" 1e+08, "200 ms" 2e+08)
set yrange [0.792906:249620]; set ytics ("1 ns" 1, "10 ns" 10, "100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000)
plot \
  data index 0 @curve lc rgb '#9ba3ad', \
  data index 1 @curve lc rgb '#882255', \
  data index 2 @curve lc rgb '#999933', \
  data index 3 @curve lc rgb '#117733', \
  data index 4 @curve lc rgb '#004488', \
  data index 5 @curve lc rgb '#d55e00', \
  data index 6 @marks pt 10
@next_panel
@finish
