name = 'flags-or-profile-warmup'; width = 900; height = 660; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "flags-or-profile: warm-up" at screen X(16),Y(22) @heading
set label "Time of a call as a typical process ages; lower is faster. A panel is a kernel/size." at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "pgo-flags" at screen X(73),Y(71) @key pt 7 lc rgb '#332288'
set label "pgo" at screen X(160),Y(71) @key pt 13 lc rgb '#009e73'
set label "time since launch (log scale)" at screen X(484),Y(644) @x_label
set label "time per call (log scale)" at screen X(22),Y(358) @y_label

eval panel(100, 110, 348, 220)
set label "sum_int/1000" at screen X(100),Y(97) @panel_title
set xrange [575314:2.60191e+07]; set xtics ("1 ms" 1e+06, "2 ms" 2e+06, "5 ms" 5e+06, "10 ms" 1e+07, "20 ms" 2e+07)
set yrange [72.3878:378.405]; set ytics ("100 ns" 100, "200 ns" 200)
plot \
  data index 0 @curve lc rgb '#9ba3ad', \
  data index 1 @curve lc rgb '#332288', \
  data index 2 @curve lc rgb '#009e73'
@next_panel

eval panel(520, 110, 348, 220)
set label "equals_int/1000" at screen X(520),Y(97) @panel_title
set xrange [587438:2.55026e+07]; set xtics ("1 ms" 1e+06, "2 ms" 2e+06, "5 ms" 5e+06, "10 ms" 1e+07, "20 ms" 2e+07)
set yrange [126.111:468.089]; set ytics ("200 ns" 200, "300 ns" 300, "400 ns" 400)
plot \
  data index 3 @curve lc rgb '#9ba3ad', \
  data index 4 @curve lc rgb '#332288', \
  data index 5 @curve lc rgb '#009e73'
@next_panel

eval panel(100, 386, 348, 220)
set label "fill_int/1000" at screen X(100),Y(373) @panel_title
set xrange [606023:2.47914e+07]; set xtics ("1 ms" 1e+06, "2 ms" 2e+06, "5 ms" 5e+06, "10 ms" 1e+07, "20 ms" 2e+07)
set yrange [27.3088:396.385]; set ytics ("50 ns" 50, "100 ns" 100, "200 ns" 200)
plot \
  data index 6 @curve lc rgb '#9ba3ad', \
  data index 7 @curve lc rgb '#332288', \
  data index 8 @curve lc rgb '#009e73'
@next_panel

eval panel(520, 386, 348, 220)
set label "copy_int/1000" at screen X(520),Y(373) @panel_title
set xrange [595412:4.26399e+07]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07)
set yrange [31.2934:475.285]; set ytics ("50 ns" 50, "100 ns" 100, "200 ns" 200)
plot \
  data index 9 @curve lc rgb '#9ba3ad', \
  data index 10 @curve lc rgb '#332288', \
  data index 11 @curve lc rgb '#009e73'
@next_panel
@finish
