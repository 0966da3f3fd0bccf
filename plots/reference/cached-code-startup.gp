name = 'cached-code-startup'; width = 900; height = 209; sideways = 1
load 'style.gp'
set label "cached-code: start-up" at screen X(16),Y(22) @heading
set label "For multiply/16. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(481),Y(193) @x_label

eval panel(94, 83, 370, 72)
set label "launch to exit" at screen X(94),Y(70) @panel_title
set xrange [0:920961]; set xtics ("0" 0, "500 µs" 500000)
set yrange [2.5:-0.5]; set ytics ("aot" 0, "jit" 1, "jit-cached" 2)
set label "556 µs" at 5.6757e+05,0 @value
set label "681 µs" at 6.9902e+05,1 @value
set label "723 µs" at 7.6664e+05,2 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#d55e00', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#ddcc77', data index 2 @intervals lc rgb '#1c2128'
@next_panel

eval panel(498, 83, 370, 72)
set label "launch to peak speed" at screen X(498),Y(70) @panel_title
set xrange [0:1.94522e+07]; set xtics ("0" 0, "5 ms" 5e+06, "10 ms" 1e+07, "15 ms" 1.5e+07)
set yrange [2.5:-0.5]; set ytics ('' -1)
set label "638 µs" at 6.3822e+05,0 @value
set label "16.2 ms" at 1.6193e+07,1 @value
set label "4.01 ms" at 4.0075e+06,2 @value
plot \
  data index 3 @bars lc rgb '#9ba3ad', \
  data index 4 @bars lc rgb '#d55e00', \
  data index 5 @bars lc rgb '#ddcc77'
@next_panel
@finish
