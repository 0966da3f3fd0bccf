name = 'life-cycle-jit-finding'; width = 900; height = 170; sideways = 1
load 'style.gp'
set label "life-cycle, on jit" at screen X(16),Y(22) @heading
set label "multiply, size 16, jit" at screen X(16),Y(44) @subtitle
set label "starting the VM" at screen X(21),Y(71) @key pt 5 lc rgb '#332288'
set label "interpreting" at screen X(144),Y(71) @key pt 5 lc rgb '#44aa99'
set label "loading the compiler" at screen X(250),Y(71) @key pt 5 lc rgb '#882255'
set label "compiling" at screen X(403),Y(71) @key pt 5 lc rgb '#999933'
set label "compiled code" at screen X(490),Y(71) @key pt 5 lc rgb '#aa4499'
set label "exit" at screen X(602),Y(71) @key pt 5 lc rgb '#117733'
set label "time" at screen X(456),Y(154) @x_label

eval panel(45, 92, 823, 24)
set xrange [0:1.4027e+08]; set xtics ("0" 0, "20 ms" 2e+07, "40 ms" 4e+07, "60 ms" 6e+07, "80 ms" 8e+07, "100 ms" 1e+08, "120 ms" 1.2e+08, "140 ms" 1.4e+08)
set yrange [0.5:-0.5]; set ytics ('' -1)
set label "jit" at screen X(45),Y(104) @row_name
plot \
  data index 0 @bars lc rgb '#332288', \
  data index 1 @bars lc rgb '#44aa99', \
  data index 2 @bars lc rgb '#882255', \
  data index 3 @bars lc rgb '#999933', \
  data index 4 @bars lc rgb '#aa4499', \
  data index 5 @bars lc rgb '#117733'
@next_panel
@finish
