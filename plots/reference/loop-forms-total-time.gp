name = 'loop-forms-total-time'; width = 900; height = 660; sideways = 0
load 'style.gp'
set logscale x
set logscale y
set label "loop-forms: total time against calls" at screen X(16),Y(22) @heading
set label "Launch, warm-up and calls together; lower is faster. The race is against jit, beside the fastest other variant. Shows 4 of 6." at screen X(16),Y(44) @subtitle
set label "jit" at screen X(21),Y(71) @key pt 7 lc rgb '#d55e00'
set label "jit-safepoint" at screen X(73),Y(71) @key pt 7 lc rgb '#997700'
set label "v8" at screen X(184),Y(71) @key pt 5 lc rgb '#004488'
set label "calls made (log scale)" at screen X(484),Y(644) @x_label
set label "time since launch (log scale)" at screen X(22),Y(358) @y_label

eval panel(100, 110, 348, 220)
set label "step_one/100000: jit-safepoint has no clear lead" at screen X(100),Y(97) @panel_title
set xrange [0.553257:250341]; set xtics ("1" 1, "100" 100, "10,000" 10000)
set yrange [2.17093e+06:3.23167e+08]; set ytics ("3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08)
plot \
  data index 0 @curve lc rgb '#d55e00', \
  data index 1 @curve lc rgb '#997700'
@next_panel

eval panel(520, 110, 348, 220)
set label "long_index/100000: v8 never gets ahead" at screen X(520),Y(97) @panel_title
set xrange [0.512754:1.23568e+06]; set xtics ("1" 1, "100" 100, "10,000" 10000, "1 million" 1e+06)
set yrange [1.92845e+06:1.18106e+10]; set ytics ("10 ms" 1e+07, "100 ms" 1e+08, "1 s" 1e+09, "10 s" 1e+10)
plot \
  data index 2 @curve lc rgb '#d55e00', \
  data index 3 @curve lc rgb '#004488'
@next_panel

eval panel(100, 386, 348, 220)
set label "pre_increment/100000: jit-safepoint has no clear lead" at screen X(100),Y(373) @panel_title
set xrange [0.553423:248770]; set xtics ("1" 1, "100" 100, "10,000" 10000)
set yrange [2.21589e+06:3.24826e+08]; set ytics ("3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08)
plot \
  data index 4 @curve lc rgb '#d55e00', \
  data index 5 @curve lc rgb '#997700'
@next_panel

eval panel(520, 386, 348, 220)
set label "step_in_body/100000: jit-safepoint has no clear lead" at screen X(520),Y(373) @panel_title
set xrange [0.551762:264982]; set xtics ("1" 1, "100" 100, "10,000" 10000)
set yrange [2.2231e+06:3.6342e+08]; set ytics ("3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08)
plot \
  data index 6 @curve lc rgb '#d55e00', \
  data index 7 @curve lc rgb '#997700'
@next_panel
@finish
