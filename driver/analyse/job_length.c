#include "driver/analyse/job_length.h"

#include "driver/analyse/break_even.h"
#include "driver/analyse/overtake.h"
#include "driver/support/parallel.h"

/* A kernel's jobs reach this length, or this many times its shortest. */
static const double LONGEST_NS = 10e9, LEAST_SPAN = 100;

/* As many calls as the baseline gets through in that time, and at least one. */
static double kernel_share(const GroupSummary *group, const char *variant, double job_ns) {
    const double shortest_ns = total_time_ns(group->baseline, 1);
    const double calls = 1 + fmax(job_ns - shortest_ns, 0) / overtake_length_ns(group);
    return total_time_ns(summary_find_cell(group, variant), calls) /
           total_time_ns(group->baseline, calls);
}

static double job_time_ns(const GroupSummary *job, const char *variant) {
    return summary_find_cell(job, variant)->steady_ns.value;
}

/* On a straight line between the jobs on either side, and beyond them that of the nearest. */
static double program_share(const GPtrArray *jobs, const char *variant, double job_ns) {
    guint next = 0;
    while (next + 1 < jobs->len && overtake_length_ns(jobs->pdata[next]) < job_ns)
        next++;
    const GroupSummary *longer = jobs->pdata[next];
    if (next == 0 || job_ns >= overtake_length_ns(longer))
        return job_time_ns(longer, variant) / overtake_length_ns(longer);
    const GroupSummary *shorter = jobs->pdata[next - 1];
    const double along = (job_ns - overtake_length_ns(shorter)) /
                         (overtake_length_ns(longer) - overtake_length_ns(shorter));
    return ((1 - along) * job_time_ns(shorter, variant) + along * job_time_ns(longer, variant)) /
           job_ns;
}

static double workload_share(const GPtrArray *groups, bool is_program, const char *variant,
                             double job_ns) {
    if (is_program)
        return program_share(groups, variant, job_ns);
    g_autofree double *shares = g_new(double, groups->len);
    for (guint i = 0; i < groups->len; i++)
        shares[i] = kernel_share(groups->pdata[i], variant, job_ns);
    return geometric_mean_of(shares, groups->len);
}

/* For each workload its groups, shortest first. A program with one job says nothing of length. */
static GPtrArray *entrants_of(const Standings *standings) {
    GPtrArray *workloads = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < standings->workloads->len; i++) {
        const WorkloadSummary workload = {.groups = standings->workloads->pdata[i]};
        if (!standings->of_programs || workload.groups->len > 1)
            g_ptr_array_add(workloads, overtake_jobs(&workload));
    }
    return workloads;
}

/* From the median of the workloads' shortest jobs to that of their longest. */
static bool choose_lengths(JobRace *race, const GPtrArray *workloads, bool of_programs) {
    g_autofree double *shortest = g_new(double, workloads->len);
    g_autofree double *longest = g_new(double, workloads->len);
    for (guint i = 0; i < workloads->len; i++) {
        const GPtrArray *jobs = workloads->pdata[i];
        const GroupSummary *first = jobs->pdata[0];
        shortest[i] = of_programs ? overtake_length_ns(first) : total_time_ns(first->baseline, 1);
        longest[i] = of_programs ? overtake_length_ns(jobs->pdata[jobs->len - 1])
                                 : fmax(LONGEST_NS, LEAST_SPAN * shortest[i]);
    }
    const double low = median_of(shortest, workloads->len),
                 high = median_of(longest, workloads->len);
    for (int i = 0; i < JOB_LENGTHS; i++)
        race->lengths_ns[i] = low * pow(high / low, i / (JOB_LENGTHS - 1.0));
    return low > 0 && high > low;
}

typedef struct {
    JobRace *race;
    const GPtrArray *workloads;
    bool of_programs;
} Tracing;

static void trace_curve(guint index, void *context, GError **error G_GNUC_UNUSED) {
    const Tracing *tracing = context;
    const GPtrArray *workloads = tracing->workloads;
    JobCurve *curve = &g_array_index(tracing->race->curves, JobCurve, index);
    g_autofree double *shares = g_new(double, workloads->len);
    for (int at = 0; at < JOB_LENGTHS; at++) {
        for (guint i = 0; i < workloads->len; i++)
            shares[i] = workload_share(workloads->pdata[i], tracing->of_programs,
                                       curve->standing->variant, tracing->race->lengths_ns[at]);
        curve->shares[at] = geometric_mean_of(shares, workloads->len);
    }
}

static const JobCurve *lowest_at(const JobRace *race, int at) {
    const JobCurve *all = (const JobCurve *)race->curves->data, *lowest = all;
    for (const JobCurve *curve = all; curve < all + race->curves->len; curve++)
        lowest = curve->shares[at] < lowest->shares[at] ? curve : lowest;
    return lowest;
}

/* By more than `same`, and than the intervals of their speed-ups allow for. */
static bool is_clearly_ahead(const JobCurve *curve, const JobCurve *other, int at) {
    const Estimate steady =
        estimate_ratio(curve->standing->over_baseline.mean, other->standing->over_baseline.mean);
    const double lead = other->shares[at] / curve->shares[at];
    return lead > SAME_WITHIN && lead > steady.high / steady.value;
}

static double between(double a, double b, double along) {
    return a * pow(b / a, along);
}

/* `curve`, which is ahead at `at`, leads from where it crossed the last leader. One that was never
 * ahead of it loses its place. */
static void hand_over(JobRace *race, const JobCurve *curve, int at) {
    JobLead lead = {.curve = curve, .from_ns = race->lengths_ns[0], .from_share = curve->shares[0]};
    while (race->leads->len > 0) {
        JobLead *last = &g_array_index(race->leads, JobLead, race->leads->len - 1);
        const double *old = last->curve->shares, *new = curve->shares;
        while (at > 0 && new[at - 1] < old[at - 1] && race->lengths_ns[at] > last->from_ns)
            at--;
        if (at > 0 && race->lengths_ns[at] > last->from_ns) {
            const double behind = log(new[at - 1] / old[at - 1]), ahead = log(old[at] / new[at]);
            const double along = behind / (behind + ahead);
            const double crossing_ns =
                between(race->lengths_ns[at - 1], race->lengths_ns[at], along);
            if (crossing_ns > last->from_ns) {
                last->to_ns = lead.from_ns = crossing_ns;
                last->to_share = lead.from_share = between(new[at - 1], new[at], along);
                break;
            }
        }
        g_array_set_size(race->leads, race->leads->len - 1);
    }
    lead.to_ns = race->lengths_ns[JOB_LENGTHS - 1];
    lead.to_share = curve->shares[JOB_LENGTHS - 1];
    g_array_append_val(race->leads, lead);
}

/* The baseline leads until another is clearly ahead. */
static void find_leads(JobRace *race, const JobCurve *baseline) {
    hand_over(race, baseline, 0);
    for (int at = 0; at < JOB_LENGTHS; at++) {
        const JobCurve *lowest = lowest_at(race, at);
        if (is_clearly_ahead(lowest,
                             g_array_index(race->leads, JobLead, race->leads->len - 1).curve, at))
            hand_over(race, lowest, at);
    }
}

static bool is_peer(const Run *run, const Standing *standing) {
    return g_strcmp0(run_find_variant(run, standing->variant)->family, "peers") == 0;
}

JobRace *job_race_new(const Run *run, const Standings *standings) {
    g_autoptr(GPtrArray) workloads = entrants_of(standings);
    g_autoptr(JobRace) race = g_new0(JobRace, 1);
    race->workloads = workloads->len;
    for (guint i = 0; i < workloads->len; i++)
        race->tuned += ((const GroupSummary *)((GPtrArray *)workloads->pdata[i])->pdata[0])
                           ->group->workload->tuned;
    race->curves = g_array_new(FALSE, FALSE, sizeof(JobCurve));
    race->leads = g_array_new(FALSE, FALSE, sizeof(JobLead));
    if (standings->variants->len < 2 || !choose_lengths(race, workloads, standings->of_programs))
        return NULL;

    const Standing *all = (const Standing *)standings->variants->data,
                   *end = all + standings->variants->len;
    const Standing *baseline = standings_find(standings, standings->baseline);
    bool only_peers = true;
    for (const Standing *each = all; each < end; each++)
        only_peers &= each == baseline || is_peer(run, each);
    g_array_append_vals(race->curves, &(JobCurve){.standing = baseline}, 1);
    for (const Standing *each = all; each < end; each++)
        if (each != baseline && (only_peers || !is_peer(run, each)))
            g_array_append_vals(race->curves, &(JobCurve){.standing = each}, 1);
    parallel_for(race->curves->len, trace_curve,
                 &(Tracing){race, workloads, standings->of_programs}, NULL);
    find_leads(race, (const JobCurve *)race->curves->data);
    return g_steal_pointer(&race);
}

void job_race_free(JobRace *race) {
    g_array_unref(race->curves);
    g_array_unref(race->leads);
    g_free(race);
}
