name = 'escape-analysis-jit-finding'; width = 900; height = 266; sideways = 1
load 'style.gp'
set label "escape-analysis, on jit" at screen X(16),Y(22) @heading
set label "size 1000, jit, time per call" at screen X(16),Y(44) @subtitle
set label "jit" at screen X(21),Y(71) @key pt 5 lc rgb '#d55e00'
set label "time per call" at screen X(498),Y(250) @x_label

eval panel(129, 92, 739, 120)
set xrange [0:19368]; set xtics ("0" 0, "5 µs" 5000, "10 µs" 10000, "15 µs" 15000)
set yrange [4.5:-0.5]; set ytics ("no_object" 0, "local" 1, "escaping" 2, "local_locked" 3, "escaping_locked" 4)
set label "914 ns" at 931.07,0 @value
set label "903 ns" at 926.75,1 @value
set label "4.44 µs" at 4558,2 @value
set label "914 ns" at 956.01,3 @value
set label "17.4 µs" at 17743,4 @value
plot \
  data index 0 @bars lc rgb '#d55e00', data index 0 @intervals lc rgb '#1c2128'
@next_panel
@finish
