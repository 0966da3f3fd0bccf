#include "driver/machine/machine.h"

#include "driver/machine/cpu.h"
#include "driver/support/child.h"
#include "driver/support/error.h"
#include "driver/support/files.h"
#include "driver/support/paths.h"
#include "driver/support/private.h"

#include <fcntl.h>
#include <gsl/gsl_sort.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>

enum { NOISE_SAMPLES = 200, NOISE_STEPS = 800000 };
static const double NOISY_PERCENT = 10, BUSY_CPUS = 0.5;

static void set_text(json_t *machine, const char *key, const char *text) {
    g_autofree char *scrubbed = private_scrub(text ? text : "unknown");
    field_set(machine, key, scrubbed);
}

static void set_version(json_t *machine, const char *key, const char *program) {
    g_autofree char *text =
        program ? child_output((const char *[]){program, "--version", NULL}) : NULL;
    if (text)
        text[strcspn(text, "\n")] = '\0';
    set_text(machine, key, text ? text : TOOL_MISSING);
}

static void describe_tools(json_t *machine) {
    g_autofree char *data = paths_data("");
    g_autofree char *llvm_of_build = file_text(data, "llvm-config");
    g_autofree char *commit = file_text(data, "commit");
    const char *gcc = g_getenv("GCC"), *llvm = g_getenv("LLVM_CONFIG");
    set_version(machine, "gcc", gcc ? gcc : "gcc");
    set_version(machine, "llvm", llvm ? llvm : llvm_of_build);
    set_version(machine, "make", "make");
    set_version(machine, "hyperfine", "hyperfine");
    set_version(machine, "gnuplot", "gnuplot");
    set_text(machine, "aotjit", AOTJIT_VERSION);
    set_text(machine, "commit", commit);
}

static bool on_battery(void) {
    const char *folder = "/sys/class/power_supply";
    g_autoptr(GPtrArray) supplies = file_names_in(folder);
    for (guint i = 0; i < supplies->len; i++) {
        g_autofree char *supply = g_build_filename(folder, supplies->pdata[i], NULL);
        g_autofree char *status = file_text(supply, "status");
        g_autofree char *scope = file_text(supply, "scope"); /* "Device" for a mouse's battery */
        if (g_strcmp0(status, "Discharging") == 0 && g_strcmp0(scope, "Device") != 0)
            return true;
    }
    return false;
}

static void describe_system(json_t *machine) {
    struct utsname system;
    uname(&system);
    g_autofree char *os = g_get_os_info(G_OS_INFO_KEY_PRETTY_NAME);
    set_text(machine, "kernel", system.release);
    set_text(machine, "os", os);
    json_object_set_new(machine, "memory_mb",
                        json_integer(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE) >> 20));
    json_object_set_new(machine, "on_battery", json_boolean(on_battery()));
}

/* The time that all CPUs together have spent idle. */
static double idle_s(void) {
    g_autofree char *uptime = file_text("/proc", "uptime");
    const char *second = uptime ? strchr(uptime, ' ') : NULL;
    return second ? g_ascii_strtod(second, NULL) : 0;
}

static void set_rounded(json_t *machine, const char *key, double value) {
    json_object_set_new(machine, key, json_real(round(value * 10) / 10));
}

/* Times the same arithmetic again and again. The load average cannot tell whether the machine is
 * busy now, since it still remembers the build; the idle time that passes meanwhile can. */
static void measure_noise(json_t *machine) {
    double times_ns[NOISE_SAMPLES], idle_before_s = idle_s();
    int64_t start_ns = monotonic_ns();
    for (int i = 0; i < NOISE_SAMPLES; i++) {
        int64_t before_ns = monotonic_ns();
        for (uint64_t step = 0, value = 1; step < NOISE_STEPS; step++) {
            value = value * value + step;
            __asm__ volatile("" : "+r"(value));
        }
        times_ns[i] = (double)(monotonic_ns() - before_ns);
    }
    double idle_cpus = (idle_s() - idle_before_s) * 1e9 / (double)(monotonic_ns() - start_ns);
    gsl_sort(times_ns, 1, NOISE_SAMPLES);
    double load = 0;
    getloadavg(&load, 1);
    set_rounded(machine, "load", load);
    if (idle_before_s > 0) /* some sandboxes do not count it */
        set_rounded(machine, "busy_cpus",
                    fmax(0, (double)sysconf(_SC_NPROCESSORS_ONLN) - 1 - idle_cpus));
    set_rounded(machine, "noise_percent",
                100 * (times_ns[NOISE_SAMPLES * 9 / 10] / times_ns[NOISE_SAMPLES / 10] - 1));
}

static bool text_is(const json_t *machine, const char *key, const char *text) {
    return g_str_equal(field_text(machine, key), text);
}

#define WARN(...) json_array_append_new(warnings, json_sprintf(__VA_ARGS__))

void machine_add_warnings(json_t *machine) {
    json_t *warnings = json_array();
    double cpus = field_number(machine, "cpus_available"),
           quota = field_number(machine, "cpu_quota");
    double busy = field_number(machine, "busy_cpus"),
           noise = field_number(machine, "noise_percent");
    if (json_is_true(json_object_get(machine, "on_battery")))
        WARN("The machine is on battery power, which lowers and varies its clock. Plug it in.");
    if (busy >= BUSY_CPUS)
        WARN("The machine is busy: other programs are using %.1f CPUs or more. Stop them, or "
             "expect wide intervals.",
             busy);
    if (cpus == 1)
        WARN("Only one CPU is available, so a JIT's compiler takes its time from the program. "
             "Allow two to see its usual warm-up.");
    if (quota > 0 && quota < fmin(cpus, 2))
        WARN("A cgroup allows only %.2g CPUs' worth of time, and pauses what uses more. Raise it "
             "to 2.",
             quota);
    if (!text_is(machine, "governor", "performance") && !text_is(machine, "governor", "unknown"))
        WARN("The CPU's governor changes its clock with the load. For steadier times run `sudo "
             "cpupower frequency-set -g performance`.");
    if (noise >= NOISY_PERCENT)
        WARN("The same work varied by %.0f%% from one moment to the next. Use a quieter machine, "
             "or look longer with --processes 20.",
             noise);
    if (json_is_true(json_object_get(machine, "other_run")))
        WARN("Another aotjit run is in progress on this machine, so the timings of both will "
             "suffer. Run one at a time.");
    json_object_set_new(machine, "warnings", warnings);
}

json_t *machine_describe(void) {
    json_t *machine = json_object();
    cpu_describe("/", machine);
    describe_system(machine);
    describe_tools(machine);
    measure_noise(machine);
    machine_add_warnings(machine);
    return machine;
}

bool machine_check_tools(const json_t *machine, GError **error) {
    for (const char **tool = (const char *[]){"gcc", "make", "hyperfine", "gnuplot", NULL}; *tool;
         tool++)
        if (text_is(machine, *tool, TOOL_MISSING))
            return fail(error, STATUS_FAILED,
                        "%s was not found; install it, or run `make setup` in the sources", *tool);
    return true;
}

void machine_stay_on_one_kind(void) {
    cpu_set_t cpus;
    sched_getaffinity(0, sizeof cpus, &cpus);
    if (cpu_keep_fastest_kind("/", &cpus) > 1)
        sched_setaffinity(0, sizeof cpus, &cpus);
}

/* Every run holds a shared lock on one file until it ends. The file may be another user's, which
 * can be opened but not created. */
bool machine_announce_run(void) {
    g_autofree char *path = g_build_filename(g_get_tmp_dir(), "aotjit.lock", NULL);
    const int flags = O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK;
    int lock = open(path, flags);
    if (lock < 0 && (lock = open(path, flags | O_CREAT, 0444)) >= 0)
        fchmod(lock, 0444);
    if (lock < 0)
        return false;
    bool others = flock(lock, LOCK_EX | LOCK_NB) != 0;
    flock(lock, LOCK_SH | LOCK_NB);
    return others;
}
