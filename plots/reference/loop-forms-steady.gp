name = 'loop-forms-steady'; width = 900; height = 397; sideways = 1
load 'style.gp'
set label "loop-forms: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(495),Y(381) @x_label

eval panel(122, 83, 226, 102)
set label "step_one/100000" at screen X(122),Y(70) @panel_title
set xrange [0:1.58105e+06]; set xtics ("0" 0, "1 ms" 1e+06)
set yrange [5.5:-0.5]; set ytics ('' -1)
set label "jit" at screen X(122),Y(92) @row_name
set label "jit-safepoint" at screen X(122),Y(108) @row_name
set label "hotspot" at screen X(122),Y(126) @row_name
set label "hotspot-c1" at screen X(122),Y(142) @row_name
set label "hotspot-interp" at screen X(122),Y(160) @row_name
set label "v8" at screen X(122),Y(176) @row_name
set label "1.76 µs" at 1819.1,0 @value
set label "1.77 µs" at 1859,1 @value
set label "24.9 µs" at 25076,2 @value
set label "32.5 µs" at 33631,3 @value
set label "853 µs" at 1.1473e+06,4 @value
set label "12.4 µs" at 12584,5 @value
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
set xrange [0:1.57676e+06]; set xtics ("0" 0, "1 ms" 1e+06)
set yrange [5.5:-0.5]; set ytics ('' -1)
set label "4.26 µs" at 4647.3,0 @value
set label "4.01 µs" at 4662.1,1 @value
set label "25.0 µs" at 25238,2 @value
set label "34.0 µs" at 36648,3 @value
set label "939 µs" at 1.1442e+06,4 @value
set label "12.8 µs" at 12887,5 @value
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
set xrange [0:2.06106e+06]; set xtics ("0" 0, "1 ms" 1e+06, "2 ms" 2e+06)
set yrange [5.5:-0.5]; set ytics ('' -1)
set label "1.77 µs" at 1868.2,0 @value
set label "26.1 µs" at 29116,1 @value
set label "25.0 µs" at 25216,2 @value
set label "49.8 µs" at 50340,3 @value
set label "1.21 ms" at 1.4956e+06,4 @value
set label "12.5 µs" at 12553,5 @value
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
set xrange [0:1.60691e+06]; set xtics ("0" 0, "1 ms" 1e+06)
set yrange [5.5:-0.5]; set ytics ('' -1)
set label "jit" at screen X(122),Y(250) @row_name
set label "jit-safepoint" at screen X(122),Y(266) @row_name
set label "hotspot" at screen X(122),Y(284) @row_name
set label "hotspot-c1" at screen X(122),Y(300) @row_name
set label "hotspot-interp" at screen X(122),Y(318) @row_name
set label "v8" at screen X(122),Y(334) @row_name
set label "1.75 µs" at 1858.1,0 @value
set label "1.79 µs" at 1892.7,1 @value
set label "25.0 µs" at 25369,2 @value
set label "32.9 µs" at 33545,3 @value
set label "797 µs" at 1.1661e+06,4 @value
set label "12.5 µs" at 12723,5 @value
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
set xrange [0:1.53498e+06]; set xtics ("0" 0, "1 ms" 1e+06)
set yrange [5.5:-0.5]; set ytics ('' -1)
set label "1.77 µs" at 1847.2,0 @value
set label "1.86 µs" at 2292.8,1 @value
set label "25.1 µs" at 25556,2 @value
set label "75.4 µs" at 76021,3 @value
set label "968 µs" at 1.1139e+06,4 @value
set label "12.5 µs" at 12669,5 @value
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
set xrange [0:1.53871e+06]; set xtics ("0" 0, "1 ms" 1e+06)
set yrange [5.5:-0.5]; set ytics ('' -1)
set label "1.76 µs" at 1824.6,0 @value
set label "1.88 µs" at 2126.1,1 @value
set label "25.0 µs" at 25406,2 @value
set label "33.3 µs" at 34344,3 @value
set label "862 µs" at 1.1166e+06,4 @value
set label "12.4 µs" at 12772,5 @value
plot \
  data index 30 @bars lc rgb '#d55e00', data index 30 @intervals lc rgb '#1c2128', \
  data index 31 @bars lc rgb '#997700', data index 31 @intervals lc rgb '#1c2128', \
  data index 32 @bars lc rgb '#882255', data index 32 @intervals lc rgb '#1c2128', \
  data index 33 @bars lc rgb '#999933', data index 33 @intervals lc rgb '#1c2128', \
  data index 34 @bars lc rgb '#117733', data index 34 @intervals lc rgb '#1c2128', \
  data index 35 @bars lc rgb '#004488', data index 35 @intervals lc rgb '#1c2128'
@next_panel
@finish
