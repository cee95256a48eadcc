package fieldpost.orders;

import fieldpost.orders.Phrase.Blank;
import fieldpost.orders.Term.Sort;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a condition. {@code not} binds tighter than {@code and}, and that tighter than {@code or}. */
final class ConditionWords {
    private static final Set<String> STOPS = Set.of("and", "or", "then");
    private static final Pattern TIME = Pattern.compile("([01]?[0-9]|2[0-3]):([0-5][0-9])");
    private static final String WANTED = "a condition (turn, time, request, enemy, losses over, under-fire, "
            + "objective taken, opsheet, or a company and \"reaches\")";

    /** What {@link #simple} reads, as a form offers it. */
    static final List<Phrase> PHRASES = phrases();

    private final Words words;
    private final Vocabulary vocabulary;

    ConditionWords(Words words, Vocabulary vocabulary) {
        this.words = words;
        this.vocabulary = vocabulary;
    }

    private static List<Phrase> phrases() {
        Blank percent = new Blank("", Slots.number("Percent", 0, 100));
        Blank kind = new Blank("", Slots.text("Any kind").optional());
        Blank seenIn = new Blank("in", Slots.area("Area").after("in"));
        Blank reached = new Blank("reaches", Slots.area("Area").after("reaches"));
        Blank name = new Blank("", Slots.word("Name"));
        return Stream.of(
                        Phrase.of("losses are over", "losses over", percent)
                                .followedBy("%")
                                .orElse("losses are at most"),
                        Phrase.of("we are under fire", "under-fire").orElse("we are not under fire"),
                        Phrase.of("the objective is taken", "objective taken").orElse("the objective is not taken"),
                        Phrase.of("an enemy is seen", "enemy", kind, seenIn).orElse("no enemy is seen"),
                        Phrase.of("it is at least turn", "turn", new Blank("", Slots.number("Turn", 0, 999)))
                                .orElse("it is before turn"),
                        Phrase.of("the clock has reached", "time", new Blank("", Slots.text("HH:MM")))
                                .orElse("the clock has not reached"),
                        Phrase.of("the request", "request", name, state("granted", "refused"))
                                .orElse("it is untrue that the request"),
                        Phrase.of("the opsheet", "opsheet", name, state("active", "failed"))
                                .orElse("it is untrue that the opsheet"),
                        Phrase.of("a unit of", "", new Blank("", Slots.unit("Company")), reached)
                                .orElse("no unit of"),
                        Phrase.of("some of the formation", "", new Blank("", Slots.formation("Formation")), reached)
                                .orElse("none of the formation"))
                .flatMap(List::stream)
                .toList();
    }

    private static Blank state(String yes, String no) {
        Slot<Boolean> slot = Slot.of(
                "State",
                Slot.Kind.CHOICE,
                (words, vocabulary, stops) -> new ConditionWords(words, vocabulary).either(yes, no));
        return new Blank("is", slot.offering(List.of(yes, no), List.of()));
    }

    Condition read() throws Unreadable {
        List<Condition> alternatives = new ArrayList<>();
        do {
            alternatives.add(conjunction());
        } while (words.take("or"));
        return alternatives.size() == 1 ? alternatives.get(0) : new Condition.Any(List.copyOf(alternatives));
    }

    private Condition conjunction() throws Unreadable {
        List<Condition> parts = new ArrayList<>();
        do {
            boolean denied = false;
            while (words.take("not")) {
                denied = !denied;
            }
            parts.add(denied ? new Condition.Not(simple()) : simple());
        } while (words.take("and"));
        return parts.size() == 1 ? parts.get(0) : new Condition.All(List.copyOf(parts));
    }

    private Condition simple() throws Unreadable {
        if (words.take("turn")) {
            return new Condition.TurnReached(Slots.number(words, 0, 999));
        } else if (words.take("time")) {
            return new Condition.TimeReached(time());
        } else if (words.take("request")) {
            return new Condition.RequestSettled(words.next("the request's id"), either("granted", "refused"));
        } else if (words.take("enemy")) {
            return enemy();
        } else if (words.take("losses over")) {
            Condition losses = new Condition.LossesOver(Slots.number(words, 0, 100));
            words.take("%");
            return losses;
        } else if (words.take("under-fire")) {
            return new Condition.UnderFire();
        } else if (words.take("objective taken")) {
            return new Condition.ObjectiveTaken();
        } else if (words.take("opsheet")) {
            return new Condition.OpsheetIs(nameBefore(Set.of("active", "failed", "then")), either("active", "failed"));
        }
        return reaches();
    }

    private LocalTime time() throws Unreadable {
        Matcher time = TIME.matcher(words.peek());
        if (!time.matches()) {
            throw words.expected("a time such as 06:40");
        }
        words.next("a time");
        return LocalTime.of(Integer.parseInt(time.group(1)), Integer.parseInt(time.group(2)));
    }

    private Condition enemy() throws Unreadable {
        String kind = words.seesAny(List.of("in")) ? "" : nameBefore(Set.of("in", "then"));
        if (!words.take("in")) {
            throw words.expected("\"in\" and an area");
        }
        return new Condition.EnemyIn(kind, HexWords.area(words, vocabulary, STOPS));
    }

    private Condition reaches() throws Unreadable {
        int start = words.position();
        String who = vocabulary.takeId(words, EnumSet.of(Sort.FORMATION, Sort.COMPANY, Sort.UNIT), WANTED);
        if (!words.take("reaches")) {
            words.rewind(start);
            throw words.expected(WANTED);
        }
        return new Condition.Reaches(who, HexWords.area(words, vocabulary, STOPS));
    }

    private String nameBefore(Set<String> stops) throws Unreadable {
        StringJoiner name = new StringJoiner("-");
        do {
            name.add(words.next("a name"));
        } while (!words.stopsAt(stops));
        return name.toString();
    }

    private boolean either(String yes, String no) throws Unreadable {
        boolean affirmed = words.take(yes);
        if (!affirmed && !words.take(no)) {
            throw words.expected(yes + " or " + no);
        }
        return affirmed;
    }
}
