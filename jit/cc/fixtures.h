/* What a link's inputs hold that a reload must find unchanged, and that bitcode does not show: the
 * fields of structs, and the code of other compilers. They are listed as lines of text. */
#pragma once

#include "jit/cc/command.h"

typedef struct FixtureLine {
    const char *name;
    uint64_t file; /* a hash of the source's name, or 0 */
    uint64_t contents;
} FixtureLine;

/* Has clang print the layout of each struct and union that the source uses. */
void fixtures_ask(GStrvBuilder *clang);
/* Appends those to the bitcode, and passes on whatever else clang has printed. */
bool fixtures_attach(const char *printed, const char *source, const char *bitcode_path,
                     GError **error);
/* The same for bitcode that has been merged from the command's inputs. */
bool fixtures_attach_all(const Command *command, const char *bitcode_path, GError **error);
/* The lines for all of the command's inputs. */
char *fixtures_gather(const Command *command);
/* Moves `lines` on. False at their end. */
bool fixtures_read_line(const char **lines, Arena *arena, FixtureLine *line);
