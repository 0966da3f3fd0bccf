name = 'escape-analysis-warmup'; width = 900; height = 660; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "escape-analysis: warm-up" at screen X(16),Y(22) @heading
set label "Time of a call as a typical process ages; lower is faster. A panel is a kernel/size. Shows 4 of 5." at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "jit" at screen X(73),Y(71) @key pt 7 lc rgb '#d55e00'
set label "compiled" at screen X(125),Y(71) @mark_key pt 10
set label "time since launch (log scale)" at screen X(484),Y(644) @x_label
set label "time per call (log scale)" at screen X(22),Y(358) @y_label

eval panel(100, 110, 348, 220)
set label "no_object/1000" at screen X(100),Y(97) @panel_title
set xrange [528246:3.93466e+07]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07)
set yrange [840.102:11010.6]; set ytics ("1 µs" 1000, "2 µs" 2000, "5 µs" 5000, "10 µs" 10000)
plot \
  data index 0 @curve lc rgb '#9ba3ad', \
  data index 1 @curve lc rgb '#d55e00', \
  data index 2 @marks pt 10
@next_panel

eval panel(520, 110, 348, 220)
set label "local/1000" at screen X(520),Y(97) @panel_title
set xrange [566241:3.98663e+07]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07)
set yrange [786.821:73109.9]; set ytics ("1 µs" 1000, "2 µs" 2000, "5 µs" 5000, "10 µs" 10000, "20 µs" 20000, "50 µs" 50000)
plot \
  data index 3 @curve lc rgb '#9ba3ad', \
  data index 4 @curve lc rgb '#d55e00', \
  data index 5 @marks pt 10
@next_panel

eval panel(100, 386, 348, 220)
set label "escaping/1000" at screen X(100),Y(373) @panel_title
set xrange [578430:1.40979e+08]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08)
set yrange [4415.91:36639.8]; set ytics ("5 µs" 5000, "10 µs" 10000, "20 µs" 20000)
plot \
  data index 6 @curve lc rgb '#9ba3ad', \
  data index 7 @curve lc rgb '#d55e00', \
  data index 8 @marks pt 10
@next_panel

eval panel(520, 386, 348, 220)
set label "escaping_locked/1000" at screen X(520),Y(373) @panel_title
set xrange [585573:3.87072e+07]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07)
set yrange [9142.02:77009.7]; set ytics ("10 µs" 10000, "20 µs" 20000, "50 µs" 50000)
plot \
  data index 9 @curve lc rgb '#9ba3ad', \
  data index 10 @curve lc rgb '#d55e00', \
  data index 11 @marks pt 10
@next_panel
@finish
