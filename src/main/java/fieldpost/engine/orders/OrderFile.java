package fieldpost.engine.orders;

import static fieldpost.engine.orders.OrderMessages.say;

import fieldpost.engine.rules.Finding;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Order text for several seats and turns, parted by its {@code seat} and {@code turn} lines. Until a turn is named, it
 * is turn 0.
 *
 * @param submissions one for each seat and turn, in the order in which they first appear
 * @param findings about headings; the seat is empty where none is known
 */
public record OrderFile(List<Submission> submissions, List<Finding> findings) {
    public static final OrderFile EMPTY = new OrderFile(List.of(), List.of());

    static final List<String> HEADINGS = List.of("seat", "turn");

    /** Seats are named by the id or the name of their terms. */
    public static OrderFile of(List<Line> lines, List<VocabularyTerm> seats) {
        List<Submission> parts = new ArrayList<>();
        List<Finding> findings = new ArrayList<>();
        String seat = "";
        int turn = 0;
        boolean excused = false;
        for (Line line : lines) {
            WordReader words = new WordReader(line);
            if (words.take("seat")) {
                String named = words.restOfCells();
                seat = seatNamed(named, seats);
                turn = Math.max(turn, 0);
                excused = seat.isEmpty();
                if (excused) {
                    findings.add(Finding.unreadable(
                            "",
                            line.number(),
                            say("file.no-seat", named, Names.list(seats, VocabularyTerm::id, "or"))));
                }
            } else if (words.take("turn")) {
                turn = TypedNumbers.whole(words.restOfCells())
                        .filter(number -> number >= 0 && number < 10_000)
                        .orElse(-1);
                if (turn < 0) {
                    findings.add(Finding.unreadable(seat, line.number(), say("file.no-turn")));
                } else if (!seat.isEmpty()) {
                    parts.add(new Submission(seat, turn, List.of()));
                }
            } else if (!seat.isEmpty() && turn >= 0 && (!words.atEnd() || isLatest(parts, seat, turn))) {
                parts.add(new Submission(seat, turn, List.of(line)));
            } else if (seat.isEmpty() && !words.atEnd() && !excused) {
                findings.add(Finding.unreadable(
                        "", line.number(), say("file.whose", seats.get(0).id())));
                excused = true;
            }
        }
        return new OrderFile(merged(parts), List.copyOf(findings));
    }

    /** Comments and blank lines stay with the orders above them, but open no submission of their own. */
    private static boolean isLatest(List<Submission> parts, String seat, int turn) {
        return !parts.isEmpty()
                && parts.get(parts.size() - 1).seat().equals(seat)
                && parts.get(parts.size() - 1).turn() == turn;
    }

    private static String seatNamed(String name, List<VocabularyTerm> seats) {
        return Stream.concat(
                        seats.stream().filter(seat -> Names.same(seat.id(), name)),
                        seats.stream().filter(seat -> Names.same(seat.name(), name)))
                .map(VocabularyTerm::id)
                .findFirst()
                .orElse("");
    }

    private static List<Submission> merged(List<Submission> parts) {
        Map<Submission, List<Line>> lines = new LinkedHashMap<>();
        for (Submission part : parts) {
            lines.computeIfAbsent(new Submission(part.seat(), part.turn(), List.of()), heading -> new ArrayList<>())
                    .addAll(part.lines());
        }
        return lines.entrySet().stream()
                .map(entry ->
                        new Submission(entry.getKey().seat(), entry.getKey().turn(), List.copyOf(entry.getValue())))
                .toList();
    }

    public OrderFile plus(OrderFile later) {
        return new OrderFile(
                merged(Stream.concat(submissions.stream(), later.submissions.stream())
                        .toList()),
                Stream.concat(findings.stream(), later.findings.stream()).toList());
    }

    public List<Submission> forTurn(int turn) {
        return submissions.stream()
                .filter(submission -> submission.turn() == turn)
                .toList();
    }

    /** One seat's orders of all turns, as a file of orders has them. */
    public String textOf(String seat) {
        return submissions.stream()
                .filter(submission -> submission.seat().equals(seat))
                .map(submission ->
                        "\nturn " + submission.turn() + "\n" + submission.text().stripTrailing() + "\n")
                .collect(Collectors.joining("", "seat " + seat + "\n", ""));
    }

    public Optional<Submission> find(String seat, int turn) {
        return forTurn(turn).stream()
                .filter(submission -> submission.seat().equals(seat))
                .findFirst();
    }
}
