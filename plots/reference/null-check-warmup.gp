name = 'null-check-warmup'; width = 900; height = 384; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "null-check: warm-up" at screen X(16),Y(22) @heading
set label "Time of a call as a typical process ages; lower is faster. A panel is a kernel/size." at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "jit-nospec" at screen X(73),Y(71) @key pt 9 lc rgb '#e69f00'
set label "jit" at screen X(166),Y(71) @key pt 7 lc rgb '#d55e00'
set label "compiled" at screen X(218),Y(71) @mark_key pt 10
set label "deoptimised" at screen X(300),Y(71) @mark_key pt 8
set label "time since launch (left) or since the shift (right), log scale" at screen X(484),Y(368) @x_label
set label "time per call (log scale)" at screen X(22),Y(220) @y_label

eval panel(100, 110, 367, 220)
set label "run/10000" at screen X(100),Y(97) @panel_title
set xrange [565266:4.73662e+07]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07)
set yrange [113.379:218898]; set ytics ("1 µs" 1000, "10 µs" 10000, "100 µs" 100000)
plot \
  data index 0 @curve lc rgb '#9ba3ad', \
  data index 1 @curve lc rgb '#e69f00', \
  data index 2 @marks pt 10, \
  data index 3 @curve lc rgb '#d55e00', \
  data index 4 @marks pt 10
@next_panel

eval panel(501, 110, 367, 220)
set label "run/10000, after the data shifts" at screen X(501),Y(97) @panel_title
set xrange [6704.45:4.42972e+07]; set xtics ("10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06, "10 ms" 1e+07)
set yrange [113.379:218898]; set ytics ("" 1000, "" 10000, "" 100000)
plot \
  data index 5 @curve lc rgb '#9ba3ad', \
  data index 6 @curve lc rgb '#e69f00', \
  data index 7 @curve lc rgb '#d55e00', \
  data index 8 @marks pt 10, \
  data index 9 @marks pt 8
@next_panel
@finish
