name = 'flags-or-profile-startup'; width = 900; height = 209; sideways = 1
load 'style.gp'
set label "flags-or-profile: start-up" at screen X(16),Y(22) @heading
set label "For sum_int/1000. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(478),Y(193) @x_label

eval panel(87, 83, 374, 72)
set label "launch to exit" at screen X(87),Y(70) @panel_title
set xrange [0:869045]; set xtics ("0" 0, "500 µs" 500000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(87),Y(95) @row_name
set label "pgo-flags" at screen X(87),Y(119) @row_name
set label "pgo" at screen X(87),Y(143) @row_name
set label "625 µs" at 6.7254e+05,0 @value
set label "646 µs" at 7.2479e+05,1 @value
set label "607 µs" at 6.2352e+05,2 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#332288', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#009e73', data index 2 @intervals lc rgb '#1c2128'
@next_panel

eval panel(494, 83, 374, 72)
set label "launch to peak speed" at screen X(494),Y(70) @panel_title
set xrange [0:908639]; set xtics ("0" 0, "500 µs" 500000)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "709 µs" at 7.0865e+05,0 @value
set label "691 µs" at 6.9071e+05,1 @value
set label "758 µs" at 7.5781e+05,2 @value
plot \
  data index 3 @bars lc rgb '#9ba3ad', \
  data index 4 @bars lc rgb '#332288', \
  data index 5 @bars lc rgb '#009e73'
@next_panel
@finish
