name = 'code-cache-startup'; width = 900; height = 257; sideways = 1
load 'style.gp'
set label "code-cache: start-up" at screen X(16),Y(22) @heading
set label "For every_function/1. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(509),Y(241) @x_label

eval panel(150, 83, 342, 120)
set label "launch to exit" at screen X(150),Y(70) @panel_title
set xrange [0:958072]; set xtics ("0" 0, "500 µs" 500000)
set yrange [4.5:-0.5]; set ytics ('' -1)
set label "jit" at screen X(150),Y(95) @row_name
set label "jit:code-cache=64k" at screen X(150),Y(119) @row_name
set label "jit:code-cache=16k" at screen X(150),Y(143) @row_name
set label "jit:code-cache=4k" at screen X(150),Y(167) @row_name
set label "jit-interp" at screen X(150),Y(191) @row_name
set label "750 µs" at 7.7796e+05,0 @value
set label "746 µs" at 7.681e+05,1 @value
set label "742 µs" at 7.6385e+05,2 @value
set label "757 µs" at 7.8439e+05,3 @value
set label "729 µs" at 7.4536e+05,4 @value
plot \
  data index 0 @bars lc rgb '#d55e00', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#332288', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#44aa99', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#882255', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#ee99aa', data index 4 @intervals lc rgb '#1c2128'
@next_panel

eval panel(526, 83, 342, 120)
set label "launch to peak speed" at screen X(526),Y(70) @panel_title
set xrange [0:5.31687e+08]; set xtics ("0" 0, "200 ms" 2e+08, "400 ms" 4e+08)
set yrange [4.5:-0.5]; set ytics ('' -1)
set label "435 ms" at 4.353e+08,0 @value
set label "428 ms" at 4.2759e+08,1 @value
set label "64.7 ms" at 6.4706e+07,2 @value
set label "34.9 ms" at 3.4873e+07,3 @value
set label "862 µs" at 8.6243e+05,4 @value
plot \
  data index 5 @bars lc rgb '#d55e00', \
  data index 6 @bars lc rgb '#332288', \
  data index 7 @bars lc rgb '#44aa99', \
  data index 8 @bars lc rgb '#882255', \
  data index 9 @bars lc rgb '#ee99aa'
@next_panel
@finish
