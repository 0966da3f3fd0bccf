name = 'loops-jit-finding'; width = 900; height = 466; sideways = 1
load 'style.gp'
set label "loops, on jit" at screen X(16),Y(22) @heading
set label "size 1000, time per call" at screen X(16),Y(44) @subtitle
set label "jit-safepoint" at screen X(21),Y(71) @key pt 5 lc rgb '#997700'
set label "jit" at screen X(132),Y(71) @key pt 5 lc rgb '#d55e00'
set label "time per call" at screen X(484),Y(450) @x_label

eval panel(101, 92, 767, 320)
set xrange [0:303.64]; set xtics ("0" 0, "50 ns" 50, "100 ns" 100, "150 ns" 150, "200 ns" 200, "250 ns" 250, "300 ns" 300)
set yrange [7.5:-0.5]; set ytics ('' -1)
set label "sum_long" at screen X(101),Y(112) @row_name
set label "sum_int" at screen X(101),Y(152) @row_name
set label "equals_long" at screen X(101),Y(192) @row_name
set label "equals_int" at screen X(101),Y(232) @row_name
set label "fill_long" at screen X(101),Y(272) @row_name
set label "fill_int" at screen X(101),Y(312) @row_name
set label "copy_long" at screen X(101),Y(352) @row_name
set label "copy_int" at screen X(101),Y(392) @row_name
set label "266 ns" at 271.62,-0.19 @value
set label "17.2 ns" at 25.012,0.81 @value
set label "266 ns" at 271.35,1.81 @value
set label "126 ns" at 134.58,2.81 @value
set label "263 ns" at 277.92,3.81 @value
set label "19.6 ns" at 22.83,4.81 @value
set label "266 ns" at 279.1,5.81 @value
set label "23.1 ns" at 27.217,6.81 @value
set label "15.9 ns" at 22.251,0.19 @value
set label "16.0 ns" at 22.247,1.19 @value
set label "133 ns" at 145.41,2.19 @value
set label "128 ns" at 130.4,3.19 @value
set label "20.0 ns" at 23.955,4.19 @value
set label "20.0 ns" at 23.957,5.19 @value
set label "21.6 ns" at 24.466,6.19 @value
set label "21.8 ns" at 24.971,7.19 @value
plot \
  data index 0 @bars lc rgb '#997700', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#d55e00', data index 1 @intervals lc rgb '#1c2128'
@next_panel
@finish
