name = 'compressed-references-steady'; width = 900; height = 261; sideways = 1
load 'style.gp'
set label "compressed-references: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(456),Y(245) @x_label

eval panel(45, 83, 252, 34)
set label "pointers/1024" at screen X(45),Y(70) @panel_title
set xrange [0:1322.15]; set xtics ("0" 0, "500 ns" 500, "1 µs" 1000)
set yrange [1.5:-0.5]; set ytics ("aot" 0, "jit" 1)
set label "966 ns" at 979.58,0 @value
set label "976 ns" at 996.43,1 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#d55e00', data index 1 @intervals lc rgb '#1c2128'
@next_panel

eval panel(331, 83, 252, 34)
set label "pointers/65536" at screen X(331),Y(70) @panel_title
set xrange [0:847696]; set xtics ("0" 0, "500 µs" 500000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "613 µs" at 6.1804e+05,0 @value
set label "620 µs" at 6.3886e+05,1 @value
plot \
  data index 2 @bars lc rgb '#9ba3ad', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#d55e00', data index 3 @intervals lc rgb '#1c2128'
@next_panel

eval panel(616, 83, 252, 34)
set label "pointers/524288" at screen X(616),Y(70) @panel_title
set xrange [0:4.77785e+07]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "18.0 ms" at 3.6008e+07,0 @raised_value
set label "17.7 ms" at 3.5409e+07,1 @raised_value
plot \
  data index 4 @bars lc rgb '#9ba3ad', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#d55e00', data index 5 @intervals lc rgb '#1c2128'
@next_panel

eval panel(45, 173, 252, 34)
set label "offsets/1024" at screen X(45),Y(160) @panel_title
set xrange [0:1650.09]; set xtics ("0" 0, "1 µs" 1000)
set yrange [1.5:-0.5]; set ytics ("aot" 0, "jit" 1)
set label "1.22 µs" at 1243.6,0 @value
set label "1.21 µs" at 1234,1 @value
plot \
  data index 6 @bars lc rgb '#9ba3ad', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#d55e00', data index 7 @intervals lc rgb '#1c2128'
@next_panel

eval panel(331, 173, 252, 34)
set label "offsets/65536" at screen X(331),Y(160) @panel_title
set xrange [0:511673]; set xtics ("0" 0, "200 µs" 200000, "400 µs" 400000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "366 µs" at 3.8562e+05,0 @value
set label "366 µs" at 3.8116e+05,1 @value
plot \
  data index 8 @bars lc rgb '#9ba3ad', data index 8 @intervals lc rgb '#1c2128', \
  data index 9 @bars lc rgb '#d55e00', data index 9 @intervals lc rgb '#1c2128'
@next_panel

eval panel(616, 173, 252, 34)
set label "offsets/524288" at screen X(616),Y(160) @panel_title
set xrange [0:2.73205e+07]; set xtics ("0" 0, "10 ms" 1e+07, "20 ms" 2e+07)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "10.3 ms" at 2.059e+07,0 @raised_value
set label "9.18 ms" at 1.8363e+07,1 @raised_value
plot \
  data index 10 @bars lc rgb '#9ba3ad', data index 10 @intervals lc rgb '#1c2128', \
  data index 11 @bars lc rgb '#d55e00', data index 11 @intervals lc rgb '#1c2128'
@next_panel
@finish
