package fieldpost.engine.orders;

import static java.util.stream.Collectors.joining;

import fieldpost.engine.rules.Finding;
import fieldpost.engine.rules.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Order text that came among other words, as in a mail. It replaces only what it names.
 *
 * @param passages the statements that could be read whole
 * @param faults about the lines that were meant as orders and could not be read
 * @param chatter the lines that do not look like orders
 * @param leftOut all other lines, but for the writer's own headings
 */
public record MailedOrderText(
        List<Line> lines, List<TypedStatement> passages, List<Finding> faults, List<Line> chatter, List<Line> leftOut) {

    /** A statement whose rule is off is an error under that rule. Prose that only begins like one stays chatter. */
    public static MailedOrderText read(
            Grammar grammar, Predicate<Rule> isOn, Vocabulary vocabulary, String seat, int turn, String text) {
        var submission = Submission.of(seat, turn, new LineUnwrapper(grammar, vocabulary).of(text));
        ParsedOrders script = grammar.read(submission, vocabulary, isOn);
        Set<Line> unreadByAnyRules =
                new HashSet<>(grammar.read(submission, vocabulary).unread());
        Set<Integer> faulty = script.findings().stream().map(Finding::line).collect(Collectors.toSet());
        List<Line> unread = script.unread().stream()
                .filter(line -> faulty.contains(line.number()) && unreadByAnyRules.contains(line))
                .toList();
        List<Line> chatter = new ProseDetector(grammar.under(isOn))
                .among(unread, submission.lines(), vocabulary.map().grid());
        chatter.forEach(line -> faulty.remove(line.number()));
        List<TypedStatement> passages = script.sound().stream()
                .map(statement -> TypedStatement.of(statement, submission.lines(), vocabulary))
                .toList();
        return new MailedOrderText(
                submission.lines(),
                passages,
                script.findings().stream()
                        .filter(finding -> faulty.contains(finding.line()))
                        .toList(),
                chatter,
                leftOut(submission.lines(), script, passages));
    }

    /** Comments, and what went with a faulty line. */
    private static List<Line> leftOut(List<Line> lines, ParsedOrders script, List<TypedStatement> passages) {
        Set<Integer> accounted = script.findings().stream().map(Finding::line).collect(Collectors.toSet());
        passages.forEach(passage -> passage.lines().forEach(line -> accounted.add(line.number())));
        Set<Line> unread = new HashSet<>(script.unread());
        return lines.stream()
                .filter(line -> !line.text().isBlank() && !accounted.contains(line.number()))
                .filter(line -> unread.contains(line) || !new WordReader(line).seesAny(OrderFile.HEADINGS))
                .toList();
    }

    /** All that was meant as orders, readable or not. */
    public String text() {
        Set<Line> passedOver = new HashSet<>(chatter);
        return lines.stream()
                        .filter(line -> !passedOver.contains(line))
                        .map(Line::text)
                        .collect(joining("\n"))
                        .strip() + "\n";
    }

    /** Without the statements about any of these subjects. */
    public MailedOrderText without(Set<String> subjects) {
        return new MailedOrderText(
                lines,
                passages.stream()
                        .filter(passage -> Collections.disjoint(passage.reach(), subjects))
                        .toList(),
                faults,
                chatter,
                leftOut);
    }

    /** With none of its statements taken in. */
    public MailedOrderText refused() {
        return new MailedOrderText(lines, List.of(), faults, chatter, leftOut);
    }

    /** The orders with this worked in. What it replaces keeps its place; all else stays as it was typed. */
    public String amend(Grammar grammar, Vocabulary vocabulary, Submission orders) {
        ParsedOrders script = grammar.read(orders, vocabulary);
        // Nothing is read after another seat's or turn's heading, so nothing may be added there.
        int readable = script.unread().stream()
                .filter(line -> new WordReader(line).seesAny(OrderFile.HEADINGS))
                .mapToInt(line -> line.number() - 1)
                .findFirst()
                .orElse(orders.lines().size());
        List<TypedStatement> earlier = passagesOf(script, orders.lines(), readable, grammar, vocabulary);
        Set<String> reached = new HashSet<>();
        passages.forEach(passage -> reached.addAll(passage.reach()));

        Set<Line> dropped = new HashSet<>();
        Map<String, Integer> placeOf = new HashMap<>();
        for (TypedStatement old : earlier) {
            if (reached.containsAll(old.subjects())) {
                dropped.addAll(old.lines());
                old.subjects()
                        .forEach(subject ->
                                placeOf.merge(subject, old.lines().get(0).number() - 1, Math::min));
            }
        }
        Map<Integer, List<Line>> added = new HashMap<>();
        for (TypedStatement passage : passages) {
            // What is taken back before the turn is played never reached the staff, who have nothing to cancel.
            if (passage.withdrawn().stream().noneMatch(placeOf::containsKey)) {
                int place = passage.subjects().stream()
                        .mapToInt(subject -> placeOf.getOrDefault(subject, readable))
                        .max()
                        .orElseThrow();
                added.computeIfAbsent(place, free -> new ArrayList<>()).addAll(passage.lines());
            }
        }
        List<Line> amended = new ArrayList<>();
        for (int place = 0; place <= orders.lines().size(); place++) {
            amended.addAll(added.getOrDefault(place, List.of()));
            if (place < orders.lines().size()
                    && !dropped.contains(orders.lines().get(place))) {
                amended.add(orders.lines().get(place));
            }
        }
        return new Submission(orders.seat(), orders.turn(), amended).text();
    }

    /** With the faulty lines that still show what they are about, so that they can be put right. */
    private static List<TypedStatement> passagesOf(
            ParsedOrders script, List<Line> text, int readable, Grammar grammar, Vocabulary vocabulary) {
        Stream<TypedStatement> faulty = script.unread().stream()
                .filter(line -> line.number() <= readable)
                .flatMap(line -> grammar.syntaxes().stream()
                        .filter(syntax -> syntax.clauses().isEmpty() && new WordReader(line).take(syntax.keyword()))
                        .limit(1)
                        .map(syntax -> TypedStatement.of(syntax, List.of(line), vocabulary)));
        return Stream.concat(
                        script.statements().stream().map(statement -> TypedStatement.of(statement, text, vocabulary)),
                        faulty)
                .toList();
    }
}
