/**
 * Usage: Training KERNEL DURATION_NS SIZE... A cache records one process, so this one trains on
 * every size. It goes through the harness, whose classes are then in the cache too.
 */
final class Training {
    public static void main(String[] arguments) throws Exception {
        for (int i = 2; i < arguments.length; i++)
            Harness.main(new String[] {"train", arguments[0], arguments[i], "/dev/null", arguments[1]});
    }
}
