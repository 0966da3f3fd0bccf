name = 'thresholds-startup'; width = 900; height = 257; sideways = 1
load 'style.gp'
set label "thresholds: start-up" at screen X(16),Y(22) @heading
set label "For multiply/16. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(537),Y(241) @x_label

eval panel(206, 83, 314, 120)
set label "launch to exit" at screen X(206),Y(70) @panel_title
set xrange [0:3.799e+06]; set xtics ("0" 0, "2 ms" 2e+06)
set yrange [4.5:-0.5]; set ytics ("jit:opt-threshold=1000" 0, "jit:opt-threshold=10000" 1, "jit:opt-threshold=100000" 2, "jit:opt-threshold=1000000" 3, "jit:opt-threshold=10000000" 4)
set label "3.00 ms" at 3.0489e+06,0 @value
set label "678 µs" at 6.9381e+05,1 @value
set label "671 µs" at 6.9909e+05,2 @value
set label "678 µs" at 7.0215e+05,3 @value
set label "681 µs" at 6.9398e+05,4 @value
plot \
  data index 0 @bars lc rgb '#332288', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#44aa99', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#882255', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#999933', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#aa4499', data index 4 @intervals lc rgb '#1c2128'
@next_panel

eval panel(554, 83, 314, 120)
set label "launch to peak speed" at screen X(554),Y(70) @panel_title
set xrange [0:1.29583e+08]; set xtics ("0" 0, "50 ms" 5e+07, "100 ms" 1e+08)
set yrange [4.5:-0.5]; set ytics ('' -1)
set label "21.0 ms" at 2.0971e+07,0 @value
set label "20.3 ms" at 2.0255e+07,1 @value
set label "21.4 ms" at 2.1408e+07,2 @value
set label "29.3 ms" at 2.9277e+07,3 @value
set label "104 ms" at 1.04e+08,4 @value
plot \
  data index 5 @bars lc rgb '#332288', \
  data index 6 @bars lc rgb '#44aa99', \
  data index 7 @bars lc rgb '#882255', \
  data index 8 @bars lc rgb '#999933', \
  data index 9 @bars lc rgb '#aa4499'
@next_panel
@finish
