name = 'bounds-checks-warmup'; width = 900; height = 660; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "bounds-checks: warm-up" at screen X(16),Y(22) @heading
set label "Time of a call as a typical process ages; lower is faster. A panel is a kernel/size. Shows 4 of 5." at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "jit-interp" at screen X(73),Y(71) @key pt 7 lc rgb '#ee99aa'
set label "jit" at screen X(166),Y(71) @key pt 7 lc rgb '#d55e00'
set label "compiled" at screen X(218),Y(71) @mark_key pt 10
set label "time since launch (log scale)" at screen X(484),Y(644) @x_label
set label "time per call (log scale)" at screen X(22),Y(358) @y_label

eval panel(100, 110, 348, 220)
set label "unchecked/4000" at screen X(100),Y(97) @panel_title
set xrange [574540:3.852e+07]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07)
set yrange [45.1325:53417.3]; set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000)
plot \
  data index 0 @curve lc rgb '#9ba3ad', \
  data index 1 @curve lc rgb '#ee99aa', \
  data index 2 @curve lc rgb '#d55e00', \
  data index 3 @marks pt 10
@next_panel

eval panel(520, 110, 348, 220)
set label "checked/4000" at screen X(520),Y(97) @panel_title
set xrange [576513:3.98738e+07]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07)
set yrange [45.4227:69098.7]; set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000)
plot \
  data index 4 @curve lc rgb '#9ba3ad', \
  data index 5 @curve lc rgb '#ee99aa', \
  data index 6 @curve lc rgb '#d55e00', \
  data index 7 @marks pt 10
@next_panel

eval panel(100, 386, 348, 220)
set label "checked_prefix/4000" at screen X(100),Y(373) @panel_title
set xrange [588058:3.85933e+07]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07)
set yrange [44.7603:69878.6]; set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000)
plot \
  data index 8 @curve lc rgb '#9ba3ad', \
  data index 9 @curve lc rgb '#ee99aa', \
  data index 10 @curve lc rgb '#d55e00', \
  data index 11 @marks pt 10
@next_panel

eval panel(520, 386, 348, 220)
set label "named_once/4000" at screen X(520),Y(373) @panel_title
set xrange [580650:4.18284e+07]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07)
set yrange [58.309:111425]; set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000)
plot \
  data index 12 @curve lc rgb '#9ba3ad', \
  data index 13 @curve lc rgb '#ee99aa', \
  data index 14 @curve lc rgb '#d55e00', \
  data index 15 @marks pt 10
@next_panel
@finish
