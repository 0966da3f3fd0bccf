name = 'code-cache-steady'; width = 900; height = 257; sideways = 1
load 'style.gp'
set label "code-cache: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(509),Y(241) @x_label

eval panel(150, 83, 718, 120)
set label "every_function/1" at screen X(150),Y(70) @panel_title
set xrange [0:24582.1]; set xtics ("0" 0, "5 µs" 5000, "10 µs" 10000, "15 µs" 15000, "20 µs" 20000)
set yrange [4.5:-0.5]; set ytics ('' -1)
set label "jit" at screen X(150),Y(95) @row_name
set label "jit:code-cache=64k" at screen X(150),Y(119) @row_name
set label "jit:code-cache=16k" at screen X(150),Y(143) @row_name
set label "jit:code-cache=4k" at screen X(150),Y(167) @row_name
set label "jit-interp" at screen X(150),Y(191) @row_name
set label "937 ns" at 954.84,0 @value
set label "938 ns" at 945.57,1 @value
set label "10.6 µs" at 11230,2 @value
set label "15.6 µs" at 16111,3 @value
set label "20.8 µs" at 22459,4 @value
plot \
  data index 0 @bars lc rgb '#d55e00', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#332288', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#44aa99', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#882255', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#ee99aa', data index 4 @intervals lc rgb '#1c2128'
@next_panel
@finish
