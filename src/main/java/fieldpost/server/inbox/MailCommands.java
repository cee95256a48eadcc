package fieldpost.server.inbox;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a mail asks for in so many words, and the rest of its text. */
record MailCommands(Set<Command> asked, String rest) {
    static final MailCommands NONE = new MailCommands(Set.of(), "");

    enum Command {
        HELP("help"),
        ORDERS("orders"),
        REPORT("report"),
        NO_CHANGE("no[ -]changes?");

        private final Pattern words;

        Command(String words) {
            this.words = Pattern.compile("(?i)[\"“]?" + words + "(,? please)?[\"”]?[.!?]?");
        }

        static Optional<Command> in(String line) {
            return Stream.of(values())
                    .filter(wish -> wish.words.matcher(line.strip()).matches())
                    .findFirst();
        }
    }

    /** Each stands on a line of its own, or in the subject of a mail that asks for nothing else. */
    static MailCommands of(String subject, String typed, Predicate<String> beginsLikeOrders) {
        Set<Command> asked = EnumSet.noneOf(Command.class);
        StringBuilder rest = new StringBuilder();
        typed.lines()
                .forEach(line -> Command.in(line)
                        .ifPresentOrElse(asked::add, () -> rest.append(line).append('\n')));
        if (typed.lines().noneMatch(beginsLikeOrders)) {
            Command.in(subject).ifPresent(asked::add);
        }
        return new MailCommands(asked, rest.toString().strip());
    }

    boolean has(Command wish) {
        return asked.contains(wish);
    }
}
