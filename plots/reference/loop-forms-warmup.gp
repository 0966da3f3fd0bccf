name = 'loop-forms-warmup'; width = 900; height = 660; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "loop-forms: warm-up" at screen X(16),Y(22) @heading
set label "Time of a call as a typical process ages; lower is faster. A panel is a kernel/size. Shows 4 of 6." at screen X(16),Y(44) @subtitle
set label "jit-safepoint" at screen X(21),Y(71) @key pt 7 lc rgb '#997700'
set label "hotspot" at screen X(132),Y(71) @key pt 5 lc rgb '#882255'
set label "hotspot-c1" at screen X(208),Y(71) @key pt 13 lc rgb '#999933'
set label "hotspot-interp" at screen X(302),Y(71) @key pt 7 lc rgb '#117733'
set label "v8" at screen X(419),Y(71) @key pt 5 lc rgb '#004488'
set label "jit" at screen X(465),Y(71) @key pt 7 lc rgb '#d55e00'
set label "compiled" at screen X(517),Y(71) @mark_key pt 10
set label "time since launch (log scale)" at screen X(484),Y(644) @x_label
set label "time per call (log scale)" at screen X(22),Y(358) @y_label

eval panel(100, 110, 348, 220)
set label "step_one/100000" at screen X(100),Y(97) @panel_title
set xrange [1.90592e+06:3.17708e+08]; set xtics ("3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08)
set yrange [1170.31:1.32255e+06]; set ytics ("10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06)
plot \
  data index 0 @curve lc rgb '#997700', \
  data index 1 @marks pt 10, \
  data index 2 @curve lc rgb '#882255', \
  data index 3 @curve lc rgb '#999933', \
  data index 4 @curve lc rgb '#117733', \
  data index 5 @curve lc rgb '#004488', \
  data index 6 @curve lc rgb '#d55e00', \
  data index 7 @marks pt 10
@next_panel

eval panel(520, 110, 348, 220)
set label "long_index/100000" at screen X(520),Y(97) @panel_title
set xrange [1.94071e+06:1.91239e+08]; set xtics ("3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08)
set yrange [1182.08:1.83868e+06]; set ytics ("10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06)
plot \
  data index 8 @curve lc rgb '#997700', \
  data index 9 @marks pt 10, \
  data index 10 @curve lc rgb '#882255', \
  data index 11 @curve lc rgb '#999933', \
  data index 12 @curve lc rgb '#117733', \
  data index 13 @curve lc rgb '#004488', \
  data index 14 @curve lc rgb '#d55e00', \
  data index 15 @marks pt 10
@next_panel

eval panel(100, 386, 348, 220)
set label "pre_increment/100000" at screen X(100),Y(373) @panel_title
set xrange [1.97615e+06:1.90715e+08]; set xtics ("3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08)
set yrange [1203.03:1.4727e+06]; set ytics ("10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06)
plot \
  data index 16 @curve lc rgb '#997700', \
  data index 17 @marks pt 10, \
  data index 18 @curve lc rgb '#882255', \
  data index 19 @curve lc rgb '#999933', \
  data index 20 @curve lc rgb '#117733', \
  data index 21 @curve lc rgb '#004488', \
  data index 22 @curve lc rgb '#d55e00', \
  data index 23 @marks pt 10
@next_panel

eval panel(520, 386, 348, 220)
set label "step_in_body/100000" at screen X(520),Y(373) @panel_title
set xrange [1.93889e+06:2.92027e+08]; set xtics ("3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08)
set yrange [1185.07:1.58401e+06]; set ytics ("10 µs" 10000, "100 µs" 100000, "1 ms" 1e+06)
plot \
  data index 24 @curve lc rgb '#997700', \
  data index 25 @marks pt 10, \
  data index 26 @curve lc rgb '#882255', \
  data index 27 @curve lc rgb '#999933', \
  data index 28 @curve lc rgb '#117733', \
  data index 29 @curve lc rgb '#004488', \
  data index 30 @curve lc rgb '#d55e00', \
  data index 31 @marks pt 10
@next_panel
@finish
