name = 'loops-jit-finding'; width = 900; height = 466; sideways = 1
load 'style.gp'
set logscale x
set label "loops, on jit" at screen X(16),Y(22) @heading
set label "size 1000, time per call" at screen X(16),Y(44) @subtitle
set label "jit-safepoint" at screen X(21),Y(71) @key pt 7 lc rgb '#997700'
set label "jit" at screen X(132),Y(71) @key pt 7 lc rgb '#d55e00'
set label "time per call" at screen X(484),Y(450) @x_label

eval panel(101, 92, 767, 320)
set xrange [8.61648:695.216]; set xtics ("10 ns" 10, "20 ns" 20, "50 ns" 50, "100 ns" 100, "200 ns" 200, "500 ns" 500)
set yrange [7.5:-0.5]; set ytics ("sum_long" 0, "sum_int" 1, "equals_long" 2, "equals_int" 3, "fill_long" 4, "fill_int" 5, "copy_long" 6, "copy_int" 7)
set label "260 ns" at 264.99,-0.19 @value
set label "15.6 ns" at 23.412,0.81 @value
set label "264 ns" at 267.43,1.81 @value
set label "127 ns" at 133.32,2.81 @value
set label "480 ns" at 495.17,3.81 @value
set label "18.4 ns" at 22.081,4.81 @value
set label "242 ns" at 246.68,5.81 @value
set label "21.2 ns" at 24.834,6.81 @value
set label "14.8 ns" at 20.675,0.19 @value
set label "14.7 ns" at 20.582,1.19 @value
set label "127 ns" at 129.58,2.19 @value
set label "125 ns" at 128.8,3.19 @value
set label "18.4 ns" at 22.095,4.19 @value
set label "18.2 ns" at 21.742,5.19 @value
set label "19.6 ns" at 21.903,6.19 @value
set label "19.7 ns" at 22.898,7.19 @value
plot \
  data index 0 @dots lc rgb '#997700' pt 7, data index 0 @intervals lc rgb '#997700', \
  data index 1 @dots lc rgb '#d55e00' pt 7, data index 1 @intervals lc rgb '#d55e00'
@next_panel
@finish
