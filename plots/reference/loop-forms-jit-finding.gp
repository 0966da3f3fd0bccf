name = 'loop-forms-jit-finding'; width = 900; height = 386; sideways = 1
load 'style.gp'
set label "loop-forms, on jit" at screen X(16),Y(22) @heading
set label "size 100000, time per call" at screen X(16),Y(44) @subtitle
set label "jit-safepoint" at screen X(21),Y(71) @key pt 5 lc rgb '#997700'
set label "jit" at screen X(132),Y(71) @key pt 5 lc rgb '#d55e00'
set label "time per call" at screen X(495),Y(370) @x_label

eval panel(122, 92, 746, 240)
set xrange [0:31755.5]; set xtics ("0" 0, "5 µs" 5000, "10 µs" 10000, "15 µs" 15000, "20 µs" 20000, "25 µs" 25000, "30 µs" 30000)
set yrange [5.5:-0.5]; set ytics ('' -1)
set label "step_one" at screen X(122),Y(112) @row_name
set label "step_two" at screen X(122),Y(152) @row_name
set label "long_index" at screen X(122),Y(192) @row_name
set label "pre_increment" at screen X(122),Y(232) @row_name
set label "post_increment" at screen X(122),Y(272) @row_name
set label "step_in_body" at screen X(122),Y(312) @row_name
set label "1.77 µs" at 1859,-0.19 @value
set label "4.01 µs" at 4662.1,0.81 @value
set label "26.1 µs" at 29116,1.81 @value
set label "1.79 µs" at 1892.7,2.81 @value
set label "1.86 µs" at 2292.8,3.81 @value
set label "1.88 µs" at 2126.1,4.81 @value
set label "1.76 µs" at 1819.1,0.19 @value
set label "4.26 µs" at 4647.3,1.19 @value
set label "1.77 µs" at 1868.2,2.19 @value
set label "1.75 µs" at 1858.1,3.19 @value
set label "1.77 µs" at 1847.2,4.19 @value
set label "1.76 µs" at 1824.6,5.19 @value
plot \
  data index 0 @bars lc rgb '#997700', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#d55e00', data index 1 @intervals lc rgb '#1c2128'
@next_panel
@finish
