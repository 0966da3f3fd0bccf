name = 'alignment-warmup'; width = 900; height = 660; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "alignment: warm-up" at screen X(16),Y(22) @heading
set label "Time of a call as a typical process ages; lower is faster. A panel is a kernel/size. Shows 4 of 8." at screen X(16),Y(44) @subtitle
set label "aot-native" at screen X(21),Y(71) @key pt 5 lc rgb '#56b4e9'
set label "jit" at screen X(114),Y(71) @key pt 7 lc rgb '#d55e00'
set label "compiled" at screen X(166),Y(71) @mark_key pt 10
set label "OSR entry" at screen X(248),Y(71) @mark_key pt 12
set label "time since launch (log scale)" at screen X(484),Y(644) @x_label
set label "time per call (log scale)" at screen X(22),Y(358) @y_label

eval panel(100, 110, 348, 220)
set label "aligned/2048" at screen X(100),Y(97) @panel_title
set xrange [559862:4.20657e+07]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07)
set yrange [48.2868:24835.9]; set ytics ("100 ns" 100, "300 ns" 300, "1 µs" 1000, "3 µs" 3000, "10 µs" 10000)
plot \
  data index 0 @curve lc rgb '#56b4e9', \
  data index 1 @curve lc rgb '#d55e00', \
  data index 2 @marks pt 10
@next_panel

eval panel(520, 110, 348, 220)
set label "aligned/1048576" at screen X(520),Y(97) @panel_title
set xrange [3.10774e+06:1.46791e+08]; set xtics ("10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08)
set yrange [57330.2:5.18119e+06]; set ytics ("100 µs" 100000, "200 µs" 200000, "500 µs" 500000, "1 ms" 1e+06, "2 ms" 2e+06, "5 ms" 5e+06)
plot \
  data index 3 @curve lc rgb '#56b4e9', \
  data index 4 @curve lc rgb '#d55e00', \
  data index 5 @marks pt 10, \
  data index 6 @marks pt 12
@next_panel

eval panel(100, 386, 348, 220)
set label "misaligned/32768" at screen X(100),Y(373) @panel_title
set xrange [652884:3.63649e+07]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07)
set yrange [1393.1:372046]; set ytics ("3 µs" 3000, "10 µs" 10000, "30 µs" 30000, "100 µs" 100000, "300 µs" 300000)
plot \
  data index 7 @curve lc rgb '#56b4e9', \
  data index 8 @curve lc rgb '#d55e00', \
  data index 9 @marks pt 10
@next_panel

eval panel(520, 386, 348, 220)
set label "misaligned/8388608" at screen X(520),Y(373) @panel_title
set xrange [2.2539e+07:1.71734e+08]; set xtics ("50 ms" 5e+07, "100 ms" 1e+08)
set yrange [2.20163e+06:9.82363e+06]; set ytics ("4 ms" 4e+06, "6 ms" 6e+06, "8 ms" 8e+06)
plot \
  data index 10 @curve lc rgb '#56b4e9', \
  data index 11 @curve lc rgb '#d55e00', \
  data index 12 @marks pt 10, \
  data index 13 @marks pt 12
@next_panel
@finish
