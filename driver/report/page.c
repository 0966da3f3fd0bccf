#include "driver/report/page.h"

#include "driver/text/files.h"
#include "driver/text/template.h"

#include <stdio.h>

bool page_write(const char *template, const json_t *view, const Gallery *gallery,
                const char *directory, GError **error) {
    fflush(stdout); /* so that the summary can be read while the plots are drawn */
    if (!file_make_directory(directory, error) ||
        !template_write(template, view, escape_html, directory, "index.html", error) ||
        !gallery_draw(gallery, directory, error))
        return false;
    printf("\nReport: %s/index.html\n", directory);
    return true;
}
