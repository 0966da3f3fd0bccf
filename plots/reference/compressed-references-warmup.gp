name = 'compressed-references-warmup'; width = 900; height = 660; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "compressed-references: warm-up" at screen X(16),Y(22) @heading
set label "Time of a call as a typical process ages; lower is faster. A panel is a kernel/size. Shows 4 of 6." at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "jit" at screen X(73),Y(71) @key pt 7 lc rgb '#d55e00'
set label "compiled" at screen X(125),Y(71) @mark_key pt 10
set label "OSR entry" at screen X(206),Y(71) @mark_key pt 12
set label "time since launch (log scale)" at screen X(484),Y(644) @x_label
set label "time per call (log scale)" at screen X(22),Y(358) @y_label

eval panel(100, 110, 348, 220)
set label "pointers/1024" at screen X(100),Y(97) @panel_title
set xrange [605517:3.4509e+07]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07)
set yrange [936.962:6371.52]; set ytics ("1 µs" 1000, "2 µs" 2000, "5 µs" 5000)
plot \
  data index 0 @curve lc rgb '#9ba3ad', \
  data index 1 @curve lc rgb '#d55e00', \
  data index 2 @marks pt 10
@next_panel

eval panel(520, 110, 348, 220)
set label "pointers/65536" at screen X(520),Y(97) @panel_title
set xrange [1.90309e+06:3.39506e+07]; set xtics ("2 ms" 2e+06, "5 ms" 5e+06, "10 ms" 1e+07, "20 ms" 2e+07)
set yrange [606771:1.01755e+06]; set ytics ("700 µs" 700000, "800 µs" 800000, "900 µs" 900000, "1 ms" 1e+06)
plot \
  data index 3 @curve lc rgb '#9ba3ad', \
  data index 4 @curve lc rgb '#d55e00', \
  data index 5 @marks pt 10
@next_panel

eval panel(100, 386, 348, 220)
set label "offsets/1024" at screen X(100),Y(373) @panel_title
set xrange [603508:3.65037e+07]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07)
set yrange [1108.91:20180.9]; set ytics ("2 µs" 2000, "5 µs" 5000, "10 µs" 10000, "20 µs" 20000)
plot \
  data index 6 @curve lc rgb '#9ba3ad', \
  data index 7 @curve lc rgb '#d55e00', \
  data index 8 @marks pt 10
@next_panel

eval panel(520, 386, 348, 220)
set label "offsets/524288" at screen X(520),Y(373) @panel_title
set xrange [1.36138e+07:5.77545e+08]; set xtics ("20 ms" 2e+07, "50 ms" 5e+07, "100 ms" 1e+08, "200 ms" 2e+08, "500 ms" 5e+08)
set yrange [7.00856e+06:4.30039e+07]; set ytics ("10 ms" 1e+07, "20 ms" 2e+07)
plot \
  data index 9 @curve lc rgb '#9ba3ad', \
  data index 10 @curve lc rgb '#d55e00', \
  data index 11 @marks pt 10, \
  data index 12 @marks pt 12
@next_panel
@finish
