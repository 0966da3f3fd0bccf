name = 'modes-total-time'; width = 900; height = 384; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "modes: total time against calls" at screen X(16),Y(22) @heading
set label "Launch, warm-up and calls together; lower is faster. The race is against jit-interp, beside the fastest other variant." at screen X(16),Y(44) @subtitle
set label "jit-interp" at screen X(21),Y(71) @key pt 7 lc rgb '#ee99aa'
set label "hotspot" at screen X(114),Y(71) @key pt 5 lc rgb '#882255'
set label "v8" at screen X(190),Y(71) @key pt 5 lc rgb '#004488'
set label "break-even" at screen X(236),Y(71) @mark_key pt 6
set label "calls made (log scale)" at screen X(484),Y(368) @x_label
set label "time since launch (log scale)" at screen X(22),Y(220) @y_label

eval panel(100, 110, 348, 220)
set label "run/1: hotspot ahead from call 1.49 million" at screen X(100),Y(97) @panel_title
set xrange [0.422685:7.13925e+07]; set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1e+06)
set yrange [655358:9.76493e+08]; set ytics ("1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
plot \
  data index 0 @curve lc rgb '#ee99aa', \
  data index 1 @curve lc rgb '#882255', \
  data index 2 @curve lc rgb '#004488', \
  data index 3 @marks pt 6
@next_panel

eval panel(520, 110, 348, 220)
set label "run/1000: v8 ahead from call 10" at screen X(520),Y(97) @panel_title
set xrange [0.76727:260.664]; set xtics ("1" 1, "10" 10, "100" 100)
set yrange [5.07597e+06:1.47356e+09]; set ytics ("10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08, "1 s" 1e+09)
plot \
  data index 4 @curve lc rgb '#ee99aa', \
  data index 5 @curve lc rgb '#882255', \
  data index 6 @curve lc rgb '#004488', \
  data index 7 @marks pt 6
@next_panel
@finish
