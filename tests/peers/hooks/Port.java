final class Port implements Harness.Reset, Harness.Shift {
    private long length, value, calls;

    Port(String label) {
        length = new java.io.File(label).length();
    }

    public void reset() {
        value = length;
    }

    public void shift() {
        length *= 10;
    }

    long run() {
        return ++value;
    }

    long drifting() {
        return ++calls == 3 ? -1 : 7;
    }
}
