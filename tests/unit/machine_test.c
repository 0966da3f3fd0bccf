#include "driver/machine/cpu.h"
#include "driver/machine/machine.h"
#include "driver/support/child.h"
#include "tests/unit/scratch.h"

#include <criterion/criterion.h>

TestSuite(machine, .init = scratch_enter, .fini = scratch_leave);

/* An Arm cpuinfo has no model name: 0x41 is Arm, and part 0xd0c is its Neoverse N1. */
Test(machine, an_arm_cpuinfo_is_described) {
    scratch_write("proc/cpuinfo",
                  "processor\t: 0\nBogoMIPS\t: 50.00\nFeatures\t: fp asimd crc32\n"
                  "CPU implementer\t: 0x41\nCPU architecture: 8\nCPU variant\t: 0x3\n"
                  "CPU part\t: 0xd0c\nCPU revision\t: 1\n\n");
    scratch_write("sys/devices/system/cpu/kernel_max", "255\n");
    scratch_write("sys/devices/system/cpu/possible", "0\n");
    scratch_write("sys/devices/system/cpu/present", "0\n");
    scratch_write("sys/devices/system/cpu/online", "0\n");
    g_autoptr(json_t) machine = json_object();
    g_autofree char *text = child_output((const char *[]){"lscpu", "--sysroot", ".", NULL});
    cr_assert(text);
    cpu_describe_lscpu(text, machine);
    cr_expect_str_eq(field_text(machine, "cpu"), "Neoverse-N1");
    cr_expect_str_eq(field_text(machine, "cpu_vendor"), "ARM");
    g_autoptr(json_t) features = json_pack("[sss]", "fp", "asimd", "crc32");
    cr_expect(json_equal(json_object_get(machine, "features"), features));
}

Test(machine, two_kinds_of_core_are_both_named) {
    g_autoptr(json_t) machine = json_object();
    cpu_describe_lscpu("Model name: Cortex-A55\nThread(s) per core: 1\nModel name: Cortex-A76\n"
                       "L1d cache: 384 KiB (8 instances)\nL3 cache: 3 MiB\n",
                       machine);
    cr_expect_str_eq(field_text(machine, "cpu"), "Cortex-A55 + Cortex-A76");
    cr_expect_str_eq(field_text(machine, "caches"), "L1d 384 KiB (8 instances), L3 3 MiB");
    cr_expect(json_is_false(json_object_get(machine, "smt")));
}

/* CPUs are the bits of `allowed`. */
static void expect_kept(unsigned allowed, int kinds, unsigned kept) {
    cpu_set_t cpus;
    CPU_ZERO(&cpus);
    for (size_t cpu = 0; cpu < 8; cpu++)
        if (allowed >> cpu & 1)
            CPU_SET(cpu, &cpus);
    cr_expect_eq(cpu_keep_fastest_kind(".", &cpus), kinds);
    for (size_t cpu = 0; cpu < 8; cpu++)
        cr_expect_eq(!!CPU_ISSET(cpu, &cpus), kept >> cpu & 1, "CPU %zu", cpu);
}

Test(machine, a_run_stays_on_the_fastest_kind_that_it_may_use) {
    expect_kept(0x06, 1, 0x06);
    scratch_write("sys/devices/system/cpu/cpu0/cpu_capacity", "446\n");
    scratch_write("sys/devices/system/cpu/cpu1/cpu_capacity", "1024\n");
    scratch_write("sys/devices/system/cpu/cpu2/cpu_capacity", "1024\n");
    expect_kept(0x07, 2, 0x06);
    scratch_write("sys/devices/cpu_atom/cpus", "2,4-7\n");
    expect_kept(0xff, 2, 0x0b);
    expect_kept(0x30, 1, 0x30);
}

Test(machine, low_power_cores_are_the_slowest_kind) {
    scratch_write("sys/devices/cpu_lowpower/cpus", "6-7\n");
    expect_kept(0xc3, 2, 0x03);
    scratch_write("sys/devices/cpu_atom/cpus", "2-5\n");
    expect_kept(0xff, 3, 0x03);
    expect_kept(0xfc, 2, 0x3c);
    expect_kept(0xc0, 1, 0xc0);
}

static void write_cores(const char *file, const char *values) {
    g_auto(GStrv) words = g_strsplit(values, " ", -1);
    for (int cpu = 0; words[cpu]; cpu++) {
        g_autofree char *path = g_strdup_printf("sys/devices/system/cpu/cpu%d/%s", cpu, file);
        scratch_write(path, words[cpu]);
    }
}

Test(machine, identical_cores_are_one_kind_though_their_capacities_differ) {
    const char *design = "regs/identification/midr_el1";
    write_cores("cpu_capacity", "1007 1024 1015 1012");
    expect_kept(0x0f, 1, 0x0f);
    write_cores("cpu_capacity", "718 997 731 1024");
    expect_kept(0x0f, 2, 0x0a);
    write_cores(design, "0x410fd871 0x410fd851 0x410fd871 0x411fd850");
    expect_kept(0x0f, 2, 0x0a);
    write_cores("cpu_capacity", "980 870 990 1024");
    expect_kept(0x0f, 2, 0x0a);
    write_cores(design, "0x410fd034 0x410fd034 0x410fd034 0x410fd034");
    write_cores("cpu_capacity", "1024 1024 600 600");
    expect_kept(0x0f, 2, 0x03);
}

static void write_v1_quota(const char *folder, const char *quota) {
    g_autofree char *quota_file = g_build_filename(folder, "cpu.cfs_quota_us", NULL);
    g_autofree char *period_file = g_build_filename(folder, "cpu.cfs_period_us", NULL);
    scratch_write(quota_file, quota);
    scratch_write(period_file, "100000\n");
}

Test(machine, a_nested_quota_of_cgroup_v1_binds) {
    scratch_write("proc/self/cgroup", "5:cpuset:/other\n4:cpu,cpuacct:/a/b\n0::/\n");
    write_v1_quota("sys/fs/cgroup/cpu,cpuacct", "-1\n");
    write_v1_quota("sys/fs/cgroup/cpu,cpuacct/other", "10000\n");
    cr_expect_eq(cpu_quota("."), 0);
    write_v1_quota("sys/fs/cgroup/cpu,cpuacct/a/b", "300000\n");
    cr_expect_eq(cpu_quota("."), 3);
    write_v1_quota("sys/fs/cgroup/cpu,cpuacct/a", "150000\n");
    cr_expect_eq(cpu_quota("."), 1.5);
}

Test(machine, a_quota_is_found_wherever_its_part_of_the_tree_is_mounted) {
    scratch_write("proc/self/cgroup", "4:cpuacct,cpu:/docker/1/job\n0::/pod/job\n");
    scratch_write("proc/self/mountinfo",
                  "30 25 0:26 /docker/1 /my\\040groups rw shared:9 - cgroup cgroup rw,cpuacct,cpu\n"
                  "31 25 0:27 / /sets rw - cgroup cgroup rw,cpuset\n"
                  "32 25 0:28 /pod /unified rw - cgroup2 none rw\n");
    write_v1_quota("sets", "10000\n");
    write_v1_quota("my groups/job", "250000\n");
    cr_expect_eq(cpu_quota("."), 2.5);
    scratch_write("unified/job/cpu.max", "50000 100000\n");
    cr_expect_eq(cpu_quota("."), 0.5);
}

Test(machine, the_tightest_cgroup_quota_binds) {
    cr_expect_eq(cpu_quota("."), 0);
    scratch_write("proc/self/cgroup", "0::/a/b\n");
    scratch_write("sys/fs/cgroup/a/b/cpu.max", "max 100000\n");
    cr_expect_eq(cpu_quota("."), 0);
    scratch_write("sys/fs/cgroup/cpu.max", "400000 100000\n");
    scratch_write("sys/fs/cgroup/a/cpu.max", "150000 100000\n");
    cr_expect_eq(cpu_quota("."), 1.5);
    scratch_write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "50000\n");
    scratch_write("sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
    cr_expect_eq(cpu_quota("."), 0.5);
}

Test(machine, each_disturbance_has_its_warning_and_a_quiet_machine_none) {
    const char *cases[][2] = {
        {"{}", NULL},
        {"{\"on_battery\": true}", "Plug it in"},
        {"{\"busy_cpus\": 1.5}", "busy"},
        {"{\"cpus_available\": 1}", "one CPU"},
        {"{\"cpu_quota\": 0.5}", "cgroup"},
        {"{\"governor\": \"powersave\"}", "cpupower"},
        {"{\"noise_percent\": 30}", "30%"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(json_t) machine =
            json_pack("{si ss}", "cpus_available", 8, "governor", "performance");
        json_object_update_new(machine, json_loads(cases[i][0], 0, NULL));
        machine_add_warnings(machine);
        const json_t *warnings = json_object_get(machine, "warnings");
        cr_assert_eq(json_array_size(warnings), cases[i][1] != NULL, "%s", cases[i][0]);
        cr_expect(!cases[i][1] ||
                  strstr(json_string_value(json_array_get(warnings, 0)), cases[i][1]));
    }
}
