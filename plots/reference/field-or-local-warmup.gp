name = 'field-or-local-warmup'; width = 900; height = 384; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "field-or-local: warm-up" at screen X(16),Y(22) @heading
set label "Time of a call as a typical process ages; lower is faster. A panel is a kernel/size." at screen X(16),Y(44) @subtitle
set label "jit-interp" at screen X(21),Y(71) @key pt 7 lc rgb '#ee99aa'
set label "jit-quick" at screen X(114),Y(71) @key pt 5 lc rgb '#004488'
set label "hotspot" at screen X(202),Y(71) @key pt 5 lc rgb '#882255'
set label "hotspot-c1" at screen X(278),Y(71) @key pt 13 lc rgb '#999933'
set label "hotspot-interp" at screen X(371),Y(71) @key pt 7 lc rgb '#117733'
set label "v8" at screen X(489),Y(71) @key pt 5 lc rgb '#004488'
set label "jit" at screen X(534),Y(71) @key pt 7 lc rgb '#d55e00'
set label "compiled" at screen X(586),Y(71) @mark_key pt 10
set label "time since launch (log scale)" at screen X(484),Y(368) @x_label
set label "time per call (log scale)" at screen X(22),Y(220) @y_label

eval panel(100, 110, 348, 220)
set label "field/10000" at screen X(100),Y(97) @panel_title
set xrange [674400:1.97265e+08]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08)
set yrange [57.0997:239312]; set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000)
plot \
  data index 0 @curve lc rgb '#ee99aa', \
  data index 1 @curve lc rgb '#004488', \
  data index 2 @marks pt 10, \
  data index 3 @curve lc rgb '#882255', \
  data index 4 @curve lc rgb '#999933', \
  data index 5 @curve lc rgb '#117733', \
  data index 6 @curve lc rgb '#004488', \
  data index 7 @curve lc rgb '#d55e00', \
  data index 8 @marks pt 10
@next_panel

eval panel(520, 110, 348, 220)
set label "local/10000" at screen X(520),Y(97) @panel_title
set xrange [666627:1.95728e+08]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08)
set yrange [57.0737:154243]; set ytics ("100 ns" 100, "1 µs" 1000, "10 µs" 10000, "100 µs" 100000)
plot \
  data index 9 @curve lc rgb '#ee99aa', \
  data index 10 @curve lc rgb '#004488', \
  data index 11 @marks pt 10, \
  data index 12 @curve lc rgb '#882255', \
  data index 13 @curve lc rgb '#999933', \
  data index 14 @curve lc rgb '#117733', \
  data index 15 @curve lc rgb '#004488', \
  data index 16 @curve lc rgb '#d55e00', \
  data index 17 @marks pt 10
@next_panel
@finish
