name = 'compressed-references-steady'; width = 900; height = 261; sideways = 1
load 'style.gp'
set label "compressed-references: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(456),Y(245) @x_label

eval panel(45, 83, 252, 34)
set label "pointers/1024" at screen X(45),Y(70) @panel_title
set xrange [0:1377.1]; set xtics ("0" 0, "500 ns" 500, "1 µs" 1000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(45),Y(92) @row_name
set label "jit" at screen X(45),Y(108) @row_name
set label "1.02 µs" at 1029.8,0 @value
set label "1.03 µs" at 1037.8,1 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#d55e00', data index 1 @intervals lc rgb '#1c2128'
@next_panel

eval panel(331, 83, 252, 34)
set label "pointers/65536" at screen X(331),Y(70) @panel_title
set xrange [0:972322]; set xtics ("0" 0, "500 µs" 500000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "709 µs" at 7.3278e+05,0 @value
set label "693 µs" at 7.0413e+05,1 @value
plot \
  data index 2 @bars lc rgb '#9ba3ad', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#d55e00', data index 3 @intervals lc rgb '#1c2128'
@next_panel

eval panel(616, 83, 252, 34)
set label "pointers/524288" at screen X(616),Y(70) @panel_title
set xrange [0:9.26302e+07]; set xtics ("0" 0, "50 ms" 5e+07)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "53.6 ms" at 6.981e+07,0 @value
set label "52.4 ms" at 6.5908e+07,1 @value
plot \
  data index 4 @bars lc rgb '#9ba3ad', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#d55e00', data index 5 @intervals lc rgb '#1c2128'
@next_panel

eval panel(45, 173, 252, 34)
set label "offsets/1024" at screen X(45),Y(160) @panel_title
set xrange [0:1716.81]; set xtics ("0" 0, "1 µs" 1000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(45),Y(182) @row_name
set label "jit" at screen X(45),Y(198) @row_name
set label "1.28 µs" at 1293.9,0 @value
set label "1.28 µs" at 1288.1,1 @value
plot \
  data index 6 @bars lc rgb '#9ba3ad', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#d55e00', data index 7 @intervals lc rgb '#1c2128'
@next_panel

eval panel(331, 173, 252, 34)
set label "offsets/65536" at screen X(331),Y(160) @panel_title
set xrange [0:565124]; set xtics ("0" 0, "200 µs" 200000, "400 µs" 400000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "400 µs" at 4.158e+05,0 @value
set label "402 µs" at 4.259e+05,1 @value
plot \
  data index 8 @bars lc rgb '#9ba3ad', data index 8 @intervals lc rgb '#1c2128', \
  data index 9 @bars lc rgb '#d55e00', data index 9 @intervals lc rgb '#1c2128'
@next_panel

eval panel(616, 173, 252, 34)
set label "offsets/524288" at screen X(616),Y(160) @panel_title
set xrange [0:3.33199e+07]; set xtics ("0" 0, "20 ms" 2e+07)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "11.6 ms" at 2.3243e+07,0 @raised_value
set label "12.6 ms" at 2.5111e+07,1 @raised_value
plot \
  data index 10 @bars lc rgb '#9ba3ad', data index 10 @intervals lc rgb '#1c2128', \
  data index 11 @bars lc rgb '#d55e00', data index 11 @intervals lc rgb '#1c2128'
@next_panel
@finish
