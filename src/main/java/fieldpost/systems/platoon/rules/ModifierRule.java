package fieldpost.systems.platoon.rules;

import fieldpost.engine.items.Items;
import fieldpost.engine.rules.Modifier;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.RuleQuestion.Of;
import java.util.List;

/**
 * A house rule as data: a modifier on some subjects, when some facts hold.
 *
 * @param reason what a working says of it
 */
public record ModifierRule(String key, Words reason, List<RuleSubject> subjects, List<Test> when, int modifier) {

    /** It holds if the answer is one of the values. A side's is its number. */
    public record Test(RuleQuestion question, List<String> values) {}

    Modifier asModifier() {
        return new Modifier(key, modifier, reason);
    }

    /** Whether the actor's side may be told that it applied. That follows from the facts, so no rule can be a leak. */
    boolean isKnownIn(RuleSubject subject) {
        return Items.none(when, test -> test.question().isSecretIn(subject));
    }

    /** Of several actors half must pass, and of several targets one. */
    boolean appliesOn(Occasion occasion) {
        return Items.all(when, test -> holdsOn(occasion, test))
                && (!asksOf(Of.ACTOR)
                        || 2 * passing(occasion, Of.ACTOR, occasion.actors())
                                >= Math.max(1, occasion.actors().size()))
                && (!asksOf(Of.TARGET) || passing(occasion, Of.TARGET, occasion.targets()) > 0);
    }

    /** True of any test that is about a party's unit or hex. */
    private static boolean holdsOn(Occasion occasion, Test test) {
        RuleQuestion question = test.question();
        if (question.fact() == RuleFact.SIDE) {
            return test.values()
                    .contains(Integer.toString(question.of() == Of.ACTOR ? occasion.side() : 1 - occasion.side()));
        }
        return question.of() != Of.OCCASION
                || Items.any(test.values(), value -> question.fact().holdsOn(occasion, value));
    }

    private boolean asksOf(Of party) {
        return Items.any(when, test -> isAbout(party, test));
    }

    private static boolean isAbout(Of party, Test test) {
        return test.question().of() == party && test.question().fact() != RuleFact.SIDE;
    }

    private int passing(Occasion occasion, Of of, List<Occasion.Party> parties) {
        return Items.count(
                parties, party -> Items.all(when, test -> !isAbout(of, test) || holdsOf(occasion, party, test)));
    }

    private static boolean holdsOf(Occasion occasion, Occasion.Party party, Test test) {
        RuleFact fact = test.question().fact();
        Unit unit = party.unit();
        if (fact == RuleFact.TERRAIN) {
            return test.values()
                    .contains(occasion.theatre().map().terrain(party.hex()).key());
        }
        return unit != null && Items.any(test.values(), value -> fact.holdsOf(unit, value));
    }
}
