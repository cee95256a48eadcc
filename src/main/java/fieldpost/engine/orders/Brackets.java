package fieldpost.engine.orders;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells the brackets that group a condition from those that are part of a name, as in "Mill (ruin)". */
final class Brackets {
    private static final Pattern CONDITIONAL = Pattern.compile("if[ (]", Pattern.CASE_INSENSITIVE);
    private static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|[()]|[^\\s,;\"()]+");
    private static final Set<String> BEFORE_A_GROUP = Set.of("if", "and", "or", "not", "(");

    private Brackets() {}

    /** Their positions in a line. */
    static List<Integer> grouping(String line) {
        if (line.indexOf('(') < 0 || !CONDITIONAL.matcher(line).lookingAt()) {
            return List.of();
        }
        List<Integer> positions = new ArrayList<>();
        Deque<Boolean> openGroups = new ArrayDeque<>();
        String before = "";
        for (Matcher token = TOKEN.matcher(line); token.find() && !before.equals("then"); ) {
            boolean groups = false;
            if (token.group().equals("(")) {
                groups = BEFORE_A_GROUP.contains(before);
                openGroups.push(groups);
            } else if (token.group().equals(")")) {
                groups = openGroups.isEmpty() || openGroups.pop();
            }
            if (groups) {
                positions.add(token.start());
            }
            before = token.group().toLowerCase(Locale.ROOT);
        }
        return positions;
    }
}
