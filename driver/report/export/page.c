#include "driver/report/export/page.h"

#include "driver/support/files.h"
#include "driver/text/template.h"

bool page_write(const char *template, const json_t *view, const char *directory, const char *file,
                GError **error) {
    return file_make_directory(directory, error) &&
           template_write(template, view, escape_html, directory, file, error);
}

bool page_write_report(json_t *view, const char *directory, GError **error) {
    const json_t *workloads = json_object_get(view, "workloads");
    for (size_t i = 0; i < json_array_size(workloads); i++) {
        g_autoptr(json_t) own = json_copy(view);
        json_object_update(own, json_array_get(workloads, i));
        if (!page_write("workload.html", own, directory, field_text(own, "page"), error))
            return false;
    }
    return page_write("cases.html", view, directory, "cases.html", error) &&
           page_write("report.html", view, directory, FRONT_PAGE, error);
}

void page_announce(FILE *stream, const char *directory) {
    fprintf(stream, "\nReport: %s/" FRONT_PAGE "\n", directory);
}
