name = 'pgo-cost-startup'; width = 900; height = 233; sideways = 1
load 'style.gp'
set label "pgo-cost: start-up" at screen X(16),Y(22) @heading
set label "For multiply/16. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(478),Y(217) @x_label

eval panel(87, 83, 374, 96)
set label "launch to exit" at screen X(87),Y(70) @panel_title
set xrange [0:923161]; set xtics ("0" 0, "500 µs" 500000)
set yrange [3.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(87),Y(95) @row_name
set label "pgo" at screen X(87),Y(119) @row_name
set label "clang-pgo" at screen X(87),Y(143) @row_name
set label "jit" at screen X(87),Y(167) @row_name
set label "621 µs" at 6.4286e+05,0 @value
set label "636 µs" at 6.7338e+05,1 @value
set label "684 µs" at 7.0506e+05,2 @value
set label "751 µs" at 7.6992e+05,3 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#009e73', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#cc79a7', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#d55e00', data index 3 @intervals lc rgb '#1c2128'
@next_panel

eval panel(494, 83, 374, 96)
set label "launch to peak speed" at screen X(494),Y(70) @panel_title
set xrange [0:2.09088e+07]; set xtics ("0" 0, "10 ms" 1e+07, "20 ms" 2e+07)
set yrange [3.5:-0.5]; set ytics ('' -1)
set label "663 µs" at 6.6262e+05,0 @value
set label "641 µs" at 6.4057e+05,1 @value
set label "673 µs" at 6.7272e+05,2 @value
set label "17.4 ms" at 1.7438e+07,3 @value
plot \
  data index 4 @bars lc rgb '#9ba3ad', \
  data index 5 @bars lc rgb '#009e73', \
  data index 6 @bars lc rgb '#cc79a7', \
  data index 7 @bars lc rgb '#d55e00'
@next_panel
@finish
