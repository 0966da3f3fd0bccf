name = 'lukewarm-warmup'; width = 900; height = 474; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "lukewarm: warm-up" at screen X(16),Y(22) @heading
set label "Time of a call as a typical process ages; lower is faster. A panel is a kernel/size." at screen X(16),Y(44) @subtitle
set label "jit:decay=0" at screen X(21),Y(71) @key pt 7 lc rgb '#332288'
set label "jit" at screen X(120),Y(71) @key pt 7 lc rgb '#d55e00'
set label "compiled" at screen X(172),Y(71) @mark_key pt 10
set label "time since launch (log scale)" at screen X(484),Y(458) @x_label
set label "time per call (log scale)" at screen X(22),Y(265) @y_label

eval panel(100, 110, 768, 310)
set label "run/1000" at screen X(100),Y(97) @panel_title
set xrange [1.35751e+06:3.26873e+09]; set xtics ("3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08, "1 s" 1e+09, "3 s" 3e+09)
set yrange [29.2034:3393.7]; set ytics ("50 ns" 50, "100 ns" 100, "200 ns" 200, "500 ns" 500, "1 µs" 1000, "2 µs" 2000)
plot \
  data index 0 @curve lc rgb '#332288', \
  data index 1 @marks pt 10, \
  data index 2 @curve lc rgb '#d55e00'
@next_panel
@finish
