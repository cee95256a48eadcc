package fieldpost;

import fieldpost.cli.RootCommand;
import fieldpost.engine.RuleSystems;
import fieldpost.server.database.BackupCommands;
import fieldpost.systems.initiative.Initiative;
import fieldpost.systems.platoon.Platoon;
import fieldpost.systems.skirmish.Skirmish;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The application's root, and the only place that lists the rule systems. */
public final class Fieldpost {
    public static final RuleSystems SYSTEMS = new RuleSystems(List.of(new Platoon(), new Initiative(), new Skirmish()));

    private Fieldpost() {}

    public static void main(String[] args) throws IOException {
        if (Utf8Relaunch.isNeeded()) {
            System.exit(Utf8Relaunch.run());
        }
        Utf8Relaunch.endWithParent();
        System.setProperty("java.awt.headless", "true");
        if (RootCommand.areMeant(args)) {
            System.exit(RootCommand.run(
                    SYSTEMS,
                    BackupCommands.all(),
                    new PrintWriter(System.out, false, StandardCharsets.UTF_8),
                    new PrintWriter(System.err, false, StandardCharsets.UTF_8),
                    args));
        }
        System.setOut(new PrintStream(System.out, true, StandardCharsets.UTF_8));
        Server.serve(args);
    }
}
