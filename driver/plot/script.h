/* Turns a Plot into a data file and a gnuplot script. The script only says what goes where; how it
 * looks is in share/gnuplot/style.gp, which it loads. */
#pragma once

#include "driver/plot/colours.h"
#include "driver/plot/plot.h"

/* Appends the text of NAME.gp to `script` and that of NAME.dat to `data`. */
void script_write(const Plot *plot, const char *name, Palette *palette, GString *script,
                  GString *data);
