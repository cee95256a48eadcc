package fieldpost.cli;

import fieldpost.engine.RuleSystems;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The command line. */
@Command(
        name = "fieldpost",
        description = "A play-by-email umpire for double-blind wargames. With no command, it starts the server.",
        exitCodeListHeading = "Exit status:%n",
        exitCodeList = {"0:done", "1:the orders have errors, or a case failed", "2:a file or argument is unusable"})
public final class RootCommand {
    static final int FAULTS_FOUND = 1;
    static final int UNUSABLE = 2;

    @SuppressWarnings("unused") // Picocli acts on it.
    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Shows this help.")
    private boolean help;

    @SuppressWarnings("unused") // Picocli acts on it.
    @CommandLine.Option(names = "--version", versionHelp = true, description = "Shows Fieldpost's version.")
    private boolean version;

    private RootCommand() {}

    /** Anything but Spring's own {@code --setting=value} is meant for a command. */
    public static boolean areMeant(String[] args) {
        return Arrays.stream(args).anyMatch(arg -> !arg.matches("--[^=]+=.*|--debug|--trace"));
    }

    /** Gives the exit status. {@code others} are commands of Picocli's that need more than this package may use. */
    public static int run(RuleSystems systems, List<Object> others, PrintWriter out, PrintWriter err, String... args) {
        for (String arg : args) {
            if (arg.contains("\uFFFD")) {
                err.println(
                        "%s has letters that Java cannot read in this locale (%s). Set LC_ALL to an installed locale that has them, or choose another name."
                                .formatted(arg, System.getProperty("native.encoding")));
                err.flush();
                return UNUSABLE;
            }
        }
        Terminal terminal = new Terminal(systems, out, err);
        CommandLine line = new CommandLine(new RootCommand())
                .addSubcommand(new CheckCommand(terminal))
                .addSubcommand(new PlayCommand(terminal))
                .addSubcommand(new BalanceCommand(terminal))
                .addSubcommand(new RulesCommand(terminal))
                .addSubcommand(new CasesCommand(terminal))
                .addSubcommand(new ImportMapCommand(terminal))
                .addSubcommand(new ImportGroundCommand(terminal));
        others.forEach(line::addSubcommand);
        String version = RootCommand.class.getPackage().getImplementationVersion();
        line.getCommandSpec().version("Fieldpost " + Objects.toString(version, "(not run from its jar)"));
        int status = line.setExpandAtFiles(false)
                .setOut(out)
                .setErr(err)
                .setParameterExceptionHandler((fault, given) -> refuse(err, fault.getMessage() + ". See --help."))
                .setExecutionExceptionHandler((fault, command, parsed) -> {
                    if (fault instanceof UnusableInput unusable) {
                        return refuse(err, String.valueOf(unusable.getMessage()));
                    }
                    throw fault;
                })
                .execute(args);
        out.flush();
        err.flush();
        return status;
    }

    private static int refuse(PrintWriter err, String message) {
        err.println(message);
        return UNUSABLE;
    }
}
