package fieldpost.speed;

/** Counts and sizes that go with a benchmark's times. {@code ops/measure} picks them out of its output. */
final class Facts {
    private Facts() {}

    static void tell(String name, long value) {
        System.out.printf("%nfact %s %d%n", name, value);
    }
}
