name = 'alignment-steady'; width = 900; height = 261; sideways = 1
load 'style.gp'
set label "alignment: steady state" at screen X(16),Y(22) @heading
set label "Time of one call once warm, with its 95% interval. Each kernel/size has its own scale." at screen X(16),Y(44) @subtitle
set label "time per call (shorter is faster)" at screen X(481),Y(245) @x_label

eval panel(94, 83, 168, 34)
set label "aligned/2048" at screen X(94),Y(70) @panel_title
set xrange [0:116.075]; set xtics ("0" 0, "50 ns" 50, "100 ns" 100)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "aot-native" at screen X(94),Y(92) @row_name
set label "jit" at screen X(94),Y(108) @row_name
set label "72.6 ns" at 73.238,0 @value
set label "65.0 ns" at 65.857,1 @value
plot \
  data index 0 @bars lc rgb '#56b4e9', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#d55e00', data index 1 @intervals lc rgb '#1c2128'
@next_panel

eval panel(296, 83, 168, 34)
set label "aligned/32768" at screen X(296),Y(70) @panel_title
set xrange [0:2233.71]; set xtics ("0" 0, "1 µs" 1000, "2 µs" 2000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "1.37 µs" at 1380.9,0 @value
set label "1.38 µs" at 1409.4,1 @value
plot \
  data index 2 @bars lc rgb '#56b4e9', data index 2 @intervals lc rgb '#1c2128', \
  data index 3 @bars lc rgb '#d55e00', data index 3 @intervals lc rgb '#1c2128'
@next_panel

eval panel(498, 83, 168, 34)
set label "aligned/1048576" at screen X(498),Y(70) @panel_title
set xrange [0:140985]; set xtics ("0" 0, "50 µs" 50000, "100 µs" 100000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "87.3 µs" at 88124,0 @value
set label "87.9 µs" at 88955,1 @value
plot \
  data index 4 @bars lc rgb '#56b4e9', data index 4 @intervals lc rgb '#1c2128', \
  data index 5 @bars lc rgb '#d55e00', data index 5 @intervals lc rgb '#1c2128'
@next_panel

eval panel(700, 83, 168, 34)
set label "aligned/8388608" at screen X(700),Y(70) @panel_title
set xrange [0:3.75042e+06]; set xtics ("0" 0, "2 ms" 2e+06)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "2.23 ms" at 2.3663e+06,0 @value
set label "2.14 ms" at 2.2395e+06,1 @value
plot \
  data index 6 @bars lc rgb '#56b4e9', data index 6 @intervals lc rgb '#1c2128', \
  data index 7 @bars lc rgb '#d55e00', data index 7 @intervals lc rgb '#1c2128'
@next_panel

eval panel(94, 173, 168, 34)
set label "misaligned/2048" at screen X(94),Y(160) @panel_title
set xrange [0:163.503]; set xtics ("0" 0, "100 ns" 100)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "aot-native" at screen X(94),Y(182) @row_name
set label "jit" at screen X(94),Y(198) @row_name
set label "100 ns" at 103.16,0 @value
set label "99.4 ns" at 100.95,1 @value
plot \
  data index 8 @bars lc rgb '#56b4e9', data index 8 @intervals lc rgb '#1c2128', \
  data index 9 @bars lc rgb '#d55e00', data index 9 @intervals lc rgb '#1c2128'
@next_panel

eval panel(296, 173, 168, 34)
set label "misaligned/32768" at screen X(296),Y(160) @panel_title
set xrange [0:2900.34]; set xtics ("0" 0, "1 µs" 1000, "2 µs" 2000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "1.81 µs" at 1830,0 @value
set label "1.77 µs" at 1801.1,1 @value
plot \
  data index 10 @bars lc rgb '#56b4e9', data index 10 @intervals lc rgb '#1c2128', \
  data index 11 @bars lc rgb '#d55e00', data index 11 @intervals lc rgb '#1c2128'
@next_panel

eval panel(498, 173, 168, 34)
set label "misaligned/1048576" at screen X(498),Y(160) @panel_title
set xrange [0:157907]; set xtics ("0" 0, "100 µs" 100000)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "96.3 µs" at 99632,0 @value
set label "91.6 µs" at 92524,1 @value
plot \
  data index 12 @bars lc rgb '#56b4e9', data index 12 @intervals lc rgb '#1c2128', \
  data index 13 @bars lc rgb '#d55e00', data index 13 @intervals lc rgb '#1c2128'
@next_panel

eval panel(700, 173, 168, 34)
set label "misaligned/8388608" at screen X(700),Y(160) @panel_title
set xrange [0:4.11946e+06]; set xtics ("0" 0, "2 ms" 2e+06, "4 ms" 4e+06)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "2.35 ms" at 2.5992e+06,0 @value
set label "2.45 ms" at 2.5747e+06,1 @value
plot \
  data index 14 @bars lc rgb '#56b4e9', data index 14 @intervals lc rgb '#1c2128', \
  data index 15 @bars lc rgb '#d55e00', data index 15 @intervals lc rgb '#1c2128'
@next_panel
@finish
