#include "jit/common/quote.h"

Quoted quote(const char *text) {
    Quoted quoted = {"\""};
    char *end = quoted.text + 1;
    for (; *text && end < quoted.text + QUOTED_BYTES - 8; text++) {
        if (*text == '"' || *text == '\\')
            *end++ = '\\';
        *end++ = (char)((unsigned char)*text < ' ' ? ' ' : *text);
    }
    for (int i = 0; i < 3 && (*text & 0xc0) == 0x80; i++) /* the rest of a UTF-8 character */
        *end++ = *text++;
    *end = '"';
    return quoted;
}
