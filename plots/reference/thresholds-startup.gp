name = 'thresholds-startup'; width = 900; height = 257; sideways = 1
load 'style.gp'
set label "thresholds: start-up" at screen X(16),Y(22) @heading
set label "For multiply/16. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(537),Y(241) @x_label

eval panel(206, 83, 314, 120)
set label "launch to exit" at screen X(206),Y(70) @panel_title
set xrange [0:1.4924e+06]; set xtics ("0" 0, "500 µs" 500000, "1 ms" 1e+06)
set yrange [4.5:-0.5]; set ytics ('' -1)
set label "jit:opt-threshold=1000" at screen X(206),Y(95) @row_name
set label "jit:opt-threshold=10000" at screen X(206),Y(119) @row_name
set label "jit:opt-threshold=100000" at screen X(206),Y(143) @row_name
set label "jit:opt-threshold=1000000" at screen X(206),Y(167) @row_name
set label "jit:opt-threshold=10000000" at screen X(206),Y(191) @row_name
set label "1.14 ms" at 1.1977e+06,0 @value
set label "766 µs" at 7.9494e+05,1 @value
set label "756 µs" at 7.9125e+05,2 @value
set label "757 µs" at 7.8216e+05,3 @value
set label "763 µs" at 7.926e+05,4 @value
plot \
  data index 0 @bars lc rgb '#332288', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#44aa99', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#882255', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#999933', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#aa4499', data index 4 @intervals lc rgb '#1c2128'
@next_panel

eval panel(554, 83, 314, 120)
set label "launch to peak speed" at screen X(554),Y(70) @panel_title
set xrange [0:1.00117e+08]; set xtics ("0" 0, "50 ms" 5e+07, "100 ms" 1e+08)
set yrange [4.5:-0.5]; set ytics ('' -1)
set label "16.5 ms" at 1.6546e+07,0 @value
set label "17.5 ms" at 1.7527e+07,1 @value
set label "17.4 ms" at 1.7383e+07,2 @value
set label "23.2 ms" at 2.3163e+07,3 @value
set label "80.3 ms" at 8.0349e+07,4 @value
plot \
  data index 5 @bars lc rgb '#332288', \
  data index 6 @bars lc rgb '#44aa99', \
  data index 7 @bars lc rgb '#882255', \
  data index 8 @bars lc rgb '#999933', \
  data index 9 @bars lc rgb '#aa4499'
@next_panel
@finish
