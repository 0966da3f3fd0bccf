name = 'field-or-local-jit-finding'; width = 900; height = 260; sideways = 1
load 'style.gp'
set logscale x
set label "field-or-local, on jit" at screen X(16),Y(22) @heading
set label "size 10000, time per call" at screen X(16),Y(44) @subtitle
set label "jit-interp" at screen X(21),Y(71) @key pt 7 lc rgb '#ee99aa'
set label "jit-quick" at screen X(114),Y(71) @key pt 5 lc rgb '#004488'
set label "jit" at screen X(202),Y(71) @key pt 7 lc rgb '#d55e00'
set label "time per call" at screen X(464),Y(244) @x_label

eval panel(59, 92, 809, 114)
set xrange [68.5294:75695.7]; set xtics ("100 ns" 100, "200 ns" 200, "500 ns" 500, "1 µs" 1000, "2 µs" 2000, "5 µs" 5000, "10 µs" 10000, "20 µs" 20000, "50 µs" 50000)
set yrange [1.5:-0.5]; set ytics ("field" 0, "local" 1)
set label "44.7 µs" at 45304,-0.25333 @value
set label "30.2 µs" at 30643,0.74667 @value
set label "2.32 µs" at 2389,0 @value
set label "2.35 µs" at 2386,1 @value
set label "131 ns" at 182.85,0.25333 @value
set label "131 ns" at 182.58,1.2533 @value
plot \
  data index 0 @dots lc rgb '#ee99aa' pt 7, data index 0 @intervals lc rgb '#ee99aa', \
  data index 1 @dots lc rgb '#004488' pt 5, data index 1 @intervals lc rgb '#004488', \
  data index 2 @dots lc rgb '#d55e00' pt 7, data index 2 @intervals lc rgb '#d55e00'
@next_panel
@finish
