name = 'modes-warmup'; width = 900; height = 384; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "modes: warm-up" at screen X(16),Y(22) @heading
set label "Time of a call as a typical process ages; lower is faster. A panel is a kernel/size." at screen X(16),Y(44) @subtitle
set label "jit-interp" at screen X(21),Y(71) @key pt 7 lc rgb '#ee99aa'
set label "jit-eager" at screen X(114),Y(71) @key pt 9 lc rgb '#661100'
set label "hotspot" at screen X(202),Y(71) @key pt 5 lc rgb '#882255'
set label "hotspot-c1" at screen X(278),Y(71) @key pt 13 lc rgb '#999933'
set label "hotspot-interp" at screen X(371),Y(71) @key pt 7 lc rgb '#117733'
set label "hotspot-comp" at screen X(489),Y(71) @key pt 9 lc rgb '#aa4499'
set label "v8" at screen X(594),Y(71) @key pt 5 lc rgb '#004488'
set label "jit" at screen X(640),Y(71) @key pt 7 lc rgb '#d55e00'
set label "compiled" at screen X(692),Y(71) @mark_key pt 10
set label "time since launch (log scale)" at screen X(484),Y(368) @x_label
set label "time per call (log scale)" at screen X(22),Y(220) @y_label

eval panel(100, 110, 348, 220)
set label "run/1" at screen X(100),Y(97) @panel_title
set xrange [702255:1.9902e+08]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08)
set yrange [0.602469:9.77497e+06]; set ytics ("1 ns" 1, "100 ns" 100, "10 µs" 10000, "1 ms" 1e+06)
plot \
  data index 0 @curve lc rgb '#ee99aa', \
  data index 1 @curve lc rgb '#661100', \
  data index 2 @marks pt 10, \
  data index 3 @curve lc rgb '#882255', \
  data index 4 @curve lc rgb '#999933', \
  data index 5 @curve lc rgb '#117733', \
  data index 6 @curve lc rgb '#aa4499', \
  data index 7 @curve lc rgb '#004488', \
  data index 8 @curve lc rgb '#d55e00', \
  data index 9 @marks pt 10
@next_panel

eval panel(520, 110, 348, 220)
set label "run/1000" at screen X(520),Y(97) @panel_title
set xrange [630147:3.40827e+08]; set xtics ("1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
set yrange [0.730733:1.86714e+08]; set ytics ("1 ns" 1, "100 ns" 100, "10 µs" 10000, "1 ms" 1e+06, "100 ms" 1e+08)
plot \
  data index 10 @curve lc rgb '#ee99aa', \
  data index 11 @curve lc rgb '#661100', \
  data index 12 @marks pt 10, \
  data index 13 @curve lc rgb '#882255', \
  data index 14 @curve lc rgb '#999933', \
  data index 15 @curve lc rgb '#117733', \
  data index 16 @curve lc rgb '#aa4499', \
  data index 17 @curve lc rgb '#004488', \
  data index 18 @curve lc rgb '#d55e00', \
  data index 19 @marks pt 10
@next_panel
@finish
