package fieldpost.server.database;

import fieldpost.Fieldpost;
import fieldpost.cli.RootCommand;
import fieldpost.testing.TestDatabase;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.springframework.mock.env.MockEnvironment;

/** Whoever runs {@code backup} and {@code restore}. Each gives its exit status, and then all that it printed. */
public final class Operator {
    private final MockEnvironment settings = new MockEnvironment();

    public Operator(TestDatabase outside) {
        settings.withProperty("spring.datasource.url", outside.url())
                .withProperty("spring.datasource.username", outside.user())
                .withProperty("spring.datasource.password", outside.password());
    }

    Operator(Path dataDir) {
        settings.setProperty("fieldpost.data-dir", dataDir.toString());
    }

    public String backUp(Path file) {
        return run("backup", file.toString());
    }

    public String restore(Path file) {
        return run("restore", file.toString());
    }

    private String run(String... args) {
        var said = new StringWriter();
        var out = new PrintWriter(said);
        return RootCommand.run(Fieldpost.SYSTEMS, BackupCommands.all(() -> settings), out, out, args) + " " + said;
    }
}
