name = 'loops-startup'; width = 900; height = 449; sideways = 1
load 'style.gp'
set label "loops: start-up" at screen X(16),Y(22) @heading
set label "For sum_int/100. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(495),Y(433) @x_label

eval panel(122, 83, 356, 312)
set label "launch to exit" at screen X(122),Y(70) @panel_title
set xrange [0:7.46617e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07, "60 ms" 6e+07)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(122),Y(95) @row_name
set label "pgo" at screen X(122),Y(119) @row_name
set label "aot-o3" at screen X(122),Y(143) @row_name
set label "aot-native" at screen X(122),Y(167) @row_name
set label "pgo-native" at screen X(122),Y(191) @row_name
set label "clang-pgo" at screen X(122),Y(215) @row_name
set label "jit-nospec" at screen X(122),Y(239) @row_name
set label "jit" at screen X(122),Y(263) @row_name
set label "jit-safepoint" at screen X(122),Y(287) @row_name
set label "hotspot" at screen X(122),Y(311) @row_name
set label "hotspot-c1" at screen X(122),Y(335) @row_name
set label "hotspot-interp" at screen X(122),Y(359) @row_name
set label "v8" at screen X(122),Y(383) @row_name
set label "628 µs" at 6.46e+05,0 @value
set label "631 µs" at 6.6296e+05,1 @value
set label "604 µs" at 6.3409e+05,2 @value
set label "607 µs" at 6.2674e+05,3 @value
set label "595 µs" at 6.0635e+05,4 @value
set label "662 µs" at 6.8756e+05,5 @value
set label "694 µs" at 7.1942e+05,6 @value
set label "709 µs" at 7.45e+05,7 @value
set label "827 µs" at 8.7669e+05,8 @value
set label "29.4 ms" at 3.4473e+07,9 @value
set label "28.1 ms" at 3.0894e+07,10 @value
set label "27.0 ms" at 2.9687e+07,11 @value
set label "57.8 ms" at 6.1659e+07,12 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#009e73', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#4a525d', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#56b4e9', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#0072b2', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#cc79a7', data index 5 @intervals lc rgb '#1c2128', \
  data index 6 @bars lc rgb '#e69f00', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#d55e00', data index 7 @intervals lc rgb '#1c2128', \
  data index 8 @bars lc rgb '#997700', data index 8 @intervals lc rgb '#1c2128', \
  data index 9 @bars lc rgb '#882255', data index 9 @intervals lc rgb '#1c2128', \
  data index 10 @bars lc rgb '#999933', data index 10 @intervals lc rgb '#1c2128', \
  data index 11 @bars lc rgb '#117733', data index 11 @intervals lc rgb '#1c2128', \
  data index 12 @bars lc rgb '#004488', data index 12 @intervals lc rgb '#1c2128'
@next_panel

eval panel(512, 83, 356, 312)
set label "launch to peak speed" at screen X(512),Y(70) @panel_title
set xrange [0:6.86004e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07, "60 ms" 6e+07)
set yrange [12.5:-0.5]; set ytics ('' -1)
set label "774 µs" at 7.7365e+05,0 @value
set label "8.68 ms" at 8.6831e+06,1 @value
set label "8.91 ms" at 8.914e+06,2 @value
set label "796 µs" at 7.9564e+05,3 @value
set label "707 µs" at 7.0694e+05,4 @value
set label "1.05 ms" at 1.0477e+06,5 @value
set label "14.8 ms" at 1.4849e+07,6 @value
set label "19.1 ms" at 1.9105e+07,7 @value
set label "11.9 ms" at 1.1885e+07,8 @value
set label "38.6 ms" at 3.8597e+07,9 @value
set label "31.3 ms" at 3.13e+07,10 @value
set label "24.2 ms" at 2.4169e+07,11 @value
set label "56.7 ms" at 5.6653e+07,12 @value
plot \
  data index 13 @bars lc rgb '#9ba3ad', \
  data index 14 @bars lc rgb '#009e73', \
  data index 15 @bars lc rgb '#4a525d', \
  data index 16 @bars lc rgb '#56b4e9', \
  data index 17 @bars lc rgb '#0072b2', \
  data index 18 @bars lc rgb '#cc79a7', \
  data index 19 @bars lc rgb '#e69f00', \
  data index 20 @bars lc rgb '#d55e00', \
  data index 21 @bars lc rgb '#997700', \
  data index 22 @bars lc rgb '#882255', \
  data index 23 @bars lc rgb '#999933', \
  data index 24 @bars lc rgb '#117733', \
  data index 25 @bars lc rgb '#004488'
@next_panel
@finish
