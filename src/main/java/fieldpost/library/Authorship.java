package fieldpost.library;

import fieldpost.jobs.Scope;
import java.util.UUID;

/** Proof that someone wrote a scenario. Only the {@link Library} gives one. */
public final class Authorship {
    private final UUID scenario;
    private final UUID author;

    Authorship(UUID scenario, UUID author) {
        this.author = author;
        this.scenario = scenario;
    }

    public UUID scenario() {
        return scenario;
    }

    public String path() {
        return "/scenarios/" + scenario;
    }

    /** Of its work in the queue. */
    public Scope scope() {
        return new Scope("scenario " + scenario, null, author);
    }
}
