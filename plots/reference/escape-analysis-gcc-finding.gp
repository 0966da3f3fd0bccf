name = 'escape-analysis-gcc-finding'; width = 900; height = 266; sideways = 1
load 'style.gp'
set label "escape-analysis, on gcc" at screen X(16),Y(22) @heading
set label "size 1000, aot, time per call" at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "time per call" at screen X(498),Y(250) @x_label

eval panel(129, 92, 739, 120)
set xrange [0:13190.7]; set xtics ("0" 0, "2 µs" 2000, "4 µs" 4000, "6 µs" 6000, "8 µs" 8000, "10 µs" 10000, "12 µs" 12000)
set yrange [4.5:-0.5]; set ytics ("no_object" 0, "local" 1, "escaping" 2, "local_locked" 3, "escaping_locked" 4)
set label "907 ns" at 921.62,0 @value
set label "905 ns" at 925.45,1 @value
set label "4.53 µs" at 4718.3,2 @value
set label "11.4 µs" at 11739,3 @value
set label "10.9 µs" at 12084,4 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128'
@next_panel
@finish
