name = 'pgo-cost-jit_beside_gcc-finding'; width = 900; height = 294; sideways = 1
load 'style.gp'
set logscale x
set label "pgo-cost, on jit beside gcc" at screen X(16),Y(22) @heading
set label "multiply, size 16" at screen X(16),Y(44) @subtitle
set label "aot" at screen X(21),Y(71) @key pt 5 lc rgb '#9ba3ad'
set label "pgo" at screen X(73),Y(71) @key pt 13 lc rgb '#009e73'
set label "clang-pgo" at screen X(125),Y(71) @key pt 13 lc rgb '#cc79a7'
set label "jit" at screen X(212),Y(71) @key pt 7 lc rgb '#d55e00'
set label "time" at screen X(488),Y(278) @x_label

eval panel(108, 92, 760, 148)
set xrange [412448:6.6672e+08]; set xtics ("1 ms" 1e+06, "3 ms" 3e+06, "10 ms" 1e+07, "30 ms" 3e+07, "100 ms" 1e+08, "300 ms" 3e+08)
set yrange [1.5:-0.5]; set ytics ('' -1)
set label "build time" at screen X(108),Y(129) @row_name
set label "time to peak" at screen X(108),Y(203) @row_name
set label "85.2 ms" at 8.52e+07,-0.285 @value
set label "646 µs" at 7.0701e+05,0.715 @value
set label "217 ms" at 2.169e+08,-0.095 @value
set label "631 µs" at 6.9807e+05,0.905 @value
set label "375 ms" at 3.747e+08,0.095 @value
set label "682 µs" at 7.2966e+05,1.095 @value
set label "157 ms" at 1.568e+08,0.285 @value
set label "17.4 ms" at 1.7579e+07,1.285 @value
plot \
  data index 0 @dots lc rgb '#9ba3ad' pt 5, data index 0 @intervals lc rgb '#9ba3ad', \
  data index 1 @dots lc rgb '#009e73' pt 13, data index 1 @intervals lc rgb '#009e73', \
  data index 2 @dots lc rgb '#cc79a7' pt 13, data index 2 @intervals lc rgb '#cc79a7', \
  data index 3 @dots lc rgb '#d55e00' pt 7, data index 3 @intervals lc rgb '#d55e00'
@next_panel
@finish
