name = 'loops-hotspot-finding'; width = 900; height = 338; sideways = 1
load 'style.gp'
set label "loops, on hotspot" at screen X(16),Y(22) @heading
set label "size 1000, hotspot, time per call" at screen X(16),Y(44) @subtitle
set label "hotspot" at screen X(21),Y(71) @key pt 5 lc rgb '#882255'
set label "time per call" at screen X(484),Y(322) @x_label

eval panel(101, 92, 767, 192)
set xrange [0:321.232]; set xtics ("0" 0, "50 ns" 50, "100 ns" 100, "150 ns" 150, "200 ns" 200, "250 ns" 250, "300 ns" 300)
set yrange [7.5:-0.5]; set ytics ('' -1)
set label "sum_long" at screen X(101),Y(104) @row_name
set label "sum_int" at screen X(101),Y(128) @row_name
set label "equals_long" at screen X(101),Y(152) @row_name
set label "equals_int" at screen X(101),Y(176) @row_name
set label "fill_long" at screen X(101),Y(200) @row_name
set label "fill_int" at screen X(101),Y(224) @row_name
set label "copy_long" at screen X(101),Y(248) @row_name
set label "copy_int" at screen X(101),Y(272) @row_name
set label "257 ns" at 261.25,0 @value
set label "240 ns" at 245.03,1 @value
set label "291 ns" at 295.27,2 @value
set label "165 ns" at 168.32,3 @value
set label "174 ns" at 176.11,4 @value
set label "21.4 ns" at 24.4,5 @value
set label "264 ns" at 267.08,6 @value
set label "22.1 ns" at 25.796,7 @value
plot \
  data index 0 @bars lc rgb '#882255', data index 0 @intervals lc rgb '#1c2128'
@next_panel
@finish
