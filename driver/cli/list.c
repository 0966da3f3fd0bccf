/* `aotjit list` */
#include "driver/build/variant.h"
#include "driver/cli/command.h"
#include "driver/workload/find.h"

#include <stdio.h>

static void print_workload(const Workload *workload) {
    g_autofree char *kernels = g_strjoinv(", ", (char **)workload->kernels->pdata);
    g_autofree char *sizes = g_strjoinv(", ", (char **)workload->sizes->pdata);
    const char *program = workload->project.program;
    printf("  %-22s %s\n  %-22s %s: %s; %s: %s%s\n", workload->name, workload->summary, "",
           program ? "program" : "kernels", program ? program : kernels,
           workload->has_cases ? "cases" : "sizes", sizes,
           workload->set == SET_EXTENDED ? "; by name or with --all" : "");
}

static ExitStatus list(char **argv, GError **error) {
    g_auto(GStrv) names = command_parse(&command_list, NULL, argv, 0, ANY_NUMBER, error);
    g_autoptr(GPtrArray) workloads =
        names ? workloads_find((const char **)names, SET_EXTENDED, error) : NULL;
    if (!workloads)
        return STATUS_USAGE;
    puts("Workloads:");
    for (guint i = 0; i < workloads->len; i++)
        print_workload(workloads->pdata[i]);
    puts("\nVariants (* marks the default ones):");
    for (guint i = 0; i < variant_files()->len; i++) {
        const VariantFile *file = variant_files()->pdata[i];
        printf("  %-20s %c %s\n", file->name, file->default_rank > 0 ? '*' : ' ', file->summary);
    }
    return STATUS_OK;
}

const Command command_list = {"list", "[DIR...]", "list the workloads and the variants",
                              "  aotjit list\n"
                              "  aotjit list ./blur\n",
                              list};
