package fieldpost.engine.orders;

import fieldpost.engine.orders.MenuPhrase.Blank;
import java.util.List;
import java.util.stream.Stream;

/** The simple conditions that {@link ConditionReader} reads, as a form offers them. */
final class ConditionPhrases {
    private ConditionPhrases() {}

    static List<MenuPhrase> all(List<String> enemyKinds) {
        Slot<Integer> percent = Slots.number("Percent", "PERCENT", 0, 100);
        Blank share = new Blank("are over", percent.after("losses over"));
        Blank kind = new Blank("", Slots.oneOf("Any kind", enemyKinds).optional());
        Blank steps = new Blank(
                "with a strength over",
                Slots.number("Strength", "NUMBER", 0, 999).after("over"));
        Blank seenIn = new Blank("in", Slots.area("Area").after("in"));
        Blank reached = new Blank("reaches", Slots.area("Area").after("reaches"));
        Blank name = new Blank("", Slots.word("Name"));
        Blank company = new Blank("", Slots.unit("Company"));
        return Stream.of(
                        MenuPhrase.of("losses are over", "losses over", new Blank("", percent))
                                .followedBy("%")
                                .orElse("losses are at most"),
                        MenuPhrase.of("the losses of", "", company, share)
                                .followedBy("%")
                                .orElse("it is untrue that the losses of"),
                        MenuPhrase.of("we are under fire", "under-fire").orElse("we are not under fire"),
                        MenuPhrase.of("there is fire on", "", company, Blank.fixed("under-fire"))
                                .orElse("there is no fire on"),
                        MenuPhrase.of("the objective is taken", "objective taken")
                                .orElse("the objective is not taken"),
                        MenuPhrase.of("an enemy is seen", "enemy", kind, seenIn).orElse("no enemy is seen"),
                        MenuPhrase.of("an enemy force is seen", "enemy", kind, steps, seenIn)
                                .orElse("no enemy force is seen"),
                        MenuPhrase.of(
                                        "it is at least turn",
                                        "turn",
                                        new Blank("", Slots.number("Turn", "TURN", 0, 999)))
                                .orElse("it is before turn"),
                        MenuPhrase.of("the clock has reached", "time", new Blank("", Slots.text("HH:MM")))
                                .orElse("the clock has not reached"),
                        MenuPhrase.of("the request", "request", name, state("granted", "refused"))
                                .orElse("it is untrue that the request"),
                        MenuPhrase.of("the opsheet", "opsheet", name, state("active", "failed"))
                                .orElse("it is untrue that the opsheet"),
                        MenuPhrase.of("a unit of", "", company, reached).orElse("no unit of"),
                        MenuPhrase.of("some of the formation", "", new Blank("", Slots.formation("Formation")), reached)
                                .orElse("none of the formation"))
                .flatMap(List::stream)
                .toList();
    }

    private static Blank state(String yes, String no) {
        return new Blank("is", Slots.oneOf("State", List.of(yes, no)));
    }
}
