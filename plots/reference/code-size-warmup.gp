name = 'code-size-warmup'; width = 900; height = 660; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "code-size: warm-up" at screen X(16),Y(22) @heading
set label "Time of a call as a typical process ages; lower is faster. A panel is a kernel/size." at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "jit" at screen X(73),Y(71) @key pt 7 lc rgb '#d55e00'
set label "compiled" at screen X(125),Y(71) @mark_key pt 10
set label "time since launch (log scale)" at screen X(484),Y(644) @x_label
set label "time per call (log scale)" at screen X(22),Y(358) @y_label

eval panel(100, 110, 348, 220)
set label "first_function/10" at screen X(100),Y(97) @panel_title
set xrange [580668:3.82816e+07]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07)
set yrange [1.7339:5580.87]; set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000)
plot \
  data index 0 @curve lc rgb '#9ba3ad', \
  data index 1 @curve lc rgb '#d55e00', \
  data index 2 @marks pt 10
@next_panel

eval panel(520, 110, 348, 220)
set label "first_function/100" at screen X(520),Y(97) @panel_title
set xrange [563925:1.85077e+08]; set xtics ("1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
set yrange [1.07482:1958.14]; set ytics ("10 ns" 10, "100 ns" 100, "1 µs" 1000)
plot \
  data index 3 @curve lc rgb '#9ba3ad', \
  data index 4 @curve lc rgb '#d55e00', \
  data index 5 @marks pt 10
@next_panel

eval panel(100, 386, 348, 220)
set label "first_function/1000" at screen X(100),Y(373) @panel_title
set xrange [646685:3.65863e+07]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07)
set yrange [1.86842:1082.97]; set ytics ("3 ns" 3, "10 ns" 10, "30 ns" 30, "100 ns" 100, "300 ns" 300, "1 µs" 1000)
plot \
  data index 6 @curve lc rgb '#9ba3ad', \
  data index 7 @curve lc rgb '#d55e00', \
  data index 8 @marks pt 10
@next_panel

eval panel(520, 386, 348, 220)
set label "first_function/3000" at screen X(520),Y(373) @panel_title
set xrange [730362:1.41567e+08]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08)
set yrange [1.64991:1061.28]; set ytics ("3 ns" 3, "10 ns" 10, "30 ns" 30, "100 ns" 100, "300 ns" 300, "1 µs" 1000)
plot \
  data index 9 @curve lc rgb '#9ba3ad', \
  data index 10 @curve lc rgb '#d55e00', \
  data index 11 @marks pt 10
@next_panel
@finish
