name = 'lukewarm-jit-finding'; width = 900; height = 167; sideways = 1
load 'style.gp'
set label "lukewarm, on jit" at screen X(16),Y(22) @heading
set label "run, size 1000, compiles" at screen X(16),Y(44) @subtitle
set label "compiles" at screen X(484),Y(151) @x_label

eval panel(101, 65, 767, 48)
set xrange [0:1.08794]; set xtics ("0" 0, "0.2" 0.2, "0.4" 0.4, "0.6" 0.6, "0.8" 0.8, "1" 1)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "jit" at screen X(101),Y(77) @row_name
set label "jit:decay=0" at screen X(101),Y(101) @row_name
set label "0" at 0,0 @value
set label "1" at 1,1 @value
plot \
  data index 0 @bars lc rgb '#d55e00', \
  data index 1 @bars lc rgb '#332288'
@next_panel
@finish
