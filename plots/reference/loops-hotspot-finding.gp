name = 'loops-hotspot-finding'; width = 900; height = 338; sideways = 1
load 'style.gp'
set label "loops, on hotspot" at screen X(16),Y(22) @heading
set label "size 1000, hotspot, time per call" at screen X(16),Y(44) @subtitle
set label "hotspot" at screen X(21),Y(71) @key pt 5 lc rgb '#882255'
set label "time per call" at screen X(484),Y(322) @x_label

eval panel(101, 92, 767, 192)
set xrange [0:292.765]; set xtics ("0" 0, "50 ns" 50, "100 ns" 100, "150 ns" 150, "200 ns" 200, "250 ns" 250)
set yrange [7.5:-0.5]; set ytics ("sum_long" 0, "sum_int" 1, "equals_long" 2, "equals_int" 3, "fill_long" 4, "fill_int" 5, "copy_long" 6, "copy_int" 7)
set label "234 ns" at 237.7,0 @value
set label "222 ns" at 225.75,1 @value
set label "266 ns" at 269.1,2 @value
set label "150 ns" at 152.15,3 @value
set label "159 ns" at 163.04,4 @value
set label "19.7 ns" at 22.05,5 @value
set label "240 ns" at 246.38,6 @value
set label "21.4 ns" at 24.335,7 @value
plot \
  data index 0 @bars lc rgb '#882255', data index 0 @intervals lc rgb '#1c2128'
@next_panel
@finish
