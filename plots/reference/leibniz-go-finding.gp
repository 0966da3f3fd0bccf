name = 'leibniz-go-finding'; width = 900; height = 226; sideways = 1
load 'style.gp'
set label "leibniz, on go" at screen X(16),Y(22) @heading
set label "size 1000000, time per call" at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "go" at screen X(73),Y(71) @key pt 5 lc rgb '#44aa99'
set label "time per call" at screen X(467),Y(210) @x_label

eval panel(66, 92, 802, 80)
set xrange [0:1.10731e+06]; set xtics ("0" 0, "200 µs" 200000, "400 µs" 400000, "600 µs" 600000, "800 µs" 800000, "1 ms" 1e+06)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "scalar" at screen X(66),Y(112) @row_name
set label "vector" at screen X(66),Y(152) @row_name
set label "1.00 ms" at 1.0217e+06,-0.19 @value
set label "739 µs" at 7.4635e+05,0.81 @value
set label "1.00 ms" at 1.014e+06,0.19 @value
set label "1.00 ms" at 1.0131e+06,1.19 @value
plot \
  data index 0 @bars lc rgb '#9ba3ad', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#44aa99', data index 1 @intervals lc rgb '#1c2128'
@next_panel
@finish
