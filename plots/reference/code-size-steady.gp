name = 'code-size-steady'; width = 900; height = 261; sideways = 1
load 'style.gp'
set label "code-size: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(456),Y(245) @x_label

eval panel(45, 83, 394, 34)
set label "first_function/10" at screen X(45),Y(70) @panel_title
set xrange [0:11.3283]; set xtics ("0" 0, "5 ns" 5, "10 ns" 10)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(45),Y(92) @row_name
set label "jit" at screen X(45),Y(108) @row_name
set label "9.44 ns" at 9.5479,0 @value
set label "2.16 ns" at 2.4706,1 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#d55e00', data index 1 @intervals lc rgb '#1c2128'
@next_panel

eval panel(474, 83, 394, 34)
set label "first_function/100" at screen X(474),Y(70) @panel_title
set xrange [0:11.3845]; set xtics ("0" 0, "5 ns" 5, "10 ns" 10)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "9.38 ns" at 9.5953,0 @value
set label "2.06 ns" at 2.604,1 @value
plot \
  data index 2 @bars lc rgb '#9ba3ad', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#d55e00', data index 3 @intervals lc rgb '#1c2128'
@next_panel

eval panel(45, 173, 394, 34)
set label "first_function/1000" at screen X(45),Y(160) @panel_title
set xrange [0:11.8612]; set xtics ("0" 0, "5 ns" 5, "10 ns" 10)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "aot" at screen X(45),Y(182) @row_name
set label "jit" at screen X(45),Y(198) @row_name
set label "9.69 ns" at 9.9971,0 @value
set label "2.46 ns" at 2.6485,1 @value
plot \
  data index 4 @bars lc rgb '#9ba3ad', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#d55e00', data index 5 @intervals lc rgb '#1c2128'
@next_panel

eval panel(474, 173, 394, 34)
set label "first_function/3000" at screen X(474),Y(160) @panel_title
set xrange [0:11.3444]; set xtics ("0" 0, "5 ns" 5, "10 ns" 10)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "9.49 ns" at 9.5615,0 @value
set label "2.11 ns" at 2.4052,1 @value
plot \
  data index 6 @bars lc rgb '#9ba3ad', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#d55e00', data index 7 @intervals lc rgb '#1c2128'
@next_panel
@finish
