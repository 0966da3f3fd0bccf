import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.concurrent.locks.LockSupport;

/**
 * The harness for Java ports; docs/peers.md says what every harness must do. It has no lambda,
 * no {@code +} on strings and no formatter: the first use of each would add to a port's start-up.
 */
final class Harness {
    interface Reset {
        void reset();
    }

    interface Shift {
        void shift();
    }

    private static final String RUNNING = ") R ";
    private static final long MOMENT_NS = 1_000_000;

    /** Moves the port's objects in the heap from round to round. */
    static byte[] padding;

    public static void main(String[] arguments) throws Exception {
        padding = new byte[System.getenv().getOrDefault("AOTJIT_PADDING", "").length()];
        long setupStartNs = System.nanoTime();
        Port port = Kernels.setUp(arguments[2]);
        long setupNs = System.nanoTime() - setupStartNs;

        Phase.Kernel kernel = Kernels.find(port, arguments[1]);
        Reset reset = (Object) port instanceof Reset resettable ? resettable : null;
        Phase first = new Phase(kernel, reset);
        long amount = Long.parseLong(arguments[4]);
        StringBuilder report = new StringBuilder();
        if (arguments[0].equals("calls")) {
            first.timeCalls(1);
            first.timeCalls(amount - 1);
            first.report(report);
        } else if (arguments[0].equals("train")) {
            first.runUntilSteady(amount, amount);
            first.report(report);
        } else {
            long limitNs = Long.parseLong(arguments[5]);
            first.runUntilSteady(amount, limitNs);
            Phase shifted = null;
            if ((Object) port instanceof Shift shiftable) {
                shiftable.shift();
                shifted = new Phase(kernel, reset);
                shifted.runUntilSteady(amount, limitNs);
            }
            long peakKb = peakRssKb();
            Phase empty = new Phase(Kernels.empty(), reset == null ? null : new NoReset());
            empty.runUntilSteady(amount / 8, limitNs);

            first.report(report);
            if (shifted != null)
                shifted.report(report);
            line(report, "setup", setupStartNs, setupNs);
            line(report, "empty", empty.best().elapsedNs(), empty.best().calls());
            line(report, "rss", peakKb);
        }
        try (FileOutputStream file = new FileOutputStream(arguments[3], true)) {
            file.write(report.toString().getBytes());
        }
    }

    private static final class NoReset implements Reset {
        @Override
        public void reset() {}
    }

    static void line(StringBuilder report, String name, long... numbers) {
        report.append(name);
        for (long number : numbers)
            report.append(' ').append(number);
        report.append('\n');
    }

    /** Whether a thread of the top tier's compiler is at work. C1 is never busy for long. */
    static boolean isCompiling() {
        for (File thread : new File("/proc/self/task").listFiles()) {
            File stat = new File(thread, "stat");
            String text = read(stat);
            if ((text.contains("(C2 ") || text.contains("(JVMCI")) && text.contains(RUNNING)) {
                // This very code gives C1 work, and that wakes every compiler for a moment.
                LockSupport.parkNanos(MOMENT_NS);
                if (read(stat).contains(RUNNING))
                    return true;
            }
        }
        return false;
    }

    private static long peakRssKb() {
        String status = read(new File("/proc/self/status"));
        int start = status.indexOf("VmHWM:") + "VmHWM:".length();
        return Long.parseLong(status.substring(start, status.indexOf("kB", start)).trim());
    }

    private static String read(File file) {
        try (FileInputStream in = new FileInputStream(file)) {
            return new String(in.readAllBytes());
        } catch (IOException threadHasEnded) {
            return "";
        }
    }
}
