package fieldpost.systems.platoon.rules;

import fieldpost.engine.orders.Names;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Paragraph;
import fieldpost.engine.wording.Texts;
import fieldpost.engine.wording.Words;
import java.util.List;
import java.util.Locale;

/**
 * Says in words what a rule that is written as data does.
 *
 * @param sides their names, in the scenario's order
 */
public record RuleSentence(ModifierRule rule, List<String> sides) {

    private static final Texts PARTS = new Texts("systems.platoon.sentences");

    public Words words() {
        return Words.of(
                new Paragraph(rule.subjects().stream().<Fact>map(this::about).toList()));
    }

    private Words about(RuleSubject subject) {
        String name = Names.of(subject);
        Words effect = part("effect." + name, (rule.modifier() > 0 ? "+" : "−") + Math.abs(rule.modifier()));
        List<Words> facts = rule.when().stream().map(test -> clause(name, test)).toList();
        return facts.isEmpty() ? part("always", effect) : part("when", effect, Words.and(facts));
    }

    private Words clause(String subject, ModifierRule.Test test) {
        RuleQuestion question = test.question();
        Words party = partyOf(subject, question);
        List<Words> values = test.values().stream()
                .map(value -> inWords(question.fact(), value))
                .toList();
        String fact = "fact." + Names.of(question.fact());
        return question.fact().form() == RuleFact.Form.FLAG
                ? Words.or(values.stream()
                        .map(value -> part(fact, party, value.toString()))
                        .toList())
                : part(fact, party, Words.or(values));
    }

    /** A fact's clause with its value left open, for a form. */
    static Words blank(RuleSubject subject, RuleQuestion question) {
        return part(
                "fact." + Names.of(question.fact()),
                partyOf(Names.of(subject), question),
                question.fact().form() == RuleFact.Form.FLAG ? "true" : "…");
    }

    private static Words partyOf(String subject, RuleQuestion question) {
        return question.of() == RuleQuestion.Of.OCCASION ? Words.NONE : part(Names.of(question.of()) + "." + subject);
    }

    private Words inWords(RuleFact fact, String value) {
        return switch (fact) {
            case SIDE -> Words.verbatim(sides.get(Integer.parseInt(value)));
            case CLASS -> Words.verbatim(value.toUpperCase(Locale.ROOT));
            case TYPE -> Words.term(value);
            default -> Names.term(value);
        };
    }

    static Words topic(RuleSubject subject) {
        return part("topic." + Names.of(subject));
    }

    /** With the modifier left open, for a form. */
    static Words blank(RuleSubject subject) {
        return part("always", part("effect." + Names.of(subject), part("any-modifier")));
    }

    private static Words part(String key, Object... arguments) {
        return PARTS.say(key, arguments);
    }
}
