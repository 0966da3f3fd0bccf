# How every plot looks. A plot's own script sets folder, name, width, height and sideways, then
# loads this.
#
#     gnuplot NAME.gp                       draws NAME.svg from NAME.dat
#     gnuplot -e "format='png'" NAME.gp     draws NAME.png
#     gnuplot phone/NAME.gp                 draws phone/NAME.svg

reset
set encoding utf8
if (!exists('format')) { format = 'svg' }
if (format eq 'png') {
    set terminal pngcairo size width,height noenhanced font 'Arial,13' fontscale 0.75 \
        background '#ffffff' rounded
    pointscale = 1.0
    bold = 'Arial:Bold'
} else {
    set terminal svg size width,height dynamic noenhanced font 'Arial,13' \
        background '#ffffff' rounded
    pointscale = 0.66
    bold = 'Arial Bold'
}
set output folder.name.'.'.format
data = name.'.dat'

# Pixels from the top left corner, as screen coordinates.
X(pixels) = real(pixels) / width
Y(pixels) = 1 - real(pixels) / height

ink = '#1c2128'
soft_ink = '#57606a'

unset key
set xrange [1:2]; set yrange [1:2] # for a plot without panels
set pointsize pointscale
set border (sideways ? 2 : 1) lc rgb '#afb8c1'
set tics scale 0 nomirror textcolor rgb soft_ink font ',12'
set style line 1 lc rgb '#e6e9ed' lw 1 dt solid
if (sideways) {
    set grid xtics noytics back ls 1
} else {
    set grid xtics ytics back ls 1
}

heading = "left font bold.',16' tc rgb ink"
subtitle = "left tc rgb soft_ink"
panel_title = "left font bold.',13' tc rgb ink"
x_label = "center tc rgb soft_ink"
y_label = "center rotate by 90 tc rgb soft_ink"
key = "left offset 0.9,-0.12 tc rgb ink point ps 1.3 * pointscale"
mark_key = "left offset 0.9,-0.12 tc rgb ink point ps 1.4 * pointscale lw 1.3 lc rgb ink"
small = "front font ',12' tc rgb ink "
value = small."left offset 0.8,0"
raised_value = small."left offset 0.8,0.45"
row_name = small."right offset -1.1,0"
column_name = "front font ',12' tc rgb soft_ink center offset 0,-1"
mean_value = "front center offset 0,1 font bold.',12' tc rgb ink"
bar_break = "front right offset -0.6,0 font bold.',16' tc rgb '#ffffff'"
rule = "nohead back lc rgb soft_ink lw 1 dt (8,12)"

# The columns are position, value, low and high, then a bar's start, end and thickness.
place = sideways ? "using 2:1 " : "using 1:2 "
curve = place."with lines lw 1.8"
dots = place."with points ps 1.1 * pointscale"
swarm = place."with points pt 7 ps 0.8 * pointscale"
means = place."with points ps 1.3 * pointscale lc rgb ink"
joined_dots = place."with linespoints lw 1.8 ps 1.1 * pointscale"
marks = place."with points ps 1.5 * pointscale lw 1.3 lc rgb ink"
bars = "using 6:1:5:6:($1-$7/2):($1+$7/2) with boxxyerror fs solid noborder"
intervals = (sideways ? "using 3:1:($4-$3):(0)" : "using 1:3:(0):($4-$3)")." with vectors nohead lw 1.5"
nothing = "1/0"

panel(left, top, w, h) = sprintf( \
    'set margins screen X(%d), screen X(%d), screen Y(%d), screen Y(%d)', \
    left, left + w, top + h, top)
next_panel = "unset label; unset arrow"
finish = "unset multiplot; unset output"

set multiplot
