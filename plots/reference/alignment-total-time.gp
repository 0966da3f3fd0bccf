name = 'alignment-total-time'; width = 900; height = 660; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "alignment: total time against calls" at screen X(16),Y(22) @heading
set label "Launch, warm-up and calls together; lower is faster. The race is against aot-native, beside the fastest other variant. Shows 4 of 8." at screen X(16),Y(44) @subtitle
set label "aot-native" at screen X(21),Y(71) @key pt 5 lc rgb '#56b4e9'
set label "jit" at screen X(114),Y(71) @key pt 7 lc rgb '#d55e00'
set label "break-even" at screen X(166),Y(71) @mark_key pt 6
set label "calls made (log scale)" at screen X(484),Y(644) @x_label
set label "time since launch (log scale)" at screen X(22),Y(358) @y_label

eval panel(100, 110, 348, 220)
set label "aligned/2048: jit ahead from call 1.01 million" at screen X(100),Y(97) @panel_title
set xrange [0.431303:4.67275e+07]; set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1e+06)
set yrange [491717:2.14843e+09]; set ytics ("1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09)
plot \
  data index 0 @curve lc rgb '#56b4e9', \
  data index 1 @curve lc rgb '#d55e00', \
  data index 2 @marks pt 6
@next_panel

eval panel(520, 110, 348, 220)
set label "aligned/1048576: jit has no clear lead" at screen X(520),Y(97) @panel_title
set xrange [0.656775:6827.3]; set xtics ("1" 1, "10" 10, "100" 100, "1,000" 1000)
set yrange [3.07843e+06:5.21446e+08]; set ytics ("10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08)
plot \
  data index 3 @curve lc rgb '#56b4e9', \
  data index 4 @curve lc rgb '#d55e00'
@next_panel

eval panel(100, 386, 348, 220)
set label "misaligned/32768: jit has no clear lead" at screen X(100),Y(373) @panel_title
set xrange [0.557874:210255]; set xtics ("1" 1, "100" 100, "10,000" 10000)
set yrange [593187:2.88131e+08]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08)
plot \
  data index 5 @curve lc rgb '#56b4e9', \
  data index 6 @curve lc rgb '#d55e00'
@next_panel

eval panel(520, 386, 348, 220)
set label "misaligned/8388608: jit has no clear lead" at screen X(520),Y(373) @panel_title
set xrange [0.741695:531.216]; set xtics ("1" 1, "10" 10, "100" 100)
set yrange [2.18261e+07:1.20797e+09]; set ytics ("50 ms" 5e+07, "100 ms" 1e+08, "200 ms" 2e+08, "500 ms" 5e+08, "1 s" 1e+09)
plot \
  data index 7 @curve lc rgb '#56b4e9', \
  data index 8 @curve lc rgb '#d55e00'
@next_panel
@finish
