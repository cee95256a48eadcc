package fieldpost.engine.orders;

import static fieldpost.engine.orders.OrderMessages.say;

import fieldpost.engine.wording.Language;

/** Order text to fill in. Its statements are comments, so that it orders nothing however it is quoted or pasted. */
public final class OrderTemplate {
    private OrderTemplate() {}

    public static String of(Grammar grammar, String seat, Grammar.Writer writer, int turn, Language language) {
        StringBuilder text = new StringBuilder("seat " + seat + "\nturn " + turn + "\n\n");
        text.append("# " + say("template.advice").in(language) + "\n");
        for (Grammar.Section section : grammar.sectionsFor(writer)) {
            text.append('\n');
            for (Syntax syntax : section.syntaxes()) {
                text.append("# " + SyntaxUsage.of(syntax) + "\n");
                syntax.clauses().forEach(clause -> text.append("#   " + SyntaxUsage.of(clause) + "\n"));
                text.append(syntax.clauses().isEmpty() ? "" : "# end\n");
            }
        }
        return text.toString();
    }
}
