#include "driver/measure/protocol.h"
#include "driver/store/store.h"
#include "driver/support/error.h"
#include "tests/unit/scratch.h"

#include <criterion/criterion.h>

TestSuite(store, .init = scratch_enter, .fini = scratch_leave);

static const char REPORT[] =
    "checksum ffffffffffffffff\nbatch 1100 50 1\nbatch 1200 123456 64\nsettled\n"
    "checksum 2a\ndrift 29 2b\nbatch 200000 0 1\nsetup 1010 70\nempty 30 20\nrss 900\n";

static Process *reported_process(void) {
    Process *process = process_new(3);
    ReportShape shape;
    cr_assert_eq(protocol_read_report(REPORT, 1000, process, &shape), 0);
    cr_expect(shape.phases == 2 && shape.ranges[1].lowest == 0x29 &&
              shape.ranges[1].highest == 0x2b);
    for (int i = 0; i < 100; i++)
        protocol_read_events(
            "{\"event\": \"deopt\", \"time_ns\": 1500, \"id\": 7}\n{\"event\": \"ex", 1000,
            process);
    return process;
}

/* Stores the second of three planned groups. */
static void store_example(void) {
    g_autoptr(Run) run = run_new("example");
    run->planned_groups = 3;
    run_add_variant(run, "jit");
    RunWorkload *workload = run_add_workload(run, "矩阵");
    workload->tolerance = 1e-9;
    g_autoptr(Group) group = group_new(workload, "run", "64x3");
    g_ptr_array_add(group_add_cell(group, "jit")->processes, reported_process());
    cr_assert(store_save_plan(run, "run", NULL) && store_save_group(group, 1, "run", NULL));
}

Test(store, what_a_process_reported_comes_back_from_disk) {
    store_example();
    g_autoptr(Run) run = store_load("run", NULL);
    cr_assert(run && run->groups->len == 1 && run->planned_groups == 3);
    const Group *group = run->groups->pdata[0];
    cr_expect(g_str_equal(group->workload->name, "矩阵") && group->workload->tolerance == 1e-9);
    const Process *process = group_find_cell(group, "jit")->processes->pdata[0];
    cr_expect(process->round == 3 && process->setup_at_ns == 10 && process->setup_ns == 70);
    cr_expect(process->empty_call_ns == 1.5 && process->peak_rss_kb == 900);
    cr_expect(process->main.checksum == UINT64_MAX && process->main.settled);
    cr_expect(process->shifted.checksum == 42 && !process->shifted.settled);
    const Batch expected[] = {{100, 50, 1}, {200, 123500, 64}};
    cr_assert_eq(process->main.batches->len, 2);
    cr_expect_arr_eq(process->main.batches->data, expected, sizeof expected);
    cr_expect_eq(process->events->len, EVENTS_KEPT_PER_KIND);
    cr_expect_eq(g_array_index(process->events, VmEvent, 0).at_ns, 500);
    cr_expect_eq(json_integer_value(json_object_get(process->event_counts, "deopt")), 100);
}

Test(store, an_invalid_report_is_known_by_its_line) {
    const char *reports[] = {"rss 1\nbatch 2000 1 1",     "checksum 1\nbatch 2000 1 0",
                             "checksum 1\nbatch 999 1 1", "checksum 1\nbatch 2000 -1 1",
                             "checksum 1\nbatch 2000 1",  "checksum 1\nhello"};
    for (size_t i = 0; i < G_N_ELEMENTS(reports); i++) {
        g_autoptr(Process) process = process_new(0);
        cr_expect_eq(protocol_read_report(reports[i], 1000, process, &(ReportShape){0}), 2, "%s",
                     reports[i]);
    }
}

static void expect_refusal(const char *cause) {
    g_autoptr(GError) error = NULL;
    cr_assert_null(store_load("run", &error));
    cr_expect(error->code == STATUS_USAGE && strstr(error->message, cause), "%s", error->message);
}

static void expect_one_damaged(const char *path, const char *bytes, gsize length) {
    g_file_set_contents(path, bytes, (gssize)length, NULL);
    g_autoptr(Run) run = store_load("run", NULL);
    cr_assert(run && run->damaged->len == 1);
    cr_expect_str_eq(run->damaged->pdata[0], "samples/00001.json.gz");
}

Test(store, a_damaged_sample_is_listed_and_another_format_refused) {
    store_example();
    const char *path = "run/samples/00001.json.gz";
    g_autofree char *bytes = NULL;
    gsize length;
    cr_assert(g_file_get_contents(path, &bytes, &length, NULL));
    for (gsize cut = 0; cut < length; cut += 37)
        expect_one_damaged(path, bytes, cut);
    bytes[length - 8] ^= 1; /* in gzip's checksum */
    expect_one_damaged(path, bytes, length);
    scratch_write("run/run.json", "{\"format\": 99}");
    expect_refusal("run.json: has format 99");
}

static bool agree(double a, double b, double tolerance) {
    uint64_t bits[2];
    memcpy(bits, (double[]){a, b}, sizeof bits);
    return checksums_agree(bits[0], bits[1], tolerance);
}

Test(store, a_tolerance_is_relative_and_excuses_no_nan) {
    cr_expect(agree(1e30, 1.0009e30, 1e-3) && agree(-1e-30, -1.0009e-30, 1e-3) &&
              agree(0.0, -0.0, 1e-3));
    cr_expect_not(agree(1e-30, 1.002e-30, 1e-3) || agree(0.0, -0.0, 0));
    cr_expect_not(agree(1, __builtin_nan(""), 1) || agree(1, __builtin_inf(), 1));
}
