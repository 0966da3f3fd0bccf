name = 'thresholds-startup'; width = 900; height = 257; sideways = 1
load 'style.gp'
set label "thresholds: start-up" at screen X(16),Y(22) @heading
set label "For multiply/16. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(537),Y(241) @x_label

eval panel(206, 83, 314, 120)
set label "launch to exit" at screen X(206),Y(70) @panel_title
set xrange [0:1.45261e+06]; set xtics ("0" 0, "500 µs" 500000, "1 ms" 1e+06)
set yrange [4.5:-0.5]; set ytics ('' -1)
set label "jit:opt-threshold=1000" at screen X(206),Y(95) @row_name
set label "jit:opt-threshold=10000" at screen X(206),Y(119) @row_name
set label "jit:opt-threshold=100000" at screen X(206),Y(143) @row_name
set label "jit:opt-threshold=1000000" at screen X(206),Y(167) @row_name
set label "jit:opt-threshold=10000000" at screen X(206),Y(191) @row_name
set label "1.11 ms" at 1.1658e+06,0 @value
set label "738 µs" at 7.6423e+05,1 @value
set label "748 µs" at 7.7507e+05,2 @value
set label "729 µs" at 7.4597e+05,3 @value
set label "746 µs" at 7.7158e+05,4 @value
plot \
  data index 0 @bars lc rgb '#332288', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#44aa99', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#882255', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#999933', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#aa4499', data index 4 @intervals lc rgb '#1c2128'
@next_panel

eval panel(554, 83, 314, 120)
set label "launch to peak speed" at screen X(554),Y(70) @panel_title
set xrange [0:1.10008e+08]; set xtics ("0" 0, "50 ms" 5e+07, "100 ms" 1e+08)
set yrange [4.5:-0.5]; set ytics ('' -1)
set label "22.4 ms" at 2.2422e+07,0 @value
set label "19.7 ms" at 1.9681e+07,1 @value
set label "22.7 ms" at 2.2721e+07,2 @value
set label "29.0 ms" at 2.9042e+07,3 @value
set label "88.3 ms" at 8.8287e+07,4 @value
plot \
  data index 5 @bars lc rgb '#332288', \
  data index 6 @bars lc rgb '#44aa99', \
  data index 7 @bars lc rgb '#882255', \
  data index 8 @bars lc rgb '#999933', \
  data index 9 @bars lc rgb '#aa4499'
@next_panel
@finish
