name = 'client-server-jit-finding'; width = 900; height = 456; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "client-server, on jit" at screen X(16),Y(22) @heading
set label "every_function, launch to first result" at screen X(16),Y(44) @subtitle
set label "jit-quick" at screen X(21),Y(71) @key pt 5 lc rgb '#004488'
set label "jit:quick-threshold=1000000000" at screen X(109),Y(71) @key pt 7 lc rgb '#332288'
set label "jit" at screen X(321),Y(71) @key pt 7 lc rgb '#d55e00'
set label "size" at screen X(484),Y(440) @x_label
set label "launch to first result" at screen X(22),Y(247) @y_label

eval panel(100, 92, 768, 310)
set xrange [707.946:1.41254e+06]; set xtics ("1,000" 1000, "2,000" 2000, "5,000" 5000, "10,000" 10000, "20,000" 20000, "50,000" 50000, "100,000" 100000, "200,000" 200000, "500,000" 500000, "1 million" 1e+06)
set yrange [5.95206e+06:5.24834e+08]; set ytics ("10 ms" 1e+07, "20 ms" 2e+07, "50 ms" 5e+07, "100 ms" 1e+08, "200 ms" 2e+08, "500 ms" 5e+08)
plot \
  data index 0 @joined_dots lc rgb '#004488' pt 5, data index 0 @intervals lc rgb '#004488', \
  data index 1 @joined_dots lc rgb '#332288' pt 7, data index 1 @intervals lc rgb '#332288', \
  data index 2 @joined_dots lc rgb '#d55e00' pt 7, data index 2 @intervals lc rgb '#d55e00'
@next_panel
@finish
