package fieldpost.engine.orders;

import fieldpost.engine.wording.Words;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes the words of a line that name something. Only the grammar can tell the hex A1 from the unit a1. */
public record LineRewriter(Grammar grammar, Vocabulary vocabulary) {

    /** The line with each hex, rectangle and place changed. Empty if it is no statement or clause. */
    public Optional<String> ofGround(Line line, UnaryOperator<String> change) {
        return statement(line).map(words -> reworded(line, words, null, change));
    }

    /** The line with each mention of one of the vocabulary's terms changed, be it by id or by name. */
    public String ofTerm(Line line, VocabularyTerm term, UnaryOperator<String> change) {
        return statement(line)
                .or(() -> heading(line))
                .map(words -> reworded(line, words, term, change))
                .orElse(line.text());
    }

    /** With its indent and its comment. */
    private static String reworded(
            Line line, WordReader words, @Nullable VocabularyTerm term, UnaryOperator<String> change) {
        String text = line.text();
        String plain = words.reworded(term, word -> changed(word, change));
        if (plain.equals(words.reworded(term, word -> word))) {
            return text;
        }
        String before = text.contains("#") ? text.substring(0, text.indexOf('#')) : text;
        return text.substring(0, text.length() - text.stripLeading().length())
                + plain
                + text.substring(before.stripTrailing().length());
    }

    private Optional<WordReader> statement(Line line) {
        return grammar.syntaxes().stream()
                .flatMap(syntax -> Stream.concat(Stream.of(syntax), syntax.clauses().stream()))
                .flatMap(syntax -> read(line, syntax).stream())
                .findFirst();
    }

    private Optional<WordReader> heading(Line line) {
        WordReader words = new WordReader(line);
        try {
            if (words.take("seat")) {
                vocabulary.takeId(
                        words, EnumSet.of(VocabularyTerm.Sort.SIDE, VocabularyTerm.Sort.FORMATION), Words.NONE);
            }
            return Optional.of(words).filter(WordReader::atEnd);
        } catch (UnreadableLine nameless) {
            return Optional.empty();
        }
    }

    private static String changed(String typed, UnaryOperator<String> change) {
        String bare = typed.replace("\"", "");
        String changed = change.apply(bare);
        return changed.equals(bare) ? typed : changed.matches(".*[ ,].*") ? '"' + changed + '"' : changed;
    }

    private Optional<WordReader> read(Line line, Syntax syntax) {
        WordReader words = new WordReader(line);
        if (line.text().length() > OrderTextReader.LONGEST_LINE || !words.seesAny(List.of(syntax.keyword()))) {
            return Optional.empty();
        }
        try {
            Syntax.readAny(List.of(syntax), words, vocabulary, line.number());
            return Optional.of(words);
        } catch (UnreadableLine another) {
            return Optional.empty();
        }
    }
}
