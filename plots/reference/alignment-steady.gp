name = 'alignment-steady'; width = 900; height = 261; sideways = 1
load 'style.gp'
set label "alignment: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(481),Y(245) @x_label

eval panel(94, 83, 168, 34)
set label "aligned/2048" at screen X(94),Y(70) @panel_title
set xrange [0:102.755]; set xtics ("0" 0, "50 ns" 50, "100 ns" 100)
set yrange [1.5:-0.5]; set ytics ("aot-native" 0, "jit" 1)
set label "64.6 ns" at 64.834,0 @value
set label "57.8 ns" at 58.525,1 @value
plot \
  data index 0 @bars lc rgb '#56b4e9', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#d55e00', data index 1 @intervals lc rgb '#1c2128'
@next_panel

eval panel(296, 83, 168, 34)
set label "aligned/32768" at screen X(296),Y(70) @panel_title
set xrange [0:2036.89]; set xtics ("0" 0, "1 µs" 1000, "2 µs" 2000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "1.26 µs" at 1263.7,0 @value
set label "1.28 µs" at 1285.2,1 @value
plot \
  data index 2 @bars lc rgb '#56b4e9', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#d55e00', data index 3 @intervals lc rgb '#1c2128'
@next_panel

eval panel(498, 83, 168, 34)
set label "aligned/1048576" at screen X(498),Y(70) @panel_title
set xrange [0:128259]; set xtics ("0" 0, "50 µs" 50000, "100 µs" 100000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "80.4 µs" at 80925,0 @value
set label "79.5 µs" at 80364,1 @value
plot \
  data index 4 @bars lc rgb '#56b4e9', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#d55e00', data index 5 @intervals lc rgb '#1c2128'
@next_panel

eval panel(700, 83, 168, 34)
set label "aligned/8388608" at screen X(700),Y(70) @panel_title
set xrange [0:2.94399e+06]; set xtics ("0" 0, "1 ms" 1e+06, "2 ms" 2e+06)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "1.73 ms" at 1.7593e+06,0 @value
set label "1.82 ms" at 1.8575e+06,1 @value
plot \
  data index 6 @bars lc rgb '#56b4e9', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#d55e00', data index 7 @intervals lc rgb '#1c2128'
@next_panel

eval panel(94, 173, 168, 34)
set label "misaligned/2048" at screen X(94),Y(160) @panel_title
set xrange [0:141.782]; set xtics ("0" 0, "50 ns" 50, "100 ns" 100)
set yrange [1.5:-0.5]; set ytics ("aot-native" 0, "jit" 1)
set label "87.1 ns" at 89.407,0 @value
set label "87.8 ns" at 89.458,1 @value
plot \
  data index 8 @bars lc rgb '#56b4e9', data index 8 @intervals lc rgb '#1c2128', \
  data index 9 @bars lc rgb '#d55e00', data index 9 @intervals lc rgb '#1c2128'
@next_panel

eval panel(296, 173, 168, 34)
set label "misaligned/32768" at screen X(296),Y(160) @panel_title
set xrange [0:2759.18]; set xtics ("0" 0, "1 µs" 1000, "2 µs" 2000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "1.67 µs" at 1684.7,0 @value
set label "1.72 µs" at 1740.9,1 @value
plot \
  data index 10 @bars lc rgb '#56b4e9', data index 10 @intervals lc rgb '#1c2128', \
  data index 11 @bars lc rgb '#d55e00', data index 11 @intervals lc rgb '#1c2128'
@next_panel

eval panel(498, 173, 168, 34)
set label "misaligned/1048576" at screen X(498),Y(160) @panel_title
set xrange [0:144637]; set xtics ("0" 0, "50 µs" 50000, "100 µs" 100000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "87.4 µs" at 91259,0 @value
set label "81.2 µs" at 86195,1 @value
plot \
  data index 12 @bars lc rgb '#56b4e9', data index 12 @intervals lc rgb '#1c2128', \
  data index 13 @bars lc rgb '#d55e00', data index 13 @intervals lc rgb '#1c2128'
@next_panel

eval panel(700, 173, 168, 34)
set label "misaligned/8388608" at screen X(700),Y(160) @panel_title
set xrange [0:3.39521e+06]; set xtics ("0" 0, "2 ms" 2e+06)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "2.06 ms" at 2.1105e+06,0 @value
set label "2.11 ms" at 2.1422e+06,1 @value
plot \
  data index 14 @bars lc rgb '#56b4e9', data index 14 @intervals lc rgb '#1c2128', \
  data index 15 @bars lc rgb '#d55e00', data index 15 @intervals lc rgb '#1c2128'
@next_panel
@finish
