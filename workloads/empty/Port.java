/** empty.c in Java. */
final class Port {
    Port(long size) {}

    long run() {
        return 0;
    }
}
