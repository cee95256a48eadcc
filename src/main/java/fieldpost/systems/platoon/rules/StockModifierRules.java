package fieldpost.systems.platoon.rules;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.wording.Words;
import java.util.List;
import java.util.stream.Stream;

/** Those of Fieldpost's own rules, or parts of them, that have the shape of a scenario's {@code house-rules}. */
final class StockModifierRules {

    static final List<ModifierRule> ALL = List.of(
            rule(HouseRule.HEIGHT_ADVANTAGE, say("working.downhill"), "area-fire point-fire", 1, "downhill: true"),
            rule(HouseRule.HEIGHT_ADVANTAGE, say("working.uphill"), "area-fire point-fire", -1, "uphill: true"),
            rule(HouseRule.SMALL_TARGET, say("working.small-target"), "area-fire", -1, "hex-steps-under: 3"),
            rule(
                    HouseRule.MOTORCYCLES,
                    say("working.riding"),
                    "area-fire",
                    1,
                    "target-kind: infantry",
                    "target-moves: wheeled",
                    "target-mode: move"),
            rule(
                    HouseRule.LIGHT_ARMOUR,
                    say("working.light-armour"),
                    "anti-tank",
                    1,
                    "target-class: b",
                    "target-armour: 1"),
            rule(HouseRule.PIONEERS, say("working.pioneers"), "morale", -1, "actor-pioneer: true", "in-assault: true"),
            rule(HouseRule.INTELLIGENCE_ESTIMATES, say("working.recon"), "spotting", 1, "actor-recon: true"));

    private StockModifierRules() {}

    private static ModifierRule rule(Rule rule, Words reason, String subjects, int modifier, String... when) {
        return new ModifierRule(
                rule.key(),
                reason,
                Stream.of(RuleSubject.values())
                        .filter(subject -> List.of(subjects.split(" ")).contains(Names.of(subject)))
                        .toList(),
                Stream.of(when).map(StockModifierRules::test).toList(),
                modifier);
    }

    private static ModifierRule.Test test(String written) {
        return RuleQuestion.ALL.stream()
                .filter(question -> written.startsWith(question.key() + ": "))
                .map(question -> new ModifierRule.Test(
                        question, List.of(written.substring(question.key().length() + 2))))
                .findFirst()
                .orElseThrow();
    }
}
