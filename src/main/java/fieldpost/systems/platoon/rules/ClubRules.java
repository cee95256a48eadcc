package fieldpost.systems.platoon.rules;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;

import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.engine.scenario.GroundKindsReader;
import fieldpost.engine.scenario.RuleTopic;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.scenario.ScenarioFaults;
import fieldpost.engine.scenario.ScenarioKey;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.KeyBook;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Reads a scenario's {@code house-rules}.
 *
 * @param file the whole scenario over its system's defaults, which name its sides, types and terrain
 */
public record ClubRules(ScenarioEntry file) {

    private static final KeyBook BOOK = new KeyBook("platoon");
    private static final int MOST_RULES = 100;
    private static final int LARGEST_MODIFIER = 20;
    private static final int LONGEST_TEXT = 1000;

    public static final ScenarioKey KEY = BOOK.of(RuleTopic.RULES, ScenarioKey.Kind.LIST)
            .eachWith(List.of(
                    BOOK.of("key", ScenarioKey.Kind.ID).needed(),
                    BOOK.of("title.rule", ScenarioKey.Kind.TEXT),
                    BOOK.of("text", ScenarioKey.Kind.TEXT),
                    BOOK.choice("applies-to", RuleSubject.class).needed(),
                    BOOK.of("when", ScenarioKey.Kind.FREE)
                            .eachWith(List.of(
                                    BOOK.of("actor-side", ScenarioKey.Kind.SIDE),
                                    BOOK.of("target-side", ScenarioKey.Kind.SIDE))),
                    BOOK.of("modifier", ScenarioKey.Kind.NUMBER).needed()));

    /** A rule for the catalogue, and what it does. */
    public record ClubRule(Rule rule, ModifierRule effect) {}

    /** Throws a {@link ScenarioFault} if one is wrong. */
    public List<ClubRule> all() {
        List<ScenarioEntry> entries = file.items(KEY.name());
        if (entries.size() > MOST_RULES) {
            throw file.get(KEY.name()).fault(say("club.too-many", MOST_RULES, entries.size()));
        }
        Set<String> keys = new HashSet<>();
        return ScenarioFaults.collecting(faults -> faults.each(entries, entry -> {
            ClubRule read = read(entry);
            if (!keys.add(read.rule().key())) {
                throw entry.get("key").fault(say("club.key-twice", read.rule().key()));
            }
            return read;
        }));
    }

    /** Fieldpost's rules, and then these in a chapter of their own. */
    public RuleCatalogue catalogue() {
        List<Rule> own = all().stream().map(ClubRule::rule).toList();
        return own.isEmpty()
                ? HouseRule.CATALOGUE
                : HouseRule.CATALOGUE.plus(new RuleCatalogue.Chapter(say("club.chapter"), say("club.credit"), own));
    }

    /** Throws a {@link ScenarioFault} if it is wrong. */
    public ClubRule read(ScenarioEntry entry) {
        entry.allowing(ScenarioKey.names(KEY.parts()));
        String key = Names.key(entry.get("key").id());
        if (key.equals("preset")
                || key.equals(Finding.SYNTAX)
                || HouseRule.CATALOGUE.find(key).isPresent()) {
            throw entry.get("key").fault(say("club.key-taken", key));
        }
        List<RuleSubject> subjects = valuesOf(entry.get("applies-to")).stream()
                .map(subject -> subject.choice(RuleSubject.class))
                .distinct()
                .toList();
        int modifier = entry.get("modifier").number(-LARGEST_MODIFIER, LARGEST_MODIFIER);
        if (modifier == 0) {
            throw entry.get("modifier").fault(say("club.no-modifier"));
        }
        List<ModifierRule.Test> when = entry
                .find("when")
                .map(facts -> facts.allowing(
                                RuleQuestion.ALL.stream().map(RuleQuestion::key).toList())
                        .members())
                .orElse(List.of())
                .stream()
                .map(fact -> test(fact, subjects))
                .toList();
        String text = entry.text("text", "").strip();
        if (text.length() > LONGEST_TEXT) {
            throw entry.get("text").fault(say("club.long-text", LONGEST_TEXT));
        }
        Words title = Words.verbatim(entry.label(
                "title",
                key.substring(0, 1).toUpperCase(Locale.ROOT) + key.substring(1).replace('-', ' ')));
        ModifierRule effect = new ModifierRule(key, title, subjects, when, modifier);
        Words sentence = new RuleSentence(
                        effect,
                        sides().stream()
                                .map(side -> side.label("name", side.get("id").id()))
                                .toList())
                .words();
        return new ClubRule(
                Rule.of(
                        key,
                        title,
                        Rule.Standing.ESSENTIAL,
                        text.isEmpty() ? sentence : say("club.text", text, sentence)),
                effect);
    }

    private static List<ScenarioEntry> valuesOf(ScenarioEntry entry) {
        List<ScenarioEntry> values = entry.shape() == ScenarioEntry.Shape.LIST ? entry.items() : List.of(entry);
        if (entry.isEmpty() || values.isEmpty()) {
            throw entry.fault(say("club.no-value", entry.name()));
        }
        return values;
    }

    private ModifierRule.Test test(ScenarioEntry entry, List<RuleSubject> subjects) {
        RuleQuestion question = RuleQuestion.ALL.stream()
                .filter(each -> each.key().equals(Names.key(entry.name())))
                .findFirst()
                .orElseThrow();
        for (RuleSubject subject : subjects) {
            if (!question.suits(subject)) {
                throw entry.fault(
                        question.hasAnswerIn(subject)
                                ? say("club.secret-fact", question.key(), Names.of(subject))
                                : say("club.unfit-fact", question.key(), Names.of(subject)));
            }
        }
        return new ModifierRule.Test(
                question,
                valuesOf(entry).stream()
                        .map(value -> valueOf(question.fact(), value))
                        .toList());
    }

    private String valueOf(RuleFact fact, ScenarioEntry value) {
        if (fact.form() == RuleFact.Form.FLAG) {
            return Boolean.toString(value.flag());
        } else if (fact.form() == RuleFact.Form.NUMBER) {
            return Integer.toString(value.number(0, 999));
        }
        List<String> choices = choicesFor(fact);
        String typed = Names.key(value.text());
        String word =
                fact == RuleFact.KIND ? UnitKind.named(typed).map(UnitKind::key).orElse(typed) : typed;
        if (!choices.contains(word)) {
            throw value.fault(say(
                    "club.unknown-value", value.text(), Names.list(choices, "or"), Names.suggestion(word, choices)));
        }
        return fact == RuleFact.SIDE ? Integer.toString(choices.indexOf(word)) : word;
    }

    /** With the facts that suit each. */
    public List<RuleTopic> topics() {
        return Stream.of(RuleSubject.values())
                .map(subject -> new RuleTopic(
                        Names.of(subject),
                        RuleSentence.topic(subject).toString(),
                        RuleSentence.blank(subject).toString(),
                        RuleQuestion.ALL.stream()
                                .filter(question -> question.suits(subject))
                                .map(question -> asKey(question, subject))
                                .toList()))
                .toList();
    }

    private ScenarioKey asKey(RuleQuestion question, RuleSubject subject) {
        ScenarioKey.Kind kind = switch (question.fact().form()) {
            case WORD -> ScenarioKey.Kind.CHOICE;
            case NUMBER -> ScenarioKey.Kind.NUMBER;
            case FLAG -> ScenarioKey.Kind.FLAG;
        };
        return ScenarioKey.of(
                        question.key(), RuleSentence.blank(subject, question).toString(), kind)
                .among(choicesFor(question.fact()));
    }

    /** The words that a fact may have in this scenario. None for a number or a flag. */
    private List<String> choicesFor(RuleFact fact) {
        return switch (fact) {
            case SIDE ->
                sides().stream().map(side -> Names.key(side.get("id").id())).toList();
            case TYPE ->
                file.members("unit-types").stream()
                        .map(type -> Names.key(type.name()))
                        .toList();
            case TERRAIN ->
                file.members(GroundKindsReader.TERRAIN).stream()
                        .map(kind -> Names.key(kind.name()))
                        .toList();
            case KIND -> namesOf(UnitKind.values());
            case MODE -> namesOf(UnitMode.values());
            case MOVES -> namesOf(Mobility.values());
            case CLASS -> namesOf(TargetClass.values());
            case OPSHEET_TYPE -> namesOf(OpsheetType.values());
            default -> List.of();
        };
    }

    private List<ScenarioEntry> sides() {
        return file.items("sides");
    }

    private static List<String> namesOf(Enum<?>[] constants) {
        return Stream.of(constants).map(Names::of).toList();
    }
}
