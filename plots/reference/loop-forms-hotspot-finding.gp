name = 'loop-forms-hotspot-finding'; width = 900; height = 290; sideways = 1
load 'style.gp'
set label "loop-forms, on hotspot" at screen X(16),Y(22) @heading
set label "size 100000, hotspot, time per call" at screen X(16),Y(44) @subtitle
set label "hotspot" at screen X(21),Y(71) @key pt 5 lc rgb '#882255'
set label "time per call" at screen X(495),Y(274) @x_label

eval panel(122, 92, 746, 144)
set xrange [0:27872.3]; set xtics ("0" 0, "5 µs" 5000, "10 µs" 10000, "15 µs" 15000, "20 µs" 20000, "25 µs" 25000)
set yrange [5.5:-0.5]; set ytics ('' -1)
set label "step_one" at screen X(122),Y(104) @row_name
set label "step_two" at screen X(122),Y(128) @row_name
set label "long_index" at screen X(122),Y(152) @row_name
set label "pre_increment" at screen X(122),Y(176) @row_name
set label "post_increment" at screen X(122),Y(200) @row_name
set label "step_in_body" at screen X(122),Y(224) @row_name
set label "24.9 µs" at 25076,0 @value
set label "25.0 µs" at 25238,1 @value
set label "25.0 µs" at 25216,2 @value
set label "25.0 µs" at 25369,3 @value
set label "25.1 µs" at 25556,4 @value
set label "25.0 µs" at 25406,5 @value
plot \
  data index 0 @bars lc rgb '#882255', data index 0 @intervals lc rgb '#1c2128'
@next_panel
@finish
