/* Turns a Plot into a gnuplot script for its data file (data.h). The script only says what goes
 * where; how it looks is in share/gnuplot/style.gp, which it loads. */
#pragma once

#include "driver/plot/colours.h"
#include "driver/plot/layout.h"

/* Appends a script that reads NAME.dat and draws FOLDERNAME.svg. `folder` is "" or ends in "/". */
void script_write(const Plot *plot, const Layout *layout, const char *folder, const char *name,
                  Palette *palette, GString *script);
