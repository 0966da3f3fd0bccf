name = 'stale-profile-startup'; width = 900; height = 233; sideways = 1
load 'style.gp'
set label "stale-profile: start-up" at screen X(16),Y(22) @heading
set label "For run/4000. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(481),Y(217) @x_label

eval panel(94, 83, 370, 96)
set label "launch to exit" at screen X(94),Y(70) @panel_title
set xrange [0:929946]; set xtics ("0" 0, "500 µs" 500000)
set yrange [3.5:-0.5]; set ytics ('' -1)
set label "aot-native" at screen X(94),Y(95) @row_name
set label "pgo-native" at screen X(94),Y(119) @row_name
set label "clang-pgo" at screen X(94),Y(143) @row_name
set label "jit" at screen X(94),Y(167) @row_name
set label "618 µs" at 6.5552e+05,0 @value
set label "608 µs" at 6.1508e+05,1 @value
set label "672 µs" at 6.8612e+05,2 @value
set label "756 µs" at 7.7412e+05,3 @value
plot \
  data index 0 @bars lc rgb '#56b4e9', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#0072b2', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#cc79a7', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#d55e00', data index 3 @intervals lc rgb '#1c2128'
@next_panel

eval panel(498, 83, 370, 96)
set label "launch to peak speed" at screen X(498),Y(70) @panel_title
set xrange [0:1.59606e+07]; set xtics ("0" 0, "5 ms" 5e+06, "10 ms" 1e+07, "15 ms" 1.5e+07)
set yrange [3.5:-0.5]; set ytics ('' -1)
set label "672 µs" at 6.7183e+05,0 @value
set label "658 µs" at 6.5829e+05,1 @value
set label "727 µs" at 7.2702e+05,2 @value
set label "13.3 ms" at 1.3286e+07,3 @value
plot \
  data index 4 @bars lc rgb '#56b4e9', \
  data index 5 @bars lc rgb '#0072b2', \
  data index 6 @bars lc rgb '#cc79a7', \
  data index 7 @bars lc rgb '#d55e00'
@next_panel
@finish
