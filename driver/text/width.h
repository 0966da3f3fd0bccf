/* The width of UTF-8 text in columns; a Chinese character takes two. */
#pragma once

int text_columns(const char *text);

/* The end of the longest start of `text` that fits. */
const char *text_fitting_end(const char *text, int columns);

/* A copy that fits. The end of a name tells it from its neighbours, so its middle goes. */
char *text_elide(const char *text, int columns);
