name = 'code-cache-warmup'; width = 900; height = 474; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "code-cache: warm-up" at screen X(16),Y(22) @heading
set label "Time of a call as a typical process ages; lower is faster. A panel is a kernel/size." at screen X(16),Y(44) @subtitle
set label "jit:code-cache=64k" at screen X(21),Y(71) @key pt 7 lc rgb '#332288'
set label "jit:code-cache=16k" at screen X(162),Y(71) @key pt 9 lc rgb '#44aa99'
set label "jit:code-cache=4k" at screen X(303),Y(71) @key pt 5 lc rgb '#882255'
set label "jit-interp" at screen X(438),Y(71) @key pt 7 lc rgb '#ee99aa'
set label "jit" at screen X(532),Y(71) @key pt 7 lc rgb '#d55e00'
set label "compiled" at screen X(584),Y(71) @mark_key pt 10
set label "time since launch (log scale)" at screen X(484),Y(458) @x_label
set label "time per call (log scale)" at screen X(22),Y(265) @y_label

eval panel(100, 110, 768, 310)
set label "every_function/1" at screen X(100),Y(97) @panel_title
set xrange [597563:8.82144e+08]; set xtics ("1 ms" 1e+06, "2 ms" 2e+06, "5 ms" 5e+06, "10 ms" 1e+07, "20 ms" 2e+07, "50 ms" 5e+07, "100 ms" 1e+08, "200 ms" 2e+08, "500 ms" 5e+08)
set yrange [771.262:53359.6]; set ytics ("1 µs" 1000, "2 µs" 2000, "5 µs" 5000, "10 µs" 10000, "20 µs" 20000, "50 µs" 50000)
plot \
  data index 0 @curve lc rgb '#332288', \
  data index 1 @marks pt 10, \
  data index 2 @curve lc rgb '#44aa99', \
  data index 3 @marks pt 10, \
  data index 4 @curve lc rgb '#882255', \
  data index 5 @marks pt 10, \
  data index 6 @curve lc rgb '#ee99aa', \
  data index 7 @curve lc rgb '#d55e00', \
  data index 8 @marks pt 10
@next_panel
@finish
