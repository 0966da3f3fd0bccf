name = 'flags-or-profile-gcc-finding'; width = 900; height = 374; sideways = 1
load 'style.gp'
set label "flags-or-profile, on gcc" at screen X(16),Y(22) @heading
set label "size 1000, time per call" at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "pgo" at screen X(73),Y(71) @key pt 5 lc rgb '#009e73'
set label "pgo-flags" at screen X(125),Y(71) @key pt 5 lc rgb '#332288'
set label "time per call" at screen X(481),Y(358) @x_label

eval panel(94, 92, 774, 228)
set xrange [0:330.462]; set xtics ("0" 0, "50 ns" 50, "100 ns" 100, "150 ns" 150, "200 ns" 200, "250 ns" 250, "300 ns" 300)
set yrange [3.5:-0.5]; set ytics ('' -1)
set label "sum_int" at screen X(94),Y(120) @row_name
set label "equals_int" at screen X(94),Y(178) @row_name
set label "fill_int" at screen X(94),Y(234) @row_name
set label "copy_int" at screen X(94),Y(292) @row_name
set label "257 ns" at 265.64,-0.25333 @value
set label "271 ns" at 276.24,0.74667 @value
set label "263 ns" at 281.97,1.7467 @value
set label "265 ns" at 303.99,2.7467 @value
set label "90.1 ns" at 92.637,0 @value
set label "139 ns" at 141.31,1 @value
set label "93.1 ns" at 102.37,2 @value
set label "70.2 ns" at 71.455,3 @value
set label "78.5 ns" at 80.222,0.25333 @value
set label "134 ns" at 138.6,1.2533 @value
set label "31.3 ns" at 32.021,2.2533 @value
set label "36.5 ns" at 37.76,3.2533 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#009e73', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#332288', data index 2 @intervals lc rgb '#1c2128'
@next_panel
@finish
