package fieldpost.library;

import java.util.UUID;

/** Proof that someone wrote a scenario. Only the {@link Library} gives one. */
public final class Authorship {
    private final UUID scenario;

    Authorship(UUID scenario) {
        this.scenario = scenario;
    }

    public UUID scenario() {
        return scenario;
    }

    public String path() {
        return "/scenarios/" + scenario;
    }
}
