package fieldpost.systems.initiative.rules;

import static fieldpost.systems.initiative.rules.InitiativeMessages.say;

import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Modifier;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.StrengthUnit;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A battalion as it stands.
 *
 * @param arrives the turn in which it enters at its hex; 0 once it is there
 */
public record Battalion(
        String id, String name, String brigade, BattalionType type, int stands, Hex hex, boolean hidden, int arrives) {
    public static final StrengthUnit STANDS = StrengthUnit.of("stand", "stands");

    /** One that has stands left. */
    public record Company(Arm arm, int stands) {
        public int chance(InitiativeRulesInForce rules) {
            return rules.number(arm.chance) + missing(rules);
        }

        private int missing(InitiativeRulesInForce rules) {
            return (stands - BattalionType.STANDS) * rules.number(InitiativeNumber.MISSING_STAND);
        }

        public Working working(InitiativeRulesInForce rules) {
            var weakened = new Modifier(InitiativeRule.FIRE.key(), missing(rules), say("working.missing-stands"));
            return Working.under(InitiativeRule.FIRE)
                    .given(say("working.company"), arm.words)
                    .given(say("working.full-strength"), rules.number(arm.chance))
                    .modifiedBy(missing(rules) == 0 ? List.of() : List.of(weakened));
        }
    }

    public boolean isOnMap() {
        return stands > 0 && arrives == 0;
    }

    public int missing() {
        return type.stands() - stands;
    }

    /** Losses fall on them in turn, from the first. */
    public List<Company> companies() {
        int count = type.companies().size();
        return IntStream.range(0, count)
                .mapToObj(place -> new Company(
                        type.companies().get(place), BattalionType.STANDS - (missing() + count - 1 - place) / count))
                .filter(company -> company.stands() > 0)
                .toList();
    }

    public Company best(InitiativeRulesInForce rules) {
        return Collections.max(companies(), Comparator.comparingInt(company -> company.chance(rules)));
    }

    public Battalion at(Hex other) {
        return new Battalion(id, name, brigade, type, stands, other, hidden, arrives);
    }

    public Battalion withStands(int left) {
        return new Battalion(id, name, brigade, type, left, hex, hidden, arrives);
    }

    public Battalion revealed() {
        return new Battalion(id, name, brigade, type, stands, hex, false, arrives);
    }

    public Battalion arrived() {
        return new Battalion(id, name, brigade, type, stands, hex, hidden, 0);
    }
}
