package fieldpost.engine.orders;

import static fieldpost.engine.orders.OrderMessages.say;

import fieldpost.engine.items.Items;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.wording.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Reads one submission, line by line. */
final class OrderTextReader {
    static final int LONGEST_LINE = 4000;

    private static final int MOST_LINES = 2_000;
    private static final int MOST_BLOCKS = 100;
    private static final int MOST_FAULTS = 200;
    private static final int MOST_NAMED = 5_000;
    private static final int MOST_COVERED = 1_000_000;

    private final List<Syntax> syntaxes;
    private final Submission submission;
    private final Vocabulary vocabulary;
    private final Predicate<Rule> isOn;
    private final Deque<Line> lines = new ArrayDeque<>();
    private final IdentityHashMap<Line, WordReader> split = new IdentityHashMap<>();
    private final List<Line> unread = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();

    private int linesRead;
    private int blocks;
    private int named;
    private int covered;

    OrderTextReader(List<Syntax> syntaxes, Submission submission, Vocabulary vocabulary, Predicate<Rule> isOn) {
        this.isOn = isOn;
        this.syntaxes = syntaxes;
        this.submission = submission;
        this.vocabulary = vocabulary;
        submission.lines().stream().filter(line -> !wordsOf(line).atEnd()).forEach(lines::add);
    }

    private WordReader wordsOf(Line line) {
        return split.computeIfAbsent(line, WordReader::new).afresh();
    }

    ParsedOrders read() {
        List<Statement> statements = new ArrayList<>();
        while (!lines.isEmpty()) {
            Line line = lines.remove();
            WordReader words = wordsOf(line);
            if (words.seesAny(OrderFile.HEADINGS)) {
                readHeading(line, words);
                continue;
            }
            List<Syntax> clauses = syntaxes.stream()
                    .filter(syntax -> words.sees(syntax.keyword()))
                    .flatMap(syntax -> syntax.clauses().stream())
                    .toList();
            if (!clauses.isEmpty() && ++blocks > MOST_BLOCKS) {
                lines.addFirst(line);
                stop(say("limit.blocks", MOST_BLOCKS, Names.key(words.peek())));
                break;
            }
            Optional<Statement> statement = readLine(line, syntaxes, unread);
            if (clauses.isEmpty()) {
                statement.ifPresent(statements::add);
            } else if (statement.isPresent()) {
                statements.add(readBlock(statement.get(), line));
            } else {
                skipBlock(clauses);
            }
            stopIfExcessive();
        }
        return new ParsedOrders(submission.seat(), List.copyOf(statements), List.copyOf(unread), List.copyOf(findings));
    }

    /** Orders that are meant for another seat or turn must not be taken for the sender's. */
    private void readHeading(Line line, WordReader words) {
        boolean own = words.take("turn")
                ? TypedNumbers.whole(words.restOfCells()).equals(Optional.of(submission.turn()))
                : words.take("seat") && namesOwnSeat(Names.key(words.restOfCells()));
        if (!own) {
            fault(line, say("other-heading", submission.seat(), submission.turn(), line.plain()));
            unread.add(line);
            unread.addAll(lines);
            lines.clear();
        }
    }

    private boolean namesOwnSeat(String key) {
        return key.equals(Names.key(submission.seat()))
                || vocabulary.terms().stream()
                        .anyMatch(term -> term.id().equals(submission.seat())
                                && Names.key(term.name()).equals(key));
    }

    private Statement readBlock(Statement opening, Line first) {
        List<Syntax> allowed = opening.syntax().clauses();
        List<Statement> clauses = new ArrayList<>();
        List<Line> faulty = new ArrayList<>();
        while (staysInBlock(allowed)) {
            Line line = lines.remove();
            if (isEnd(wordsOf(line))) {
                return opening.closed(clauses, faulty, true);
            }
            readLine(line, allowed, faulty).ifPresent(clauses::add);
            stopIfExcessive();
        }
        fault(first, say("no-end", opening.syntax().keyword()));
        return opening.closed(clauses, faulty, false);
    }

    private void skipBlock(List<Syntax> allowed) {
        boolean ended = false;
        while (!ended && staysInBlock(allowed)) {
            ended = isEnd(wordsOf(lines.element()));
            unread.add(lines.remove());
        }
    }

    /** A block that lacks its end stops at the next statement that cannot be part of it. */
    private boolean staysInBlock(List<Syntax> allowed) {
        if (lines.isEmpty()) {
            return false;
        }
        WordReader words = wordsOf(lines.element());
        return opensAny(words, allowed) || !(opensAny(words, syntaxes) || words.seesAny(OrderFile.HEADINGS));
    }

    private static boolean opensAny(WordReader words, List<Syntax> syntaxes) {
        return Items.any(syntaxes, syntax -> words.sees(syntax.keyword()));
    }

    static boolean isEnd(Line line) {
        return isEnd(new WordReader(line));
    }

    private static boolean isEnd(WordReader words) {
        return words.take("end") && words.atEnd();
    }

    private Optional<Statement> readLine(Line line, List<Syntax> allowed, List<Line> faulty) {
        WordReader words = wordsOf(line);
        try {
            if (line.text().length() > LONGEST_LINE) {
                throw words.fault(say("long-line", LONGEST_LINE));
            }
            if (!opensAny(words, allowed)) {
                throw words.fault(unknownKeyword(words, Syntax.offered(allowed, isOn)));
            }
            Statement statement = Syntax.readAny(allowed, words, vocabulary, line.number());
            Rule rule = statement.syntax().rule();
            if (rule == null || isOn.test(rule)) {
                return Optional.of(statement);
            }
            ruleIsOff(line, rule);
            faulty.add(line);
            return Optional.empty();
        } catch (UnreadableLine unreadable) {
            barringRule(line, allowed)
                    .ifPresentOrElse(rule -> ruleIsOff(line, rule), () -> fault(line, unreadable.reason()));
            faulty.add(line);
            return Optional.empty();
        } finally {
            count(words);
        }
    }

    /** If no statement with the line's keyword is offered, to mend the rest of it would be wasted work. */
    private Optional<Rule> barringRule(Line line, List<Syntax> allowed) {
        WordReader words = wordsOf(line);
        List<Syntax> meant =
                allowed.stream().filter(syntax -> words.sees(syntax.keyword())).toList();
        return meant.isEmpty() || !Syntax.offered(meant, isOn).isEmpty()
                ? Optional.empty()
                : Optional.ofNullable(meant.get(0).rule());
    }

    private void ruleIsOff(Line line, Rule rule) {
        Words message = say("rule-off", rule.key());
        findings.add(Finding.error(submission.seat(), rule.key(), line.number(), message));
    }

    private void count(WordReader words) {
        linesRead++;
        named += words.groundNamed().size();
        covered += words.groundNamed().stream().mapToInt(Integer::intValue).sum();
    }

    /** Short text can stand for a great deal of work, so reading stops at the first limit that is passed. */
    private Optional<Words> excess() {
        if (findings.size() >= MOST_FAULTS) {
            return Optional.of(say("limit.faults", MOST_FAULTS));
        } else if (linesRead >= MOST_LINES) {
            return Optional.of(say("limit.lines", MOST_LINES));
        } else if (named > MOST_NAMED) {
            return Optional.of(say("limit.named", MOST_NAMED));
        }
        return covered > MOST_COVERED ? Optional.of(say("limit.covered")) : Optional.empty();
    }

    private void stopIfExcessive() {
        if (!lines.isEmpty()) {
            excess().ifPresent(this::stop);
        }
    }

    private void stop(Words limit) {
        fault(lines.element(), say("limit", limit));
        unread.addAll(lines);
        lines.clear();
    }

    private static Words unknownKeyword(WordReader words, List<Syntax> allowed) {
        for (Syntax block : allowed) {
            if (!block.clauses().isEmpty() && (opensAny(words, block.clauses()) || words.sees("end"))) {
                return say("outside-block", words.peek(), block.keyword());
            }
        }
        Words suggestion = Names.suggestion(words.peek(), keywords(allowed));
        return say(
                "unknown-keyword",
                words.peek(),
                suggestion.isEmpty() ? say("begin-with", Names.list(keywords(allowed), "or")) : suggestion);
    }

    static List<String> keywords(List<Syntax> allowed) {
        return allowed.stream().map(Syntax::keyword).distinct().toList();
    }

    private void fault(Line line, Words message) {
        findings.add(Finding.unreadable(submission.seat(), line.number(), message));
    }
}
