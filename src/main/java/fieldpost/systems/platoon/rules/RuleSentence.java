package fieldpost.systems.platoon.rules;

import static java.util.stream.Collectors.joining;

import fieldpost.engine.orders.Names;
import fieldpost.engine.wording.Texts;
import fieldpost.engine.wording.Wording;
import java.util.List;
import java.util.Locale;

/**
 * Says in words what a rule that is written as data does.
 *
 * @param sides their names, in the scenario's order
 */
public record RuleSentence(ModifierRule rule, List<String> sides) {

    private static final Texts PARTS = new Texts("systems.platoon.sentences");

    public String words() {
        return rule.subjects().stream().map(this::about).collect(joining(" "));
    }

    private String about(RuleSubject subject) {
        String name = Names.of(subject);
        String effect = part("effect." + name, (rule.modifier() > 0 ? "+" : "−") + Math.abs(rule.modifier()));
        List<String> facts =
                rule.when().stream().map(test -> clause(name, test)).toList();
        return facts.isEmpty() ? part("always", effect) : part("when", effect, Wording.and(facts));
    }

    private String clause(String subject, ModifierRule.Test test) {
        RuleQuestion question = test.question();
        String party = partyOf(subject, question);
        List<String> values = test.values().stream()
                .map(value -> inWords(question.fact(), value))
                .toList();
        String fact = "fact." + Names.of(question.fact());
        return question.fact().form() == RuleFact.Form.FLAG
                ? Wording.or(
                        values.stream().map(value -> part(fact, party, value)).toList())
                : part(fact, party, Wording.or(values));
    }

    /** A fact's clause with its value left open, for a form. */
    static String blank(RuleSubject subject, RuleQuestion question) {
        return part(
                "fact." + Names.of(question.fact()),
                partyOf(Names.of(subject), question),
                question.fact().form() == RuleFact.Form.FLAG ? "true" : "…");
    }

    private static String partyOf(String subject, RuleQuestion question) {
        return question.of() == RuleQuestion.Of.OCCASION ? "" : part(Names.of(question.of()) + "." + subject);
    }

    private String inWords(RuleFact fact, String value) {
        return switch (fact) {
            case SIDE -> sides.get(Integer.parseInt(value));
            case CLASS -> value.toUpperCase(Locale.ROOT);
            case TYPE -> value;
            default -> value.replace('-', ' ');
        };
    }

    static String topic(RuleSubject subject) {
        return part("topic." + Names.of(subject));
    }

    /** With the modifier left open, for a form. */
    static String blank(RuleSubject subject) {
        return part("always", part("effect." + Names.of(subject), part("any-modifier")));
    }

    private static String part(String key, Object... arguments) {
        return PARTS.say(key, arguments);
    }
}
