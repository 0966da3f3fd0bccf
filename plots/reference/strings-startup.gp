name = 'strings-startup'; width = 900; height = 425; sideways = 1
load 'style.gp'
set label "strings: start-up" at screen X(16),Y(22) @heading
set label "For concat/100. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(495),Y(409) @x_label

eval panel(122, 83, 356, 288)
set label "launch to exit" at screen X(122),Y(70) @panel_title
set xrange [0:9.16633e+07]; set xtics ("0" 0, "50 ms" 5e+07)
set yrange [11.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(122),Y(95) @row_name
set label "pgo" at screen X(122),Y(119) @row_name
set label "aot-o3" at screen X(122),Y(143) @row_name
set label "aot-native" at screen X(122),Y(167) @row_name
set label "pgo-native" at screen X(122),Y(191) @row_name
set label "clang-pgo" at screen X(122),Y(215) @row_name
set label "jit-nospec" at screen X(122),Y(239) @row_name
set label "jit" at screen X(122),Y(263) @row_name
set label "hotspot" at screen X(122),Y(287) @row_name
set label "hotspot-c1" at screen X(122),Y(311) @row_name
set label "hotspot-interp" at screen X(122),Y(335) @row_name
set label "v8" at screen X(122),Y(359) @row_name
set label "614 µs" at 6.3649e+05,0 @value
set label "614 µs" at 6.34e+05,1 @value
set label "626 µs" at 6.3827e+05,2 @value
set label "631 µs" at 6.6252e+05,3 @value
set label "610 µs" at 6.2936e+05,4 @value
set label "688 µs" at 7.1827e+05,5 @value
set label "723 µs" at 7.3549e+05,6 @value
set label "712 µs" at 7.334e+05,7 @value
set label "48.7 ms" at 7.5699e+07,8 @value
set label "40.7 ms" at 4.6217e+07,9 @value
set label "42.3 ms" at 4.6097e+07,10 @value
set label "56.8 ms" at 5.981e+07,11 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#009e73', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#4a525d', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#56b4e9', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#0072b2', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#cc79a7', data index 5 @intervals lc rgb '#1c2128', \
  data index 6 @bars lc rgb '#e69f00', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#d55e00', data index 7 @intervals lc rgb '#1c2128', \
  data index 8 @bars lc rgb '#882255', data index 8 @intervals lc rgb '#1c2128', \
  data index 9 @bars lc rgb '#999933', data index 9 @intervals lc rgb '#1c2128', \
  data index 10 @bars lc rgb '#117733', data index 10 @intervals lc rgb '#1c2128', \
  data index 11 @bars lc rgb '#004488', data index 11 @intervals lc rgb '#1c2128'
@next_panel

eval panel(512, 83, 356, 288)
set label "launch to peak speed" at screen X(512),Y(70) @panel_title
set xrange [0:9.55798e+07]; set xtics ("0" 0, "50 ms" 5e+07)
set yrange [11.5:-0.5]; set ytics ('' -1)
set label "673 µs" at 6.7265e+05,0 @value
set label "699 µs" at 6.9897e+05,1 @value
set label "706 µs" at 7.0607e+05,2 @value
set label "705 µs" at 7.0474e+05,3 @value
set label "680 µs" at 6.8012e+05,4 @value
set label "760 µs" at 7.6009e+05,5 @value
set label "18.9 ms" at 1.8881e+07,6 @value
set label "19.7 ms" at 1.9714e+07,7 @value
set label "78.9 ms" at 7.8934e+07,8 @value
set label "53.9 ms" at 5.3915e+07,9 @value
set label "39.1 ms" at 3.9129e+07,10 @value
set label "60.1 ms" at 6.0118e+07,11 @value
plot \
  data index 12 @bars lc rgb '#9ba3ad', \
  data index 13 @bars lc rgb '#009e73', \
  data index 14 @bars lc rgb '#4a525d', \
  data index 15 @bars lc rgb '#56b4e9', \
  data index 16 @bars lc rgb '#0072b2', \
  data index 17 @bars lc rgb '#cc79a7', \
  data index 18 @bars lc rgb '#e69f00', \
  data index 19 @bars lc rgb '#d55e00', \
  data index 20 @bars lc rgb '#882255', \
  data index 21 @bars lc rgb '#999933', \
  data index 22 @bars lc rgb '#117733', \
  data index 23 @bars lc rgb '#004488'
@next_panel
@finish
