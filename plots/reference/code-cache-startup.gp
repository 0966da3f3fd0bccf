name = 'code-cache-startup'; width = 900; height = 257; sideways = 1
load 'style.gp'
set label "code-cache: start-up" at screen X(16),Y(22) @heading
set label "For every_function/1. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(509),Y(241) @x_label

eval panel(150, 83, 342, 120)
set label "launch to exit" at screen X(150),Y(70) @panel_title
set xrange [0:963205]; set xtics ("0" 0, "500 µs" 500000)
set yrange [4.5:-0.5]; set ytics ("jit" 0, "jit:code-cache=64k" 1, "jit:code-cache=16k" 2, "jit:code-cache=4k" 3, "jit-interp" 4)
set label "729 µs" at 7.4982e+05,0 @value
set label "732 µs" at 7.5595e+05,1 @value
set label "746 µs" at 7.8859e+05,2 @value
set label "724 µs" at 7.4834e+05,3 @value
set label "711 µs" at 7.2608e+05,4 @value
plot \
  data index 0 @bars lc rgb '#d55e00', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#332288', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#44aa99', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#882255', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#ee99aa', data index 4 @intervals lc rgb '#1c2128'
@next_panel

eval panel(526, 83, 342, 120)
set label "launch to peak speed" at screen X(526),Y(70) @panel_title
set xrange [0:1.01737e+09]; set xtics ("0" 0, "500 ms" 5e+08, "1 s" 1e+09)
set yrange [4.5:-0.5]; set ytics ('' -1)
set label "775 ms" at 7.7516e+08,0 @value
set label "833 ms" at 8.3293e+08,1 @value
set label "171 ms" at 1.7097e+08,2 @value
set label "32.9 ms" at 3.2929e+07,3 @value
set label "1.05 ms" at 1.0474e+06,4 @value
plot \
  data index 5 @bars lc rgb '#d55e00', \
  data index 6 @bars lc rgb '#332288', \
  data index 7 @bars lc rgb '#44aa99', \
  data index 8 @bars lc rgb '#882255', \
  data index 9 @bars lc rgb '#ee99aa'
@next_panel
@finish
