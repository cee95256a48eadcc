package fieldpost.engine.rules;

import java.util.List;

/** A table as the rules page shows it, under the rule with that key. */
public record RuleTable(String rule, String title, List<String> header, List<List<String>> rows) {}
