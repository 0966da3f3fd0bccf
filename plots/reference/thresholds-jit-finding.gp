name = 'thresholds-jit-finding'; width = 900; height = 239; sideways = 1
load 'style.gp'
set label "thresholds, on jit" at screen X(16),Y(22) @heading
set label "multiply, size 16, time to peak" at screen X(16),Y(44) @subtitle
set label "time to peak" at screen X(537),Y(223) @x_label

eval panel(206, 65, 662, 120)
set xrange [0:1.00671e+08]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07, "60 ms" 6e+07, "80 ms" 8e+07, "100 ms" 1e+08)
set yrange [4.5:-0.5]; set ytics ('' -1)
set label "jit:opt-threshold=1000" at screen X(206),Y(77) @row_name
set label "jit:opt-threshold=10000" at screen X(206),Y(101) @row_name
set label "jit:opt-threshold=100000" at screen X(206),Y(125) @row_name
set label "jit:opt-threshold=1000000" at screen X(206),Y(149) @row_name
set label "jit:opt-threshold=10000000" at screen X(206),Y(173) @row_name
set label "19.9 ms" at 2.4098e+07,0 @value
set label "20.5 ms" at 2.4358e+07,1 @value
set label "21.4 ms" at 2.5055e+07,2 @value
set label "27.1 ms" at 3.1063e+07,3 @value
set label "87.8 ms" at 9.1243e+07,4 @value
plot \
  data index 0 @bars lc rgb '#332288', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#44aa99', data index 1 @intervals lc rgb '#1c2128', \
  data index 2 @bars lc rgb '#882255', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#999933', data index 3 @intervals lc rgb '#1c2128', \
  data index 4 @bars lc rgb '#aa4499', data index 4 @intervals lc rgb '#1c2128'
@next_panel
@finish
