name = 'osr-warmup'; width = 900; height = 474; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "osr: warm-up" at screen X(16),Y(22) @heading
set label "Time of a call as a typical process ages; lower is faster. A panel is a kernel/size." at screen X(16),Y(44) @subtitle
set label "jit:osr=0" at screen X(21),Y(71) @key pt 7 lc rgb '#332288'
set label "jit" at screen X(109),Y(71) @key pt 7 lc rgb '#d55e00'
set label "compiled" at screen X(160),Y(71) @mark_key pt 10
set label "OSR entry" at screen X(242),Y(71) @mark_key pt 12
set label "time since launch (log scale)" at screen X(484),Y(458) @x_label
set label "time per call (log scale)" at screen X(22),Y(265) @y_label

eval panel(100, 110, 768, 310)
set label "scalar/100000000" at screen X(100),Y(97) @panel_title
set xrange [571087:2.28842e+09]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08, "1 s" 1e+09)
set yrange [5.15276e+07:5.86361e+08]; set ytics ("100 ms" 1e+08, "200 ms" 2e+08, "500 ms" 5e+08)
plot \
  data index 0 @curve lc rgb '#332288', \
  data index 1 @curve lc rgb '#d55e00', \
  data index 2 @marks pt 10, \
  data index 3 @marks pt 12
@next_panel
@finish
