#include "driver/report/page.h"

#include "driver/support/files.h"
#include "driver/text/template.h"

#include <stdio.h>

bool page_write(const char *template, const json_t *view, const Gallery *gallery,
                const char *directory, void (*print)(const json_t *view), GError **error) {
    const bool written =
        file_make_directory(directory, error) &&
        template_write(template, view, escape_html, directory, "index.html", error) &&
        gallery_draw(gallery, directory, error);
    print(view);
    if (written)
        printf("\nReport: %s/index.html\n", directory);
    return written;
}
