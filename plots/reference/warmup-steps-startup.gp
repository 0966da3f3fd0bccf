name = 'warmup-steps-startup'; width = 900; height = 281; sideways = 1
load 'style.gp'
set label "warmup-steps: start-up" at screen X(16),Y(22) @heading
set label "For inner_sum/1000. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(495),Y(265) @x_label

eval panel(122, 83, 356, 144)
set label "launch to exit" at screen X(122),Y(70) @panel_title
set xrange [0:7.35284e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07, "60 ms" 6e+07)
set yrange [5.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(122),Y(95) @row_name
set label "jit" at screen X(122),Y(119) @row_name
set label "hotspot" at screen X(122),Y(143) @row_name
set label "hotspot-c1" at screen X(122),Y(167) @row_name
set label "hotspot-interp" at screen X(122),Y(191) @row_name
set label "v8" at screen X(122),Y(215) @row_name
set label "674 µs" at 6.9796e+05,0 @value
set label "742 µs" at 7.685e+05,1 @value
set label "30.3 ms" at 3.5717e+07,2 @value
set label "29.2 ms" at 3.2188e+07,3 @value
set label "27.3 ms" at 2.8287e+07,4 @value
set label "60.0 ms" at 6.0723e+07,5 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#d55e00', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#882255', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#999933', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#117733', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#004488', data index 5 @intervals lc rgb '#1c2128'
@next_panel

eval panel(512, 83, 356, 144)
set label "launch to peak speed" at screen X(512),Y(70) @panel_title
set xrange [0:6.90906e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07, "60 ms" 6e+07)
set yrange [5.5:-0.5]; set ytics ('' -1)
set label "723 µs" at 7.2277e+05,0 @value
set label "13.4 ms" at 1.3394e+07,1 @value
set label "37.6 ms" at 3.7613e+07,2 @value
set label "28.0 ms" at 2.8032e+07,3 @value
set label "24.3 ms" at 2.4282e+07,4 @value
set label "57.1 ms" at 5.7058e+07,5 @value
plot \
  data index 6 @bars lc rgb '#9ba3ad', \
  data index 7 @bars lc rgb '#d55e00', \
  data index 8 @bars lc rgb '#882255', \
  data index 9 @bars lc rgb '#999933', \
  data index 10 @bars lc rgb '#117733', \
  data index 11 @bars lc rgb '#004488'
@next_panel
@finish
