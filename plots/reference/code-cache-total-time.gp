name = 'code-cache-total-time'; width = 900; height = 474; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "code-cache: total time against calls" at screen X(16),Y(22) @heading
set label "Launch, warm-up and calls together; lower is faster. The race is against jit, beside the fastest other variant." at screen X(16),Y(44) @subtitle
set label "jit" at screen X(21),Y(71) @key pt 7 lc rgb '#d55e00'
set label "jit:code-cache=64k" at screen X(73),Y(71) @key pt 7 lc rgb '#332288'
set label "calls made (log scale)" at screen X(484),Y(458) @x_label
set label "time since launch (log scale)" at screen X(22),Y(265) @y_label

eval panel(100, 110, 768, 310)
set label "every_function/1: jit:code-cache=64k has no clear lead" at screen X(100),Y(97) @panel_title
set xrange [0.448741:2.0328e+07]; set xtics ("1" 1, "10" 10, "100" 100, "1,000" 1000, "10,000" 10000, "100,000" 100000, "1 million" 1e+06, "10 million" 1e+07)
set yrange [575139:1.40815e+10]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08, "1 s" 1e+09, "3 s" 3e+09, "10 s" 1e+10)
plot \
  data index 0 @curve lc rgb '#d55e00', \
  data index 1 @curve lc rgb '#332288'
@next_panel
@finish
