name = 'escape-analysis-steady'; width = 900; height = 261; sideways = 1
load 'style.gp'
set label "escape-analysis: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(456),Y(245) @x_label

eval panel(45, 83, 252, 34)
set label "no_object/1000" at screen X(45),Y(70) @panel_title
set xrange [0:1235.43]; set xtics ("0" 0, "500 ns" 500, "1 µs" 1000)
set yrange [1.5:-0.5]; set ytics ("aot" 0, "jit" 1)
set label "907 ns" at 921.62,0 @value
set label "914 ns" at 931.07,1 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#d55e00', data index 1 @intervals lc rgb '#1c2128'
@next_panel

eval panel(331, 83, 252, 34)
set label "local/1000" at screen X(331),Y(70) @panel_title
set xrange [0:1229.69]; set xtics ("0" 0, "500 ns" 500, "1 µs" 1000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "905 ns" at 925.45,0 @value
set label "903 ns" at 926.75,1 @value
plot \
  data index 2 @bars lc rgb '#9ba3ad', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#d55e00', data index 3 @intervals lc rgb '#1c2128'
@next_panel

eval panel(616, 83, 252, 34)
set label "escaping/1000" at screen X(616),Y(70) @panel_title
set xrange [0:6260.63]; set xtics ("0" 0, "5 µs" 5000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "4.53 µs" at 4718.3,0 @value
set label "4.44 µs" at 4558,1 @value
plot \
  data index 4 @bars lc rgb '#9ba3ad', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#d55e00', data index 5 @intervals lc rgb '#1c2128'
@next_panel

eval panel(45, 173, 252, 34)
set label "local_locked/1000" at screen X(45),Y(160) @panel_title
set xrange [0:15576]; set xtics ("0" 0, "10 µs" 10000)
set yrange [1.5:-0.5]; set ytics ("aot" 0, "jit" 1)
set label "11.4 µs" at 11739,0 @value
set label "914 ns" at 956.01,1 @value
plot \
  data index 6 @bars lc rgb '#9ba3ad', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#d55e00', data index 7 @intervals lc rgb '#1c2128'
@next_panel

eval panel(331, 173, 252, 34)
set label "escaping_locked/1000" at screen X(331),Y(160) @panel_title
set xrange [0:23543.1]; set xtics ("0" 0, "10 µs" 10000, "20 µs" 20000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "10.9 µs" at 12084,0 @value
set label "17.4 µs" at 17743,1 @value
plot \
  data index 8 @bars lc rgb '#9ba3ad', data index 8 @intervals lc rgb '#1c2128', \
  data index 9 @bars lc rgb '#d55e00', data index 9 @intervals lc rgb '#1c2128'
@next_panel
@finish
