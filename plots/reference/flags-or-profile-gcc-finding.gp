name = 'flags-or-profile-gcc-finding'; width = 900; height = 374; sideways = 1
load 'style.gp'
set label "flags-or-profile, on gcc" at screen X(16),Y(22) @heading
set label "size 1000, time per call" at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "pgo" at screen X(73),Y(71) @key pt 5 lc rgb '#009e73'
set label "pgo-flags" at screen X(125),Y(71) @key pt 5 lc rgb '#332288'
set label "time per call" at screen X(481),Y(358) @x_label

eval panel(94, 92, 774, 228)
set xrange [0:285.046]; set xtics ("0" 0, "50 ns" 50, "100 ns" 100, "150 ns" 150, "200 ns" 200, "250 ns" 250)
set yrange [3.5:-0.5]; set ytics ("sum_int" 0, "equals_int" 1, "fill_int" 2, "copy_int" 3)
set label "243 ns" at 244.5,-0.25333 @value
set label "259 ns" at 262.21,0.74667 @value
set label "241 ns" at 243.34,1.7467 @value
set label "241 ns" at 243.62,2.7467 @value
set label "84.3 ns" at 85.686,0 @value
set label "133 ns" at 137.22,1 @value
set label "85.3 ns" at 87.126,2 @value
set label "67.0 ns" at 67.569,3 @value
set label "74.3 ns" at 75.021,0.25333 @value
set label "127 ns" at 127.61,1.2533 @value
set label "29.3 ns" at 29.845,2.2533 @value
set label "34.0 ns" at 34.892,3.2533 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#009e73', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#332288', data index 2 @intervals lc rgb '#1c2128'
@next_panel
@finish
