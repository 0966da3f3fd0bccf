name = 'flags-or-profile-total-time'; width = 900; height = 660; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "flags-or-profile: total time against calls" at screen X(16),Y(22) @heading
set label "Launch, warm-up and calls together; lower is faster. The race is against aot, beside the fastest other variant." at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "pgo-flags" at screen X(73),Y(71) @key pt 7 lc rgb '#332288'
set label "pgo" at screen X(160),Y(71) @key pt 13 lc rgb '#009e73'
set label "break-even" at screen X(212),Y(71) @mark_key pt 6
set label "calls made (log scale)" at screen X(484),Y(644) @x_label
set label "time since launch (log scale)" at screen X(22),Y(358) @y_label

eval panel(100, 110, 348, 220)
set label "sum_int/1000: pgo-flags ahead from call 1" at screen X(100),Y(97) @panel_title
set xrange [0.580069:92668.3]; set xtics ("1" 1, "100" 100, "10,000" 10000)
set yrange [587380:1.69187e+07]; set ytics ("1 ms" 1e+06, "2 ms" 2e+06, "5 ms" 5e+06, "10 ms" 1e+07)
plot \
  data index 0 @curve lc rgb '#9ba3ad', \
  data index 1 @curve lc rgb '#332288', \
  data index 2 @curve lc rgb '#009e73', \
  data index 3 @marks pt 6
@next_panel

eval panel(520, 110, 348, 220)
set label "equals_int/1000: pgo-flags ahead from call 454" at screen X(520),Y(97) @panel_title
set xrange [0.578703:97371.2]; set xtics ("1" 1, "100" 100, "10,000" 10000)
set yrange [597104:1.86834e+07]; set ytics ("1 ms" 1e+06, "2 ms" 2e+06, "5 ms" 5e+06, "10 ms" 1e+07)
plot \
  data index 4 @curve lc rgb '#9ba3ad', \
  data index 5 @curve lc rgb '#332288', \
  data index 6 @curve lc rgb '#009e73', \
  data index 7 @marks pt 6
@next_panel

eval panel(100, 386, 348, 220)
set label "fill_int/1000: pgo-flags ahead from call 1" at screen X(100),Y(373) @panel_title
set xrange [0.577325:102369]; set xtics ("1" 1, "100" 100, "10,000" 10000)
set yrange [613884:1.90888e+07]; set ytics ("1 ms" 1e+06, "2 ms" 2e+06, "5 ms" 5e+06, "10 ms" 1e+07)
plot \
  data index 8 @curve lc rgb '#9ba3ad', \
  data index 9 @curve lc rgb '#332288', \
  data index 10 @curve lc rgb '#009e73', \
  data index 11 @marks pt 6
@next_panel

eval panel(520, 386, 348, 220)
set label "copy_int/1000: pgo-flags ahead from call 77" at screen X(520),Y(373) @panel_title
set xrange [0.578719:97315]; set xtics ("1" 1, "100" 100, "10,000" 10000)
set yrange [618770:1.82771e+07]; set ytics ("1 ms" 1e+06, "2 ms" 2e+06, "5 ms" 5e+06, "10 ms" 1e+07)
plot \
  data index 12 @curve lc rgb '#9ba3ad', \
  data index 13 @curve lc rgb '#332288', \
  data index 14 @curve lc rgb '#009e73', \
  data index 15 @marks pt 6
@next_panel
@finish
