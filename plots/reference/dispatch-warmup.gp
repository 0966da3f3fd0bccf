name = 'dispatch-warmup'; width = 900; height = 1212; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "dispatch: warm-up" at screen X(16),Y(22) @heading
set label "Time of a call as a typical process ages; lower is faster. A panel is a kernel/size. Shows 4 of 6." at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "jit-nospec" at screen X(73),Y(71) @key pt 9 lc rgb '#e69f00'
set label "jit" at screen X(166),Y(71) @key pt 7 lc rgb '#d55e00'
set label "compiled" at screen X(218),Y(71) @mark_key pt 10
set label "deoptimised" at screen X(300),Y(71) @mark_key pt 8
set label "time since launch (left) or since the shift (right), log scale" at screen X(484),Y(1196) @x_label
set label "time per call (log scale)" at screen X(22),Y(634) @y_label

eval panel(100, 110, 367, 220)
set label "indirect/1" at screen X(100),Y(97) @panel_title
set xrange [593820:4.61467e+07]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07)
set yrange [381.082:166917]; set ytics ("1 µs" 1000, "3 µs" 3000, "10 µs" 10000, "30 µs" 30000, "100 µs" 100000)
plot \
  data index 0 @curve lc rgb '#9ba3ad', \
  data index 1 @curve lc rgb '#e69f00', \
  data index 2 @marks pt 10, \
  data index 3 @curve lc rgb '#d55e00', \
  data index 4 @marks pt 10
@next_panel

eval panel(501, 110, 367, 220)
set label "indirect/1, after the data shifts" at screen X(501),Y(97) @panel_title
set xrange [6734.76:4.0294e+07]; set xtics ("10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07)
set yrange [381.082:166917]; set ytics ("" 1000, "" 3000, "" 10000, "" 30000, "" 100000)
plot \
  data index 5 @curve lc rgb '#9ba3ad', \
  data index 6 @curve lc rgb '#e69f00', \
  data index 7 @marks pt 10, \
  data index 8 @curve lc rgb '#d55e00', \
  data index 9 @marks pt 10, \
  data index 10 @marks pt 8
@next_panel

eval panel(100, 386, 367, 220)
set label "indirect/2" at screen X(100),Y(373) @panel_title
set xrange [544606:1.40502e+08]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08)
set yrange [381.505:115018]; set ytics ("1 µs" 1000, "3 µs" 3000, "10 µs" 10000, "30 µs" 30000, "100 µs" 100000)
plot \
  data index 11 @curve lc rgb '#9ba3ad', \
  data index 12 @curve lc rgb '#e69f00', \
  data index 13 @marks pt 10, \
  data index 14 @curve lc rgb '#d55e00', \
  data index 15 @marks pt 10
@next_panel

eval panel(501, 386, 367, 220)
set label "indirect/2, after the data shifts" at screen X(501),Y(373) @panel_title
set xrange [6305.97:1.60403e+08]; set xtics ("10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
set yrange [381.505:115018]; set ytics ("" 1000, "" 3000, "" 10000, "" 30000, "" 100000)
plot \
  data index 16 @curve lc rgb '#9ba3ad', \
  data index 17 @curve lc rgb '#e69f00', \
  data index 18 @marks pt 10, \
  data index 19 @curve lc rgb '#d55e00', \
  data index 20 @marks pt 10, \
  data index 21 @marks pt 8
@next_panel

eval panel(100, 662, 367, 220)
set label "direct/1" at screen X(100),Y(649) @panel_title
set xrange [592050:3.90576e+07]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07)
set yrange [402.12:27673.4]; set ytics ("500 ns" 500, "1 µs" 1000, "2 µs" 2000, "5 µs" 5000, "10 µs" 10000, "20 µs" 20000)
plot \
  data index 22 @curve lc rgb '#9ba3ad', \
  data index 23 @curve lc rgb '#e69f00', \
  data index 24 @marks pt 10, \
  data index 25 @curve lc rgb '#d55e00', \
  data index 26 @marks pt 10
@next_panel

eval panel(501, 662, 367, 220)
set label "direct/1, after the data shifts" at screen X(501),Y(649) @panel_title
set xrange [6729.06:4.1016e+07]; set xtics ("10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07)
set yrange [402.12:27673.4]; set ytics ("" 500, "" 1000, "" 2000, "" 5000, "" 10000, "" 20000)
plot \
  data index 27 @curve lc rgb '#9ba3ad', \
  data index 28 @curve lc rgb '#e69f00', \
  data index 29 @curve lc rgb '#d55e00'
@next_panel

eval panel(100, 938, 367, 220)
set label "direct/8" at screen X(100),Y(925) @panel_title
set xrange [584772:5.49348e+07]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07)
set yrange [399.243:27464.5]; set ytics ("500 ns" 500, "1 µs" 1000, "2 µs" 2000, "5 µs" 5000, "10 µs" 10000, "20 µs" 20000)
plot \
  data index 30 @curve lc rgb '#9ba3ad', \
  data index 31 @curve lc rgb '#e69f00', \
  data index 32 @marks pt 10, \
  data index 33 @curve lc rgb '#d55e00', \
  data index 34 @marks pt 10
@next_panel

eval panel(501, 938, 367, 220)
set label "direct/8, after the data shifts" at screen X(501),Y(925) @panel_title
set xrange [6825.29:3.0441e+07]; set xtics ("10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07)
set yrange [399.243:27464.5]; set ytics ("" 500, "" 1000, "" 2000, "" 5000, "" 10000, "" 20000)
plot \
  data index 35 @curve lc rgb '#9ba3ad', \
  data index 36 @curve lc rgb '#e69f00', \
  data index 37 @curve lc rgb '#d55e00'
@next_panel
@finish
