#include "driver/plot/svg.h"

#include "driver/support/files.h"

/* Applied in order. Every pattern begins at a `<`, which a label cannot contain, and one that
 * another gnuplot's output does not match only leaves the file larger. */
static const struct {
    const char *pattern;
    const char *replacement;
} REWRITES[] = {
    /* What nearly every group repeats is said once, at the root. */
    {"<svg\\s", "<svg fill='none' stroke='currentColor' stroke-linecap='round' "
                "stroke-linejoin='round' font-size='12' "},
    {"<g id=\"gnuplot_canvas\">",
     "<style>text{stroke:none;font-family:Arial,'Liberation Sans',"
     "Helvetica,sans-serif}svg>g>rect,polygon{stroke:none}</style><g>"},
    {"<g fill=\"none\" color=\"black\" stroke=\"currentColor\"( stroke-width=\"[\\d.]+\")[^>]*>",
     "<g\\1>"},
    {"<g stroke-width=\"1.00\">", "<g>"},
    /* A label needs no group of its own. */
    {"<g transform=\"translate\\(([\\d.]+),([\\d.]+)\\)\" stroke=\"none\" (fill=\"[^\"]*\") "
     "font-family=\"Arial\" (?:font-size=\"12.00\"|([^>]*?))\\s+(?:text-anchor=\"start\"|([^>]*))>"
     "\\s*<text>([^<]*)</text>\\s*</g>",
     "<text x='\\1' y='\\2' \\3 \\4 \\5>\\6</text>"},
    /* Titles would show gnuplot's commands as tooltips. */
    {"<(title|desc|filter)\\b.*?</\\1>", ""},
    {"<g id=\"gnuplot_plot_\\w+\" >", "<g>"},
    {"<path [^>]*d='M[\\d.,]+\\s*'/>", ""},
    {"<g\\b[^>]*>\\s*</g>\\s*", ""},
    {"<g>\\s*(<text[^<]*</text>|<path[^>]*>)\\s*</g>", "\\1"},
    {"<g stroke='none' shape-rendering='crispEdges'>\\s*<polygon([^>]*)>\\s*</g>", "<polygon\\1>"},
    {"<g>\\s*<g>\\s*(<[a-z]+ [^>]*/>)\\s*</g>\\s*</g>", "\\1"},
    {"<path (stroke='[^']*') class=\"gridline\" ", "<path \\1"},
    /* The shapes of points are defined even where there are none. */
    {"<defs>.*?</defs>(?!.*<use )", ""},
    /* A tenth of a pixel is enough. */
    {"((?:<path [^>]*? d='|<polygon [^>]*?points = '|\\G(?!\\A))[^'\\d]*\\d+\\.\\d)\\d", "\\1"},
    {">\\s+<(?!/text)", "><"},
};

bool svg_compact_file(const char *directory, const char *name, GError **error) {
    g_autofree char *path = g_build_filename(directory, name, NULL);
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, error))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(REWRITES); i++) {
        g_autoptr(GRegex) regex =
            g_regex_new(REWRITES[i].pattern, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
        g_autofree char *before = text;
        text = g_regex_replace(regex, before, -1, 0, REWRITES[i].replacement, 0, error);
        if (text == NULL)
            return false;
    }
    return file_write(directory, name, text, error);
}
