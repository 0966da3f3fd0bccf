import java.util.ArrayList;
import java.util.HexFormat;

/** The calls of one kernel before or after the shift. */
final class Phase {
    interface Kernel {
        long call();
    }

    record Batch(long startNs, long elapsedNs, long calls) {
        double callNs() {
            return (double) elapsedNs / calls;
        }
    }

    private static final int SINGLE_CALLS = 32, QUIET_BATCHES = 2, PATIENCE = 20;
    private static final long FULL_BATCH_NS = 500_000;
    private static final double GAIN = 1.05;

    private final Kernel kernel;
    private final Harness.Reset reset;
    private final ArrayList<Batch> batches = new ArrayList<>();
    private Batch best;
    private boolean called, settled;
    private long checksum, lowest, highest;

    Phase(Kernel kernel, Harness.Reset reset) {
        this.kernel = kernel;
        this.reset = reset;
    }

    private void note(long value) {
        if (!called)
            checksum = lowest = highest = value;
        called = true;
        if (Long.compareUnsigned(value, lowest) < 0)
            lowest = value;
        if (Long.compareUnsigned(value, highest) > 0)
            highest = value;
    }

    private void call(long calls) {
        for (long left = calls; left > 0; left--) {
            long value = kernel.call();
            if (value != checksum || !called)
                note(value);
        }
    }

    Batch timeCalls(long calls) {
        long callsBetweenResets = reset == null ? calls : 1, firstStartNs = 0, elapsedNs = 0;
        for (long done = 0; done < calls; done += callsBetweenResets) {
            if (reset != null)
                reset.reset();
            long startNs = System.nanoTime();
            call(callsBetweenResets);
            elapsedNs += System.nanoTime() - startNs;
            if (done == 0)
                firstStartNs = startNs;
        }
        return new Batch(firstStartNs, elapsedNs, calls);
    }

    void runUntilSteady(long steadyNs, long limitNs) {
        long startNs = System.nanoTime(), quietSinceNs = startNs, ageNs = 0, calls = 1;
        int quietBatches = 0;
        while (!settled && (batches.size() < SINGLE_CALLS || ageNs / PATIENCE < limitNs)) {
            Batch batch = timeCalls(calls);
            batches.add(batch);
            long endNs = System.nanoTime();
            ageNs = endNs - startNs;
            boolean gained = best == null || batch.callNs() * GAIN < best.callNs();
            if (gained)
                best = batch;
            boolean due = !gained && ++quietBatches >= QUIET_BATCHES
                    && endNs - quietSinceNs >= Math.max(steadyNs, ageNs / 3);
            settled = due && !Harness.isCompiling();
            if (gained || due) {
                quietSinceNs = endNs;
                quietBatches = 0;
            }
            long targetNs = Math.max(Math.min(ageNs / 4, FULL_BATCH_NS), ageNs / 256);
            if (batches.size() >= SINGLE_CALLS && (endNs - batch.startNs) * 3 < targetNs * 2)
                calls *= 2;
        }
    }

    Batch best() {
        return best;
    }

    void report(StringBuilder report) {
        HexFormat hex = HexFormat.of();
        report.append("checksum ").append(hex.toHexDigits(checksum)).append('\n');
        if (lowest != highest)
            report.append("drift ").append(hex.toHexDigits(lowest)).append(' ')
                    .append(hex.toHexDigits(highest)).append('\n');
        for (Batch batch : batches)
            Harness.line(report, "batch", batch.startNs, batch.elapsedNs, batch.calls);
        if (settled)
            Harness.line(report, "settled");
    }
}
