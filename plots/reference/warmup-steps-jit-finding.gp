name = 'warmup-steps-jit-finding'; width = 900; height = 194; sideways = 1
load 'style.gp'
set label "warmup-steps, on jit" at screen X(16),Y(22) @heading
set label "inner_sum, size 1000, jit" at screen X(16),Y(44) @subtitle
set label "jit" at screen X(21),Y(71) @key pt 5 lc rgb '#d55e00'
set label "count" at screen X(520),Y(178) @x_label

eval panel(171, 92, 697, 48)
set xrange [0:1.09764]; set xtics ("0" 0, "0.2" 0.2, "0.4" 0.4, "0.6" 0.6, "0.8" 0.8, "1" 1)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "steps in the warm-up" at screen X(171),Y(104) @row_name
set label "spikes in the warm-up" at screen X(171),Y(128) @row_name
set label "1" at 1,0 @value
set label "0" at 0,1 @value
plot \
  data index 0 @bars lc rgb '#d55e00'
@next_panel
@finish
