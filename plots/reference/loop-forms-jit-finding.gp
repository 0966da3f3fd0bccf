name = 'loop-forms-jit-finding'; width = 900; height = 386; sideways = 1
load 'style.gp'
set label "loop-forms, on jit" at screen X(16),Y(22) @heading
set label "size 100000, time per call" at screen X(16),Y(44) @subtitle
set label "jit-safepoint" at screen X(21),Y(71) @key pt 5 lc rgb '#997700'
set label "jit" at screen X(132),Y(71) @key pt 5 lc rgb '#d55e00'
set label "time per call" at screen X(495),Y(370) @x_label

eval panel(122, 92, 746, 240)
set xrange [0:26695.2]; set xtics ("0" 0, "5 µs" 5000, "10 µs" 10000, "15 µs" 15000, "20 µs" 20000, "25 µs" 25000)
set yrange [5.5:-0.5]; set ytics ("step_one" 0, "step_two" 1, "long_index" 2, "pre_increment" 3, "post_increment" 4, "step_in_body" 5)
set label "1.66 µs" at 1731.8,-0.19 @value
set label "6.08 µs" at 6373,0.81 @value
set label "23.5 µs" at 24477,1.81 @value
set label "1.66 µs" at 1722.2,2.81 @value
set label "1.66 µs" at 1712.8,3.81 @value
set label "1.65 µs" at 1722.5,4.81 @value
set label "1.67 µs" at 1741.3,0.19 @value
set label "5.79 µs" at 6650.2,1.19 @value
set label "1.67 µs" at 1717.1,2.19 @value
set label "1.65 µs" at 1728,3.19 @value
set label "1.67 µs" at 1745.2,4.19 @value
set label "1.65 µs" at 1729.5,5.19 @value
plot \
  data index 0 @bars lc rgb '#997700', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#d55e00', data index 1 @intervals lc rgb '#1c2128'
@next_panel
@finish
