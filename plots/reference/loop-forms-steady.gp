name = 'loop-forms-steady'; width = 900; height = 397; sideways = 1
load 'style.gp'
set label "loop-forms: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(495),Y(381) @x_label

eval panel(122, 83, 226, 102)
set label "step_one/100000" at screen X(122),Y(70) @panel_title
set xrange [0:1.48093e+06]; set xtics ("0" 0, "500 µs" 500000, "1 ms" 1e+06)
set yrange [5.5:-0.5]; set ytics ('' -1)
set label "jit" at screen X(122),Y(92) @row_name
set label "jit-safepoint" at screen X(122),Y(108) @row_name
set label "hotspot" at screen X(122),Y(126) @row_name
set label "hotspot-c1" at screen X(122),Y(142) @row_name
set label "hotspot-interp" at screen X(122),Y(160) @row_name
set label "v8" at screen X(122),Y(176) @row_name
set label "1.75 µs" at 1829.4,0 @value
set label "1.79 µs" at 1849.1,1 @value
set label "25.1 µs" at 26069,2 @value
set label "32.7 µs" at 33846,3 @value
set label "812 µs" at 1.0747e+06,4 @value
set label "12.5 µs" at 12915,5 @value
plot \
  data index 0 @bars lc rgb '#d55e00', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#997700', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#882255', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#999933', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#117733', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#004488', data index 5 @intervals lc rgb '#1c2128'
@next_panel

eval panel(382, 83, 226, 102)
set label "step_two/100000" at screen X(382),Y(70) @panel_title
set xrange [0:1.44686e+06]; set xtics ("0" 0, "500 µs" 500000, "1 ms" 1e+06)
set yrange [5.5:-0.5]; set ytics ('' -1)
set label "4.19 µs" at 4822.1,0 @value
set label "4.17 µs" at 4542.4,1 @value
set label "25.1 µs" at 26036,2 @value
set label "33.3 µs" at 34372,3 @value
set label "783 µs" at 1.0499e+06,4 @value
set label "12.8 µs" at 13208,5 @value
plot \
  data index 6 @bars lc rgb '#d55e00', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#997700', data index 7 @intervals lc rgb '#1c2128', \
  data index 8 @bars lc rgb '#882255', data index 8 @intervals lc rgb '#1c2128', \
  data index 9 @bars lc rgb '#999933', data index 9 @intervals lc rgb '#1c2128', \
  data index 10 @bars lc rgb '#117733', data index 10 @intervals lc rgb '#1c2128', \
  data index 11 @bars lc rgb '#004488', data index 11 @intervals lc rgb '#1c2128'
@next_panel

eval panel(642, 83, 226, 102)
set label "long_index/100000" at screen X(642),Y(70) @panel_title
set xrange [0:1.99227e+06]; set xtics ("0" 0, "1 ms" 1e+06)
set yrange [5.5:-0.5]; set ytics ('' -1)
set label "1.74 µs" at 1788.7,0 @value
set label "25.2 µs" at 25363,1 @value
set label "24.7 µs" at 25054,2 @value
set label "47.1 µs" at 57418,3 @value
set label "1.17 ms" at 1.4457e+06,4 @value
set label "12.4 µs" at 12681,5 @value
plot \
  data index 12 @bars lc rgb '#d55e00', data index 12 @intervals lc rgb '#1c2128', \
  data index 13 @bars lc rgb '#997700', data index 13 @intervals lc rgb '#1c2128', \
  data index 14 @bars lc rgb '#882255', data index 14 @intervals lc rgb '#1c2128', \
  data index 15 @bars lc rgb '#999933', data index 15 @intervals lc rgb '#1c2128', \
  data index 16 @bars lc rgb '#117733', data index 16 @intervals lc rgb '#1c2128', \
  data index 17 @bars lc rgb '#004488', data index 17 @intervals lc rgb '#1c2128'
@next_panel

eval panel(122, 241, 226, 102)
set label "pre_increment/100000" at screen X(122),Y(228) @panel_title
set xrange [0:1.37477e+06]; set xtics ("0" 0, "500 µs" 500000, "1 ms" 1e+06)
set yrange [5.5:-0.5]; set ytics ('' -1)
set label "jit" at screen X(122),Y(250) @row_name
set label "jit-safepoint" at screen X(122),Y(266) @row_name
set label "hotspot" at screen X(122),Y(284) @row_name
set label "hotspot-c1" at screen X(122),Y(300) @row_name
set label "hotspot-interp" at screen X(122),Y(318) @row_name
set label "v8" at screen X(122),Y(334) @row_name
set label "1.75 µs" at 1814.8,0 @value
set label "1.73 µs" at 1743.7,1 @value
set label "24.7 µs" at 24997,2 @value
set label "32.5 µs" at 32679,3 @value
set label "718 µs" at 9.9762e+05,4 @value
set label "12.4 µs" at 12532,5 @value
plot \
  data index 18 @bars lc rgb '#d55e00', data index 18 @intervals lc rgb '#1c2128', \
  data index 19 @bars lc rgb '#997700', data index 19 @intervals lc rgb '#1c2128', \
  data index 20 @bars lc rgb '#882255', data index 20 @intervals lc rgb '#1c2128', \
  data index 21 @bars lc rgb '#999933', data index 21 @intervals lc rgb '#1c2128', \
  data index 22 @bars lc rgb '#117733', data index 22 @intervals lc rgb '#1c2128', \
  data index 23 @bars lc rgb '#004488', data index 23 @intervals lc rgb '#1c2128'
@next_panel

eval panel(382, 241, 226, 102)
set label "post_increment/100000" at screen X(382),Y(228) @panel_title
set xrange [0:1.11496e+06]; set xtics ("0" 0, "500 µs" 500000, "1 ms" 1e+06)
set yrange [5.5:-0.5]; set ytics ('' -1)
set label "1.75 µs" at 1845,0 @value
set label "1.73 µs" at 1772.1,1 @value
set label "24.7 µs" at 24976,2 @value
set label "74.0 µs" at 74442,3 @value
set label "759 µs" at 8.0909e+05,4 @value
set label "12.4 µs" at 12641,5 @value
plot \
  data index 24 @bars lc rgb '#d55e00', data index 24 @intervals lc rgb '#1c2128', \
  data index 25 @bars lc rgb '#997700', data index 25 @intervals lc rgb '#1c2128', \
  data index 26 @bars lc rgb '#882255', data index 26 @intervals lc rgb '#1c2128', \
  data index 27 @bars lc rgb '#999933', data index 27 @intervals lc rgb '#1c2128', \
  data index 28 @bars lc rgb '#117733', data index 28 @intervals lc rgb '#1c2128', \
  data index 29 @bars lc rgb '#004488', data index 29 @intervals lc rgb '#1c2128'
@next_panel

eval panel(642, 241, 226, 102)
set label "step_in_body/100000" at screen X(642),Y(228) @panel_title
set xrange [0:1.16027e+06]; set xtics ("0" 0, "500 µs" 500000, "1 ms" 1e+06)
set yrange [5.5:-0.5]; set ytics ('' -1)
set label "1.73 µs" at 1862.8,0 @value
set label "1.80 µs" at 2091.4,1 @value
set label "24.9 µs" at 25510,2 @value
set label "32.6 µs" at 33756,3 @value
set label "674 µs" at 8.4197e+05,4 @value
set label "12.4 µs" at 12633,5 @value
plot \
  data index 30 @bars lc rgb '#d55e00', data index 30 @intervals lc rgb '#1c2128', \
  data index 31 @bars lc rgb '#997700', data index 31 @intervals lc rgb '#1c2128', \
  data index 32 @bars lc rgb '#882255', data index 32 @intervals lc rgb '#1c2128', \
  data index 33 @bars lc rgb '#999933', data index 33 @intervals lc rgb '#1c2128', \
  data index 34 @bars lc rgb '#117733', data index 34 @intervals lc rgb '#1c2128', \
  data index 35 @bars lc rgb '#004488', data index 35 @intervals lc rgb '#1c2128'
@next_panel
@finish
