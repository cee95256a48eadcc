package fieldpost.systems.platoon;

import static java.util.stream.Collectors.joining;

import fieldpost.engine.dice.RollKey;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.Names;
import fieldpost.systems.platoon.rules.RuleFact;
import fieldpost.systems.platoon.rules.RuleQuestion;
import fieldpost.systems.platoon.rules.RuleSubject;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** For every other random battle, house rules of its own, of any facts that are allowed; and for some an exit. */
final class RandomClub {
    private static final int RULES = 8;
    private static final Map<RuleFact, List<String>> WORDS = Map.of(
            RuleFact.SIDE, List.of("blue", "red"),
            RuleFact.TERRAIN, List.of("woods", "village", "open"),
            RuleFact.TYPE, List.of("rifle-platoon", "mg-section", "light-tank"),
            RuleFact.KIND, List.of("infantry", "vehicle", "mortar"),
            RuleFact.MODE, List.of("move", "fire", "dug-in"),
            RuleFact.MOVES, List.of("foot", "tracked"),
            RuleFact.CLASS, List.of("a", "p"),
            RuleFact.OPSHEET_TYPE, List.of("attack", "move"));

    private final Random random;
    private final String keys;

    RandomClub(long number) {
        random = new Random(
                Seed.ofPhrase("club " + number).draw(0, new RollKey("club", "", "", ""), 0, Integer.MAX_VALUE));
        String rules = IntStream.range(0, RULES).mapToObj(this::rule).collect(joining(", ", "house-rules: [", "]\n"));
        String exits = "victory: {exits: [{side: blue, hexes: 1601-1816}, {side: red, hexes: 0601-0716}]}\n";
        keys = (number % 2 == 0 ? rules : "") + (number % 5 == 0 ? exits : "");
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private String rule(int number) {
        RuleSubject subject = oneOf(List.of(RuleSubject.values()));
        List<RuleQuestion> questions = RuleQuestion.ALL.stream()
                .filter(question -> question.suits(subject))
                .toList();
        String when = Stream.generate(() -> oneOf(questions))
                .limit(1 + random.nextInt(2))
                .distinct()
                .map(question -> question.key() + ": " + valueOf(question.fact()))
                .collect(joining(", "));
        return "{key: own-%d, applies-to: %s, when: {%s}, modifier: %d}"
                .formatted(number, Names.of(subject), when, oneOf(List.of(-1, 1, 2)));
    }

    private Object valueOf(RuleFact fact) {
        return switch (fact.form()) {
            case WORD -> oneOf(WORDS.get(fact));
            case NUMBER -> 1 + random.nextInt(5);
            case FLAG -> random.nextBoolean();
        };
    }

    /** For the top of the file. */
    String keys() {
        return keys;
    }
}
