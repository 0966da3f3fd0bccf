/** strings.c in Java, with the language's own {@code +} and {@code StringBuilder}. */
final class Port {
    private static final String GREETING = "hello world";

    private final int count;

    Port(long size) {
        count = (int) size;
    }

    private static long digest(String text) {
        long running = 0, total = 0;
        for (int i = 0; i < text.length(); i++) {
            running += text.charAt(i);
            total += running;
        }
        return total;
    }

    long concat() {
        String text = GREETING;
        for (int i = 0; i < count; i++)
            text = text + i;
        return digest(text);
    }

    long builder() {
        StringBuilder text = new StringBuilder(GREETING);
        for (int i = 0; i < count; i++)
            text.append(i);
        return digest(text.toString());
    }
}
