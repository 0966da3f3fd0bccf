/* `aotjit bench` and `aotjit check`, which choose their cells alike. */
#include "driver/bench/place.h"
#include "driver/bench/session.h"
#include "driver/cli/command.h"
#include "driver/cli/program_options.h"
#include "driver/support/number.h"
#include "driver/support/paths.h"

/* A command runs once in a process, so its options live as long as that. */
static struct {
    Selection selection;
    ProgramOptions program;
    char *timeout, *processes, *min_time, *out, *name, *against;
    gboolean all, quick, resume;
} typed;

#define PROGRAM_OPTION(key, help, placeholder)                                                     \
    TEXT_OPTION(#key, &typed.program.key##_text, help, placeholder),

#define CELL_OPTIONS                                                                               \
    TEXT_OPTION("variants", &typed.selection.variants,                                             \
                "Exactly these variants; the first is the baseline", "A,B"),                       \
        TEXT_OPTION("also", &typed.selection.also, "These variants beside each workload's own",    \
                    "A,B"),                                                                        \
        TEXT_OPTION("also-for", &typed.selection.also_for,                                         \
                    "Add those to these workloads only; A=V adds V to A", "A,B"),                  \
        TEXT_OPTION("baseline", &typed.selection.baseline,                                         \
                    "The variant that others are compared with", "V"),                             \
        FLAG_OPTION("all", &typed.all, "Without DIR, the extended workloads too"),                 \
        TEXT_OPTION("filter", &typed.selection.filter,                                             \
                    "Only cells whose workload/kernel/size matches", "REGEX"),                     \
        TEXT_OPTION("shard", &typed.selection.shard, "Only the Ith of N parts, from 1", "I/N"),    \
        TEXT_OPTION(                                                                               \
            "timeout", &typed.timeout,                                                             \
            "The most that one process may take (default " G_STRINGIFY(DEFAULT_TIMEOUT_S) ")",     \
            "SECONDS")

static bool read_settings(BenchSettings *settings, GError **error) {
    *settings = (BenchSettings){.quick = typed.quick,
                                .out = typed.out ? typed.out : ".",
                                .name = typed.name,
                                .resume = typed.resume};
    if (typed.processes &&
        !number_parse_count(typed.processes, MAX_ROUNDS, &settings->processes, error))
        return command_blame("--processes", error);
    if (typed.min_time && !number_parse_seconds(typed.min_time, &settings->min_time_s, error))
        return command_blame("--min-time", error);
    /* Each of two phases may take twice the minimum, and a slow warm-up more. */
    settings->timeout_s = DEFAULT_TIMEOUT_S + 10 * settings->min_time_s;
    if (typed.timeout && !number_parse_seconds(typed.timeout, &settings->timeout_s, error))
        return command_blame("--timeout", error);
    if (settings->timeout_s <= settings->min_time_s)
        return fail(error, STATUS_USAGE, "--timeout must be longer than --min-time");
    return !typed.name || place_check_name(typed.name, error);
}

static Plan *read_plan(const Command *command, const GOptionEntry *options, char **argv,
                       BenchSettings *settings, GError **error) {
    g_auto(GStrv) names = command_parse(command, options, argv, 0, ANY_NUMBER, error);
    GPtrArray *workloads =
        names && read_settings(settings, error)
            ? program_options_workloads(&typed.program, argv, names,
                                        typed.all ? SET_EXTENDED : SET_STANDARD, error)
            : NULL;
    return workloads ? plan_new(workloads, &typed.selection, error) : NULL;
}

/* A project's directory is never written to, so if we are in one, results go elsewhere. */
static char *out_beside(const GPtrArray *workloads) {
    g_autofree char *here = g_get_current_dir();
    g_autofree char *inside = g_strconcat(here, "/", NULL);
    for (guint i = 0; i < workloads->len; i++) {
        const Workload *workload = workloads->pdata[i];
        g_autofree char *project = g_strconcat(workload->directory, "/", NULL);
        if (workload_is_program(workload) && g_str_has_prefix(inside, project))
            return paths_program_results(workload->name);
    }
    return NULL;
}

static ExitStatus bench(char **argv, GError **error) {
    const GOptionEntry options[] = {
        CELL_OPTIONS,
        FLAG_OPTION("quick", &typed.quick, "A short look, with wider intervals"),
        TEXT_OPTION("processes", &typed.processes,
                    "Exactly N processes a cell (default: until precise)", "N"),
        TEXT_OPTION("min-time", &typed.min_time, "How long each process must be steady", "SECONDS"),
        TEXT_OPTION("out", &typed.out, "Where results/ and plots/ go (default .)", "DIR"),
        TEXT_OPTION("name", &typed.name, "The run's name (default: the CPU and the time)", "NAME"),
        TEXT_OPTION("against", &typed.against,
                    "Measure the workloads at this git revision too, in the same rounds",
                    "REVISION"),
        FLAG_OPTION("resume", &typed.resume, "Continue the named run, or the latest"),
        PROGRAM_OPTIONS(PROGRAM_OPTION) G_OPTION_ENTRY_NULL,
    };
    BenchSettings settings;
    g_autoptr(Plan) plan = read_plan(&command_bench, options, argv, &settings, error);
    if (!plan)
        return STATUS_USAGE;
    g_autoptr(Plan) old =
        typed.against ? plan_at_revision(plan, typed.against, &typed.selection, error) : NULL;
    if (typed.against && !old)
        return STATUS_USAGE;
    g_autofree char *elsewhere = typed.out ? NULL : out_beside(plan->workloads);
    if (elsewhere)
        settings.out = elsewhere;
    return session_bench(plan, old, &settings, error);
}

static ExitStatus check(char **argv, GError **error) {
    const GOptionEntry options[] = {CELL_OPTIONS,
                                    PROGRAM_OPTIONS(PROGRAM_OPTION) G_OPTION_ENTRY_NULL};
    BenchSettings settings;
    g_autoptr(Plan) plan = read_plan(&command_check, options, argv, &settings, error);
    return plan ? session_check(plan, settings.timeout_s, error) : STATUS_USAGE;
}

const Command command_bench = {
    "bench", "[DIR...]", "check, measure and report workloads; without DIR, the bundled ones",
    "  aotjit bench ./blur --quick\n"
    "  aotjit bench matrix --variants aot,pgo,jit,jit:inline=0 --filter 'multiply/(4|7)$'\n"
    "  aotjit bench --build 'make lua' -- ./lua bench.lua 80\n"
    "  aotjit bench ./blur --against main\n"
    "  aotjit bench --name tuesday --resume\n",
    bench};

const Command command_check = {"check", "[DIR...]",
                               "build every variant and compare their checksums, without timing",
                               "  aotjit check ./blur\n"
                               "  aotjit check matrix --variants aot,jit-interp\n",
                               check};
