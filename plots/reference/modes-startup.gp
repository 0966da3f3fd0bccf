name = 'modes-startup'; width = 900; height = 329; sideways = 1
load 'style.gp'
set label "modes: start-up" at screen X(16),Y(22) @heading
set label "For run/1. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(495),Y(313) @x_label

eval panel(122, 83, 356, 192)
set label "launch to exit" at screen X(122),Y(70) @panel_title
set xrange [0:7.88713e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07, "60 ms" 6e+07)
set yrange [7.5:-0.5]; set ytics ('' -1)
set label "jit-interp" at screen X(122),Y(95) @row_name
set label "jit-eager" at screen X(122),Y(119) @row_name
set label "jit" at screen X(122),Y(143) @row_name
set label "hotspot" at screen X(122),Y(167) @row_name
set label "hotspot-c1" at screen X(122),Y(191) @row_name
set label "hotspot-interp" at screen X(122),Y(215) @row_name
set label "hotspot-comp" at screen X(122),Y(239) @row_name
set label "v8" at screen X(122),Y(263) @row_name
set label "794 µs" at 8.2855e+05,0 @value
set label "12.2 ms" at 1.266e+07,1 @value
set label "756 µs" at 7.7653e+05,2 @value
set label "32.4 ms" at 3.6801e+07,3 @value
set label "31.4 ms" at 3.2676e+07,4 @value
set label "30.6 ms" at 3.5066e+07,5 @value
set label "37.7 ms" at 4.0152e+07,6 @value
set label "63.8 ms" at 6.5135e+07,7 @value
plot \
  data index 0 @bars lc rgb '#ee99aa', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#661100', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#d55e00', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#882255', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#999933', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#117733', data index 5 @intervals lc rgb '#1c2128', \
  data index 6 @bars lc rgb '#aa4499', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#004488', data index 7 @intervals lc rgb '#1c2128'
@next_panel

eval panel(512, 83, 356, 192)
set label "launch to peak speed" at screen X(512),Y(70) @panel_title
set xrange [0:7.28605e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07, "60 ms" 6e+07)
set yrange [7.5:-0.5]; set ytics ('' -1)
set label "925 µs" at 9.2472e+05,0 @value
set label "21.1 ms" at 2.1101e+07,1 @value
set label "24.1 ms" at 2.4082e+07,2 @value
set label "34.9 ms" at 3.4871e+07,3 @value
set label "30.1 ms" at 3.0059e+07,4 @value
set label "26.3 ms" at 2.6295e+07,5 @value
set label "33.4 ms" at 3.3439e+07,6 @value
set label "60.2 ms" at 6.0171e+07,7 @value
plot \
  data index 8 @bars lc rgb '#ee99aa', \
  data index 9 @bars lc rgb '#661100', \
  data index 10 @bars lc rgb '#d55e00', \
  data index 11 @bars lc rgb '#882255', \
  data index 12 @bars lc rgb '#999933', \
  data index 13 @bars lc rgb '#117733', \
  data index 14 @bars lc rgb '#aa4499', \
  data index 15 @bars lc rgb '#004488'
@next_panel
@finish
