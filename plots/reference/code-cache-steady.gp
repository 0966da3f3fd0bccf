name = 'code-cache-steady'; width = 900; height = 257; sideways = 1
load 'style.gp'
set label "code-cache: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(509),Y(241) @x_label

eval panel(150, 83, 718, 120)
set label "every_function/1" at screen X(150),Y(70) @panel_title
set xrange [0:25305.2]; set xtics ("0" 0, "5 µs" 5000, "10 µs" 10000, "15 µs" 15000, "20 µs" 20000, "25 µs" 25000)
set yrange [4.5:-0.5]; set ytics ("jit" 0, "jit:code-cache=64k" 1, "jit:code-cache=16k" 2, "jit:code-cache=4k" 3, "jit-interp" 4)
set label "908 ns" at 1000.7,0 @value
set label "911 ns" at 1008.4,1 @value
set label "9.69 µs" at 10093,2 @value
set label "18.3 µs" at 19880,3 @value
set label "22.6 µs" at 23120,4 @value
plot \
  data index 0 @bars lc rgb '#d55e00', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#332288', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#44aa99', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#882255', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#ee99aa', data index 4 @intervals lc rgb '#1c2128'
@next_panel
@finish
