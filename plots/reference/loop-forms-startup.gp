name = 'loop-forms-startup'; width = 900; height = 401; sideways = 1
load 'style.gp'
set label "loop-forms: start-up" at screen X(16),Y(22) @heading
set label "For step_one/100000. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(495),Y(385) @x_label

eval panel(122, 83, 356, 264)
set label "launch to exit" at screen X(122),Y(70) @panel_title
set xrange [0:7.82793e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07, "60 ms" 6e+07)
set yrange [10.5:-0.5]; set ytics ("jit" 0, "jit-safepoint" 1, "hotspot" 2, "hotspot-c1" 3, "hotspot-interp" 4, "hotspot-comp" 5, "v8" 6, "javascript" 7, "go" 8, "cpython" 9, "pypy" 10)
set label "skipped" at 0,5 @value
set label "skipped" at 0,7 @value
set label "skipped" at 0,8 @value
set label "skipped" at 0,9 @value
set label "skipped" at 0,10 @value
set label "4.24 ms" at 4.3742e+06,0 @value
set label "4.39 ms" at 4.4506e+06,1 @value
set label "31.2 ms" at 3.2872e+07,2 @value
set label "28.5 ms" at 3.2273e+07,3 @value
set label "27.5 ms" at 3.1197e+07,4 @value
set label "54.5 ms" at 6.4646e+07,6 @value
plot \
  data index 0 @bars lc rgb '#d55e00', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#997700', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#882255', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#999933', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#117733', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#004488', data index 5 @intervals lc rgb '#1c2128'
@next_panel

eval panel(512, 83, 356, 264)
set label "launch to peak speed" at screen X(512),Y(70) @panel_title
set xrange [0:6.199e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07, "60 ms" 6e+07)
set yrange [10.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,5 @value
set label "skipped" at 0,7 @value
set label "skipped" at 0,8 @value
set label "skipped" at 0,9 @value
set label "skipped" at 0,10 @value
set label "12.5 ms" at 1.2486e+07,0 @value
set label "12.9 ms" at 1.2883e+07,1 @value
set label "32.5 ms" at 3.2458e+07,2 @value
set label "25.6 ms" at 2.561e+07,3 @value
set label "35.4 ms" at 3.5384e+07,4 @value
set label "51.2 ms" at 5.1194e+07,6 @value
plot \
  data index 6 @bars lc rgb '#d55e00', \
  data index 7 @bars lc rgb '#997700', \
  data index 8 @bars lc rgb '#882255', \
  data index 9 @bars lc rgb '#999933', \
  data index 10 @bars lc rgb '#117733', \
  data index 11 @bars lc rgb '#004488'
@next_panel
@finish
