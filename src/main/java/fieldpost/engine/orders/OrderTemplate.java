package fieldpost.engine.orders;

/** Order text to fill in. Its statements are comments, so that it orders nothing however it is quoted or pasted. */
public final class OrderTemplate {
    private OrderTemplate() {}

    public static String of(Grammar grammar, String seat, Grammar.Writer writer, int turn) {
        StringBuilder text = new StringBuilder("seat " + seat + "\nturn " + turn + "\n\n");
        text.append("# Copy the lines that you need, take off the #, and fill in the CAPITALS.\n");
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
