name = 'thresholds-warmup'; width = 900; height = 494; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "thresholds: warm-up" at screen X(16),Y(22) @heading
set label "Time of a call as a typical process ages; lower is faster. A panel is a kernel/size." at screen X(16),Y(44) @subtitle
set label "jit:opt-threshold=1000" at screen X(21),Y(71) @key pt 7 lc rgb '#332288'
set label "jit:opt-threshold=10000" at screen X(186),Y(71) @key pt 9 lc rgb '#44aa99'
set label "jit:opt-threshold=100000" at screen X(357),Y(71) @key pt 5 lc rgb '#882255'
set label "jit:opt-threshold=1000000" at screen X(534),Y(71) @key pt 13 lc rgb '#999933'
set label "jit:opt-threshold=10000000" at screen X(716),Y(71) @key pt 9 lc rgb '#aa4499'
set label "compiled" at screen X(21),Y(91) @mark_key pt 10
set label "time since launch (log scale)" at screen X(484),Y(478) @x_label
set label "time per call (log scale)" at screen X(22),Y(285) @y_label

eval panel(100, 130, 768, 310)
set label "multiply/16" at screen X(100),Y(117) @panel_title
set xrange [651034:4.43787e+08]; set xtics ("1 ms" 1e+06, "2 ms" 2e+06, "5 ms" 5e+06, "10 ms" 1e+07, "20 ms" 2e+07, "50 ms" 5e+07, "100 ms" 1e+08, "200 ms" 2e+08)
set yrange [88.4119:528739]; set ytics ("100 ns" 100, "300 ns" 300, "1 µs" 1000, "3 µs" 3000, "10 µs" 10000, "30 µs" 30000, "100 µs" 100000, "300 µs" 300000)
plot \
  data index 0 @curve lc rgb '#332288', \
  data index 1 @marks pt 10, \
  data index 2 @curve lc rgb '#44aa99', \
  data index 3 @marks pt 10, \
  data index 4 @curve lc rgb '#882255', \
  data index 5 @marks pt 10, \
  data index 6 @curve lc rgb '#999933', \
  data index 7 @marks pt 10, \
  data index 8 @curve lc rgb '#aa4499', \
  data index 9 @marks pt 10
@next_panel
@finish
