package fieldpost.server.editor.library;

import fieldpost.server.jobs.JobScope;
import java.util.UUID;

/** Proof that someone wrote a scenario. Only the {@link ScenarioLibraryService} gives one. */
public final class ScenarioAccess {
    private final UUID scenario;
    private final UUID author;

    ScenarioAccess(UUID scenario, UUID author) {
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
    public JobScope scope() {
        return new JobScope("scenario " + scenario, null, author);
    }
}
