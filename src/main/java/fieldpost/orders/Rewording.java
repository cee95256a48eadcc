package fieldpost.orders;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Finds the words of a statement that name ground. Only the grammar can tell the hex A1 from the unit a1. */
public record Rewording(Grammar grammar, Vocabulary vocabulary) {

    /** The line with each hex, rectangle and place changed. Empty if it is no statement or clause. */
    public Optional<String> reworded(Line line, UnaryOperator<String> change) {
        return grammar.syntaxes().stream()
                .flatMap(syntax -> Stream.concat(Stream.of(syntax), syntax.clauses().stream()))
                .flatMap(syntax -> read(line, syntax).stream())
                .findFirst()
                .map(words -> {
                    String plain = words.reworded(word -> changed(word, change));
                    if (plain.equals(words.reworded(word -> word))) {
                        return line.text();
                    }
                    String text = line.text();
                    String before = text.contains("#") ? text.substring(0, text.indexOf('#')) : text;
                    return text.substring(0, text.length() - text.stripLeading().length())
                            + plain
                            + text.substring(before.stripTrailing().length());
                });
    }

    private static String changed(String typed, UnaryOperator<String> change) {
        String bare = typed.replace("\"", "");
        String changed = change.apply(bare);
        return changed.equals(bare) ? typed : changed.matches(".*[ ,].*") ? '"' + changed + '"' : changed;
    }

    private Optional<Words> read(Line line, Syntax syntax) {
        Words words = new Words(line);
        if (line.text().length() > ScriptReader.LONGEST_LINE || !words.seesAny(List.of(syntax.keyword()))) {
            return Optional.empty();
        }
        try {
            Syntax.readAny(List.of(syntax), words, vocabulary, line.number());
            return Optional.of(words);
        } catch (Unreadable another) {
            return Optional.empty();
        }
    }
}
