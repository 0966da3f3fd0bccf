name = 'loops-total-time'; width = 900; height = 660; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "loops: total time against calls" at screen X(16),Y(22) @heading
set label "Launch, warm-up and calls together; lower is faster. The race is against aot, beside the fastest other variant. Shows 4 of 24." at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "jit" at screen X(73),Y(71) @key pt 7 lc rgb '#d55e00'
set label "jit-safepoint" at screen X(125),Y(71) @key pt 7 lc rgb '#997700'
set label "hotspot" at screen X(236),Y(71) @key pt 5 lc rgb '#882255'
set label "pgo-native" at screen X(312),Y(71) @key pt 13 lc rgb '#0072b2'
set label "break-even" at screen X(405),Y(71) @mark_key pt 6
set label "calls made (log scale)" at screen X(484),Y(644) @x_label
set label "time since launch (log scale)" at screen X(22),Y(358) @y_label

eval panel(100, 110, 348, 220)
set label "sum_int/100: jit ahead from call 472,000" at screen X(100),Y(97) @panel_title
set xrange [0.436209:3.68483e+07]; set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1e+06)
set yrange [564319:5.22252e+08]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08)
plot \
  data index 0 @curve lc rgb '#9ba3ad', \
  data index 1 @curve lc rgb '#d55e00', \
  data index 2 @curve lc rgb '#997700', \
  data index 3 @marks pt 6
@next_panel

eval panel(520, 110, 348, 220)
set label "equals_int/1000: jit ahead from call 78,200" at screen X(520),Y(97) @panel_title
set xrange [0.490112:3.19e+06]; set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1e+06)
set yrange [533763:6.00414e+08]; set ytics ("1 ms" 1e+06, "10 ms" 1e+07, "100 ms" 1e+08)
plot \
  data index 4 @curve lc rgb '#9ba3ad', \
  data index 5 @curve lc rgb '#d55e00', \
  data index 6 @curve lc rgb '#997700', \
  data index 7 @marks pt 6
@next_panel

eval panel(100, 386, 348, 220)
set label "fill_int/10000: jit ahead from call 4,380" at screen X(100),Y(373) @panel_title
set xrange [0.566063:154824]; set xtics ("1" 1, "100" 100, "10,000" 10000)
set yrange [539143:2.89232e+08]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08)
plot \
  data index 8 @curve lc rgb '#9ba3ad', \
  data index 9 @curve lc rgb '#d55e00', \
  data index 10 @curve lc rgb '#882255', \
  data index 11 @marks pt 6
@next_panel

eval panel(520, 386, 348, 220)
set label "copy_long/10000: jit ahead from call 5,200" at screen X(520),Y(373) @panel_title
set xrange [0.561256:185192]; set xtics ("1" 1, "100" 100, "10,000" 10000)
set yrange [538287:3.48971e+08]; set ytics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08)
plot \
  data index 12 @curve lc rgb '#9ba3ad', \
  data index 13 @curve lc rgb '#0072b2', \
  data index 14 @curve lc rgb '#d55e00', \
  data index 15 @marks pt 6
@next_panel
@finish
