package fieldpost.systems.platoon.rules;

import fieldpost.engine.orders.Names;
import java.util.List;
import java.util.stream.Stream;

/** A key under a rule's {@code when}: a fact, and of whom it is asked. */
public record RuleQuestion(Of of, RuleFact fact) {

    public static final List<RuleQuestion> ALL = Stream.of(Of.values())
            .flatMap(of -> Stream.of(RuleFact.values())
                    .filter(fact -> fact.isOfAParty() == (of != Of.OCCASION))
                    .map(fact -> new RuleQuestion(of, fact)))
            .toList();

    public enum Of {
        ACTOR,
        TARGET,
        OCCASION
    }

    /** Such as {@code actor-type} or {@code range-over}. */
    public String key() {
        return (of == Of.OCCASION ? "" : Names.of(of) + "-") + Names.of(fact);
    }

    /** Whether the answer depends on the enemy's true state, and so is never shown to the actor's side. */
    boolean isSecretIn(RuleSubject subject) {
        if (subject == RuleSubject.MORALE) {
            // A unit need not have seen who fired on it.
            return of == Of.TARGET || fact.isOfTheLine();
        }
        return (of == Of.TARGET && fact.isOfAUnit()) || fact == RuleFact.HEX_STEPS_UNDER;
    }

    /** Whether it has an answer, and one that may be used. */
    public boolean suits(RuleSubject subject) {
        return hasAnswerIn(subject) && !(subject.isOpen() && isSecretIn(subject));
    }

    boolean hasAnswerIn(RuleSubject subject) {
        if (subject == RuleSubject.OPSHEET_DELAY && (of == Of.TARGET || fact.isOfTheLine())) {
            return false;
        }
        return switch (fact) {
            case IN_ASSAULT -> subject.isFire() || subject == RuleSubject.MORALE;
            case HEX_STEPS_UNDER -> subject.isFire();
            case ALONG_ROAD -> subject == RuleSubject.MOVEMENT;
            case OPSHEET_TYPE -> subject == RuleSubject.OPSHEET_DELAY;
            // A step is always of one hex, and in move mode.
            case RANGE_OVER, RANGE_UNDER, MODE -> subject != RuleSubject.MOVEMENT;
            default -> true;
        };
    }
}
