name = 'loop-forms-startup'; width = 900; height = 281; sideways = 1
load 'style.gp'
set label "loop-forms: start-up" at screen X(16),Y(22) @heading
set label "For step_one/100000. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(495),Y(265) @x_label

eval panel(122, 83, 356, 144)
set label "launch to exit" at screen X(122),Y(70) @panel_title
set xrange [0:9.48234e+07]; set xtics ("0" 0, "50 ms" 5e+07)
set yrange [5.5:-0.5]; set ytics ('' -1)
set label "jit" at screen X(122),Y(95) @row_name
set label "jit-safepoint" at screen X(122),Y(119) @row_name
set label "hotspot" at screen X(122),Y(143) @row_name
set label "hotspot-c1" at screen X(122),Y(167) @row_name
set label "hotspot-interp" at screen X(122),Y(191) @row_name
set label "v8" at screen X(122),Y(215) @row_name
set label "3.10 ms" at 3.3165e+06,0 @value
set label "3.10 ms" at 3.2421e+06,1 @value
set label "39.7 ms" at 5.8545e+07,2 @value
set label "31.3 ms" at 3.4674e+07,3 @value
set label "34.7 ms" at 3.7683e+07,4 @value
set label "63.4 ms" at 7.8309e+07,5 @value
plot \
  data index 0 @bars lc rgb '#d55e00', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#997700', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#882255', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#999933', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#117733', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#004488', data index 5 @intervals lc rgb '#1c2128'
@next_panel

eval panel(512, 83, 356, 144)
set label "launch to peak speed" at screen X(512),Y(70) @panel_title
set xrange [0:6.72173e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07, "60 ms" 6e+07)
set yrange [5.5:-0.5]; set ytics ('' -1)
set label "11.7 ms" at 1.1701e+07,0 @value
set label "12.2 ms" at 1.2163e+07,1 @value
set label "36.1 ms" at 3.6135e+07,2 @value
set label "29.2 ms" at 2.9197e+07,3 @value
set label "30.3 ms" at 3.0277e+07,4 @value
set label "55.5 ms" at 5.5511e+07,5 @value
plot \
  data index 6 @bars lc rgb '#d55e00', \
  data index 7 @bars lc rgb '#997700', \
  data index 8 @bars lc rgb '#882255', \
  data index 9 @bars lc rgb '#999933', \
  data index 10 @bars lc rgb '#117733', \
  data index 11 @bars lc rgb '#004488'
@next_panel
@finish
