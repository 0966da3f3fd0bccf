name = 'field-or-local-startup'; width = 900; height = 305; sideways = 1
load 'style.gp'
set label "field-or-local: start-up" at screen X(16),Y(22) @heading
set label "For field/10000. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(495),Y(289) @x_label

eval panel(122, 83, 356, 168)
set label "launch to exit" at screen X(122),Y(70) @panel_title
set xrange [0:7.21631e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07, "60 ms" 6e+07)
set yrange [6.5:-0.5]; set ytics ('' -1)
set label "jit-interp" at screen X(122),Y(95) @row_name
set label "jit-quick" at screen X(122),Y(119) @row_name
set label "jit" at screen X(122),Y(143) @row_name
set label "hotspot" at screen X(122),Y(167) @row_name
set label "hotspot-c1" at screen X(122),Y(191) @row_name
set label "hotspot-interp" at screen X(122),Y(215) @row_name
set label "v8" at screen X(122),Y(239) @row_name
set label "823 µs" at 8.7874e+05,0 @value
set label "822 µs" at 8.486e+05,1 @value
set label "822 µs" at 8.5171e+05,2 @value
set label "28.0 ms" at 2.9183e+07,3 @value
set label "27.3 ms" at 2.8515e+07,4 @value
set label "25.7 ms" at 2.6606e+07,5 @value
set label "58.3 ms" at 5.9595e+07,6 @value
plot \
  data index 0 @bars lc rgb '#ee99aa', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#004488', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#d55e00', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#882255', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#999933', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#117733', data index 5 @intervals lc rgb '#1c2128', \
  data index 6 @bars lc rgb '#004488', data index 6 @intervals lc rgb '#1c2128'
@next_panel

eval panel(512, 83, 356, 168)
set label "launch to peak speed" at screen X(512),Y(70) @panel_title
set xrange [0:6.64581e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07, "60 ms" 6e+07)
set yrange [6.5:-0.5]; set ytics ('' -1)
set label "954 µs" at 9.5376e+05,0 @value
set label "7.43 ms" at 7.4273e+06,1 @value
set label "10.9 ms" at 1.0937e+07,2 @value
set label "32.0 ms" at 3.1984e+07,3 @value
set label "26.7 ms" at 2.6736e+07,4 @value
set label "25.1 ms" at 2.507e+07,5 @value
set label "54.9 ms" at 5.4884e+07,6 @value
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
