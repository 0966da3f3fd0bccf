name = 'loop-forms-steady'; width = 900; height = 567; sideways = 1
load 'style.gp'
set label "loop-forms: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(495),Y(551) @x_label

eval panel(122, 83, 226, 187)
set label "step_one/100000" at screen X(122),Y(70) @panel_title
set xrange [0:1.35997e+06]; set xtics ("0" 0, "500 µs" 500000, "1 ms" 1e+06)
set yrange [10.5:-0.5]; set ytics ("jit" 0, "jit-safepoint" 1, "hotspot" 2, "hotspot-c1" 3, "hotspot-interp" 4, "hotspot-comp" 5, "v8" 6, "javascript" 7, "go" 8, "cpython" 9, "pypy" 10)
set label "skipped" at 0,5 @value
set label "skipped" at 0,7 @value
set label "skipped" at 0,8 @value
set label "skipped" at 0,9 @value
set label "skipped" at 0,10 @value
set label "1.67 µs" at 1741.3,0 @value
set label "1.66 µs" at 1731.8,1 @value
set label "23.6 µs" at 24453,2 @value
set label "31.1 µs" at 32349,3 @value
set label "850 µs" at 9.8688e+05,4 @value
set label "11.9 µs" at 12279,6 @value
plot \
  data index 0 @bars lc rgb '#d55e00', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#997700', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#882255', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#999933', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#117733', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#004488', data index 5 @intervals lc rgb '#1c2128'
@next_panel

eval panel(382, 83, 226, 187)
set label "step_two/100000" at screen X(382),Y(70) @panel_title
set xrange [0:1.50933e+06]; set xtics ("0" 0, "1 ms" 1e+06)
set yrange [10.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,5 @value
set label "skipped" at 0,7 @value
set label "skipped" at 0,8 @value
set label "skipped" at 0,9 @value
set label "skipped" at 0,10 @value
set label "5.79 µs" at 6650.2,0 @value
set label "6.08 µs" at 6373,1 @value
set label "24.2 µs" at 25554,2 @value
set label "31.2 µs" at 32545,3 @value
set label "790 µs" at 1.0953e+06,4 @value
set label "12.7 µs" at 14677,6 @value
plot \
  data index 6 @bars lc rgb '#d55e00', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#997700', data index 7 @intervals lc rgb '#1c2128', \
  data index 8 @bars lc rgb '#882255', data index 8 @intervals lc rgb '#1c2128', \
  data index 9 @bars lc rgb '#999933', data index 9 @intervals lc rgb '#1c2128', \
  data index 10 @bars lc rgb '#117733', data index 10 @intervals lc rgb '#1c2128', \
  data index 11 @bars lc rgb '#004488', data index 11 @intervals lc rgb '#1c2128'
@next_panel

eval panel(642, 83, 226, 187)
set label "long_index/100000" at screen X(642),Y(70) @panel_title
set xrange [0:1.76654e+06]; set xtics ("0" 0, "1 ms" 1e+06)
set yrange [10.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,5 @value
set label "skipped" at 0,7 @value
set label "skipped" at 0,8 @value
set label "skipped" at 0,9 @value
set label "skipped" at 0,10 @value
set label "1.67 µs" at 1717.1,0 @value
set label "23.5 µs" at 24477,1 @value
set label "23.6 µs" at 24452,2 @value
set label "42.5 µs" at 54759,3 @value
set label "1.05 ms" at 1.2819e+06,4 @value
set label "11.8 µs" at 12171,6 @value
plot \
  data index 12 @bars lc rgb '#d55e00', data index 12 @intervals lc rgb '#1c2128', \
  data index 13 @bars lc rgb '#997700', data index 13 @intervals lc rgb '#1c2128', \
  data index 14 @bars lc rgb '#882255', data index 14 @intervals lc rgb '#1c2128', \
  data index 15 @bars lc rgb '#999933', data index 15 @intervals lc rgb '#1c2128', \
  data index 16 @bars lc rgb '#117733', data index 16 @intervals lc rgb '#1c2128', \
  data index 17 @bars lc rgb '#004488', data index 17 @intervals lc rgb '#1c2128'
@next_panel

eval panel(122, 326, 226, 187)
set label "pre_increment/100000" at screen X(122),Y(313) @panel_title
set xrange [0:1.02075e+06]; set xtics ("0" 0, "500 µs" 500000, "1 ms" 1e+06)
set yrange [10.5:-0.5]; set ytics ("jit" 0, "jit-safepoint" 1, "hotspot" 2, "hotspot-c1" 3, "hotspot-interp" 4, "hotspot-comp" 5, "v8" 6, "javascript" 7, "go" 8, "cpython" 9, "pypy" 10)
set label "skipped" at 0,5 @value
set label "skipped" at 0,7 @value
set label "skipped" at 0,8 @value
set label "skipped" at 0,9 @value
set label "skipped" at 0,10 @value
set label "1.65 µs" at 1728,0 @value
set label "1.66 µs" at 1722.2,1 @value
set label "23.7 µs" at 24812,2 @value
set label "31.2 µs" at 32647,3 @value
set label "620 µs" at 7.4072e+05,4 @value
set label "11.9 µs" at 12374,6 @value
plot \
  data index 18 @bars lc rgb '#d55e00', data index 18 @intervals lc rgb '#1c2128', \
  data index 19 @bars lc rgb '#997700', data index 19 @intervals lc rgb '#1c2128', \
  data index 20 @bars lc rgb '#882255', data index 20 @intervals lc rgb '#1c2128', \
  data index 21 @bars lc rgb '#999933', data index 21 @intervals lc rgb '#1c2128', \
  data index 22 @bars lc rgb '#117733', data index 22 @intervals lc rgb '#1c2128', \
  data index 23 @bars lc rgb '#004488', data index 23 @intervals lc rgb '#1c2128'
@next_panel

eval panel(382, 326, 226, 187)
set label "post_increment/100000" at screen X(382),Y(313) @panel_title
set xrange [0:1.55434e+06]; set xtics ("0" 0, "1 ms" 1e+06)
set yrange [10.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,5 @value
set label "skipped" at 0,7 @value
set label "skipped" at 0,8 @value
set label "skipped" at 0,9 @value
set label "skipped" at 0,10 @value
set label "1.67 µs" at 1745.2,0 @value
set label "1.66 µs" at 1712.8,1 @value
set label "23.9 µs" at 24942,2 @value
set label "59.7 µs" at 88936,3 @value
set label "896 µs" at 1.1279e+06,4 @value
set label "11.9 µs" at 12340,6 @value
plot \
  data index 24 @bars lc rgb '#d55e00', data index 24 @intervals lc rgb '#1c2128', \
  data index 25 @bars lc rgb '#997700', data index 25 @intervals lc rgb '#1c2128', \
  data index 26 @bars lc rgb '#882255', data index 26 @intervals lc rgb '#1c2128', \
  data index 27 @bars lc rgb '#999933', data index 27 @intervals lc rgb '#1c2128', \
  data index 28 @bars lc rgb '#117733', data index 28 @intervals lc rgb '#1c2128', \
  data index 29 @bars lc rgb '#004488', data index 29 @intervals lc rgb '#1c2128'
@next_panel

eval panel(642, 326, 226, 187)
set label "step_in_body/100000" at screen X(642),Y(313) @panel_title
set xrange [0:1.3353e+06]; set xtics ("0" 0, "500 µs" 500000, "1 ms" 1e+06)
set yrange [10.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,5 @value
set label "skipped" at 0,7 @value
set label "skipped" at 0,8 @value
set label "skipped" at 0,9 @value
set label "skipped" at 0,10 @value
set label "1.65 µs" at 1729.5,0 @value
set label "1.65 µs" at 1722.5,1 @value
set label "23.8 µs" at 24731,2 @value
set label "30.8 µs" at 32304,3 @value
set label "759 µs" at 9.6898e+05,4 @value
set label "11.9 µs" at 12411,6 @value
plot \
  data index 30 @bars lc rgb '#d55e00', data index 30 @intervals lc rgb '#1c2128', \
  data index 31 @bars lc rgb '#997700', data index 31 @intervals lc rgb '#1c2128', \
  data index 32 @bars lc rgb '#882255', data index 32 @intervals lc rgb '#1c2128', \
  data index 33 @bars lc rgb '#999933', data index 33 @intervals lc rgb '#1c2128', \
  data index 34 @bars lc rgb '#117733', data index 34 @intervals lc rgb '#1c2128', \
  data index 35 @bars lc rgb '#004488', data index 35 @intervals lc rgb '#1c2128'
@next_panel
@finish
