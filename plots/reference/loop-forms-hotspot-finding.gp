name = 'loop-forms-hotspot-finding'; width = 900; height = 290; sideways = 1
load 'style.gp'
set label "loop-forms, on hotspot" at screen X(16),Y(22) @heading
set label "size 100000, hotspot, time per call" at screen X(16),Y(44) @subtitle
set label "hotspot" at screen X(21),Y(71) @key pt 5 lc rgb '#882255'
set label "time per call" at screen X(495),Y(274) @x_label

eval panel(122, 92, 746, 144)
set xrange [0:27870.6]; set xtics ("0" 0, "5 µs" 5000, "10 µs" 10000, "15 µs" 15000, "20 µs" 20000, "25 µs" 25000)
set yrange [5.5:-0.5]; set ytics ("step_one" 0, "step_two" 1, "long_index" 2, "pre_increment" 3, "post_increment" 4, "step_in_body" 5)
set label "23.6 µs" at 24453,0 @value
set label "24.2 µs" at 25554,1 @value
set label "23.6 µs" at 24452,2 @value
set label "23.7 µs" at 24812,3 @value
set label "23.9 µs" at 24942,4 @value
set label "23.8 µs" at 24731,5 @value
plot \
  data index 0 @bars lc rgb '#882255', data index 0 @intervals lc rgb '#1c2128'
@next_panel
@finish
