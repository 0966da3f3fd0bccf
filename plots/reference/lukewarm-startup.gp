name = 'lukewarm-startup'; width = 900; height = 185; sideways = 1
load 'style.gp'
set label "lukewarm: start-up" at screen X(16),Y(22) @heading
set label "For run/1000. Left: set-up and one call, with its 95% interval. Right: until calls are within 10% of steady." at screen X(16),Y(44) @subtitle
set label "time from launch (shorter is faster)" at screen X(484),Y(169) @x_label

eval panel(101, 83, 366, 48)
set label "launch to exit" at screen X(101),Y(70) @panel_title
set xrange [0:2.21471e+06]; set xtics ("0" 0, "1 ms" 1e+06, "2 ms" 2e+06)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "jit" at screen X(101),Y(95) @row_name
set label "jit:decay=0" at screen X(101),Y(119) @row_name
set label "1.78 ms" at 1.795e+06,0 @value
set label "1.80 ms" at 1.8401e+06,1 @value
plot \
  data index 0 @bars lc rgb '#d55e00', data index 0 @intervals lc rgb '#1c2128', \
  data index 1 @bars lc rgb '#332288', data index 1 @intervals lc rgb '#1c2128'
@next_panel

eval panel(502, 83, 366, 48)
set label "launch to peak speed" at screen X(502),Y(70) @panel_title
set xrange [0:8.47679e+08]; set xtics ("0" 0, "500 ms" 5e+08)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "5.18 ms" at 5.1778e+06,0 @value
set label "704 ms" at 7.0428e+08,1 @value
plot \
  data index 2 @bars lc rgb '#d55e00', \
  data index 3 @bars lc rgb '#332288'
@next_panel
@finish
