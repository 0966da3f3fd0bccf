name = 'warmup-steps-hotspot-finding'; width = 900; height = 194; sideways = 1
load 'style.gp'
set label "warmup-steps, on hotspot" at screen X(16),Y(22) @heading
set label "inner_sum, size 1000, hotspot" at screen X(16),Y(44) @subtitle
set label "hotspot" at screen X(21),Y(71) @key pt 5 lc rgb '#882255'
set label "count" at screen X(520),Y(178) @x_label

eval panel(171, 92, 697, 48)
set xrange [0:2.19528]; set xtics ("0" 0, "0.5" 0.5, "1" 1, "1.5" 1.5, "2" 2)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "steps in the warm-up" at screen X(171),Y(104) @row_name
set label "spikes in the warm-up" at screen X(171),Y(128) @row_name
set label "2" at 2,0 @value
set label "1" at 1,1 @value
plot \
  data index 0 @bars lc rgb '#882255'
@next_panel
@finish
