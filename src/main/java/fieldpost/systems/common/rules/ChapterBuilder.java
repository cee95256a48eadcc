package fieldpost.systems.common.rules;

import fieldpost.engine.rules.Rule;
import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.engine.wording.Texts;
import fieldpost.engine.wording.Words;
import java.util.ArrayList;
import java.util.List;

/** Collects a chapter's rules as they are declared, with their words from the system's {@code rules.properties}. */
public final class ChapterBuilder {
    private final Texts texts;
    private final Words title;
    private final Words credit;
    private final List<Rule> rules = new ArrayList<>();

    public ChapterBuilder(String system, String chapter, String source) {
        texts = new Texts("systems." + system + ".rules");
        title = texts.say("chapter." + chapter);
        credit = texts.say("credit." + source);
    }

    public Rule add(String key, Rule.Standing standing, Rule... inPlaceOf) {
        Rule rule = Rule.of(key, texts.say(key + ".title"), standing, texts.say(key + ".text"))
                .otherwise(texts.optional(key + ".off"));
        for (Rule replaced : inPlaceOf) {
            rule = rule.inPlaceOf(replaced);
        }
        rules.add(rule);
        return rule;
    }

    public RuleCatalogue.Chapter build() {
        return new RuleCatalogue.Chapter(title, credit, List.copyOf(rules));
    }
}
