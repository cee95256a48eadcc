package fieldpost.engine.orders;

import static fieldpost.engine.orders.OrderMessages.say;

import fieldpost.engine.orders.VocabularyTerm.Sort;
import fieldpost.engine.wording.Words;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a condition. Brackets bind tightest, then {@code not}, {@code for}, {@code and} and {@code or}. */
record ConditionReader(WordReader words, Vocabulary vocabulary) {
    private static final Set<String> STOPS = Set.of("and", "or", "for", ")", "then");
    private static final List<String> OF_TROOPS = List.of("losses over", "under-fire");
    private static final Pattern TIME = Pattern.compile("([01]?[0-9]|2[0-3]):([0-5][0-9])");
    private static final Words WANTED = say("wanted.condition");

    Condition read() throws UnreadableLine {
        return alternatives(0);
    }

    private Condition alternatives(int depth) throws UnreadableLine {
        List<Condition> alternatives = new ArrayList<>();
        do {
            alternatives.add(conjunction(depth));
        } while (words.take("or"));
        return alternatives.size() == 1 ? alternatives.get(0) : new Condition.Any(List.copyOf(alternatives));
    }

    private Condition conjunction(int depth) throws UnreadableLine {
        List<Condition> parts = new ArrayList<>();
        do {
            parts.add(lasting(denial(depth)));
        } while (words.take("and"));
        return parts.size() == 1 ? parts.get(0) : new Condition.All(List.copyOf(parts));
    }

    private Condition lasting(Condition condition) throws UnreadableLine {
        if (!words.take("for")) {
            return condition;
        }
        int turns = Slots.number(words, 1, 999);
        skipAny("turns", "turn");
        return new Condition.Lasting(condition, turns);
    }

    private Condition denial(int depth) throws UnreadableLine {
        boolean denied = false;
        while (words.take("not")) {
            denied = !denied;
        }
        Condition condition = words.take("(") ? bracketed(depth + 1) : simple();
        if (!denied) {
            return condition;
        }
        return condition instanceof Condition.Not twice ? twice.denied() : new Condition.Not(condition);
    }

    private Condition bracketed(int depth) throws UnreadableLine {
        if (depth > Condition.DEEPEST) {
            throw words.fault(say("too-deep", Condition.DEEPEST));
        }
        Condition inside = alternatives(depth);
        if (!words.take(")")) {
            throw words.expected(say("wanted.bracket"));
        }
        return inside;
    }

    /** A number may be followed by what it counts. */
    private void skipAny(String plural, String singular) {
        if (!words.take(plural)) {
            words.take(singular);
        }
    }

    private Condition simple() throws UnreadableLine {
        if (words.take("turn")) {
            return new Condition.TurnReached(Slots.number(words, 0, 999));
        } else if (words.take("time")) {
            return new Condition.TimeReached(time());
        } else if (words.take("request")) {
            return new Condition.RequestSettled(words.next(say("wanted.request")), either("granted", "refused"));
        } else if (words.take("enemy")) {
            return enemy();
        } else if (words.seesAny(OF_TROOPS)) {
            return ofTroops("");
        } else if (words.take("objective taken")) {
            return new Condition.ObjectiveTaken();
        } else if (words.take("opsheet")) {
            return new Condition.OpsheetIs(nameBefore(Set.of("active", "failed", "then")), either("active", "failed"));
        }
        return ofNamed();
    }

    private Condition ofTroops(String company) throws UnreadableLine {
        if (words.take("losses over")) {
            return new Condition.LossesOver(company, Slots.number(words, 0, 100));
        }
        words.take("under-fire");
        return new Condition.UnderFire(company);
    }

    private LocalTime time() throws UnreadableLine {
        Matcher time = TIME.matcher(words.peek());
        if (!time.matches()) {
            throw words.expected(say("wanted.time"));
        }
        words.next(say("wanted.time"));
        return LocalTime.of(Integer.parseInt(time.group(1)), Integer.parseInt(time.group(2)));
    }

    private Condition enemy() throws UnreadableLine {
        String kind = words.seesAny(List.of("in", "over")) ? "" : nameBefore(Set.of("in", "over", "then"));
        int over = 0;
        if (words.take("over")) {
            over = Slots.number(words, 0, 999);
            skipAny("steps", "step");
            skipAny("men", "man");
        }
        if (!words.take("in")) {
            throw words.expected(say("wanted.area"));
        }
        return new Condition.EnemyIn(kind, over, HexReader.area(words, vocabulary, STOPS));
    }

    private Condition ofNamed() throws UnreadableLine {
        int start = words.position();
        String who = vocabulary.takeId(words, EnumSet.of(Sort.FORMATION, Sort.COMPANY, Sort.UNIT), WANTED);
        if (words.seesAny(OF_TROOPS)) {
            return ofTroops(who);
        } else if (!words.take("reaches")) {
            words.rewind(start);
            throw words.expected(WANTED);
        }
        return new Condition.Reaches(who, HexReader.area(words, vocabulary, STOPS));
    }

    private String nameBefore(Set<String> stops) throws UnreadableLine {
        StringJoiner name = new StringJoiner("-");
        do {
            name.add(words.next(say("wanted.name")));
        } while (!words.stopsAt(stops));
        return name.toString();
    }

    private boolean either(String yes, String no) throws UnreadableLine {
        boolean affirmed = words.take(yes);
        if (!affirmed && !words.take(no)) {
            throw words.expected(Words.or(List.of(yes, no)));
        }
        return affirmed;
    }
}
