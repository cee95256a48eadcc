package fieldpost.orders;

import fieldpost.orders.Term.Sort;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a condition. {@code not} binds tighter than {@code and}, and that tighter than {@code or}. */
final class ConditionWords {
    private static final Set<String> STOPS = Set.of("and", "or", "then");
    private static final Pattern TIME = Pattern.compile("([01]?[0-9]|2[0-3]):([0-5][0-9])");
    private static final String WANTED = "a condition (turn, time, request, enemy, losses over, under-fire, "
            + "objective taken, opsheet, or a company and \"reaches\")";

    private final Words words;
    private final Vocabulary vocabulary;

    ConditionWords(Words words, Vocabulary vocabulary) {
        this.words = words;
        this.vocabulary = vocabulary;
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
