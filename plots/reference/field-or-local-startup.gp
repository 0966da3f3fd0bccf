name = 'field-or-local-startup'; width = 900; height = 425; sideways = 1
load 'style.gp'
set label "field-or-local: start-up" at screen X(16),Y(22) @heading
set label "For field/10000. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(495),Y(409) @x_label

eval panel(122, 83, 356, 288)
set label "launch to exit" at screen X(122),Y(70) @panel_title
set xrange [0:7.14906e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07, "60 ms" 6e+07)
set yrange [11.5:-0.5]; set ytics ("jit-interp" 0, "jit-quick" 1, "jit" 2, "hotspot" 3, "hotspot-c1" 4, "hotspot-interp" 5, "hotspot-comp" 6, "v8" 7, "javascript" 8, "go" 9, "cpython" 10, "pypy" 11)
set label "skipped" at 0,6 @value
set label "skipped" at 0,8 @value
set label "skipped" at 0,9 @value
set label "skipped" at 0,10 @value
set label "skipped" at 0,11 @value
set label "722 µs" at 7.5595e+05,0 @value
set label "740 µs" at 7.5677e+05,1 @value
set label "728 µs" at 7.4949e+05,2 @value
set label "24.8 ms" at 2.8474e+07,3 @value
set label "23.1 ms" at 2.6699e+07,4 @value
set label "24.6 ms" at 3.0774e+07,5 @value
set label "51.2 ms" at 5.904e+07,7 @value
plot \
  data index 0 @bars lc rgb '#ee99aa', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#004488', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#d55e00', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#882255', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#999933', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#117733', data index 5 @intervals lc rgb '#1c2128', \
  data index 6 @bars lc rgb '#004488', data index 6 @intervals lc rgb '#1c2128'
@next_panel

eval panel(512, 83, 356, 288)
set label "launch to peak speed" at screen X(512),Y(70) @panel_title
set xrange [0:6.05488e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07, "60 ms" 6e+07)
set yrange [11.5:-0.5]; set ytics ('' -1)
set label "skipped" at 0,6 @value
set label "skipped" at 0,8 @value
set label "skipped" at 0,9 @value
set label "skipped" at 0,10 @value
set label "skipped" at 0,11 @value
set label "847 µs" at 8.4664e+05,0 @value
set label "8.51 ms" at 8.5117e+06,1 @value
set label "13.0 ms" at 1.2979e+07,2 @value
set label "34.2 ms" at 3.4156e+07,3 @value
set label "24.6 ms" at 2.4562e+07,4 @value
set label "22.9 ms" at 2.2895e+07,5 @value
set label "50.0 ms" at 5.0004e+07,7 @value
plot \
  data index 7 @bars lc rgb '#ee99aa', \
  data index 8 @bars lc rgb '#004488', \
  data index 9 @bars lc rgb '#d55e00', \
  data index 10 @bars lc rgb '#882255', \
  data index 11 @bars lc rgb '#999933', \
  data index 12 @bars lc rgb '#117733', \
  data index 13 @bars lc rgb '#004488'
@next_panel
@finish
