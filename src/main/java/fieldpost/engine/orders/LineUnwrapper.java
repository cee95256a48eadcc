package fieldpost.engine.orders;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/** Joins the lines that a mail program has broken at its margin, wherever the grammar shows that they are one. */
final class LineUnwrapper {
    private static final int NARROWEST_MARGIN = 60;
    private static final int WIDEST_MARGIN = 100;
    private static final int MOST_PIECES = 30;

    /** So many pieces that begin like statements and mend nothing are statements, and faulty ones. */
    private static final int MOST_FALSE_STARTS = 2;

    private final List<Syntax> statements;
    private final Vocabulary vocabulary;
    private List<Syntax> allowed;

    LineUnwrapper(Grammar grammar, Vocabulary vocabulary) {
        this.statements = grammar.syntaxes();
        this.vocabulary = vocabulary;
        this.allowed = statements;
    }

    String of(String text) {
        List<String> lines = text.lines().toList();
        StringBuilder joined = new StringBuilder();
        int first = 0;
        while (first < lines.size()) {
            int after = endOfStatement(lines, first);
            String line = join(lines.subList(first, after));
            follow(line);
            joined.append(line).append('\n');
            first = after;
        }
        return joined.toString();
    }

    private int endOfStatement(List<String> lines, int first) {
        String opening = lines.get(first);
        int after = first + 1;
        if (!begins(opening) && !opening.strip().startsWith("#")) {
            return after;
        }
        int falseStarts = 0;
        int most = Math.min(lines.size(), first + MOST_PIECES);
        for (int next = first + 1; next < most && mayBeWrapped(lines.get(next - 1), lines.get(next)); next++) {
            String piece = lines.get(next);
            String soFar = join(lines.subList(first, next));
            // A margin drops the indent, which tells "objective …" as the rest of a task from a clause of its own.
            boolean outdented =
                    isIndented(opening) && !isIndented(piece) && !soFar.contains("#") && !allowed.equals(statements);
            if (OrderTextReader.isEnd(new Line(0, piece)) || (begins(piece) && reads(soFar) && !outdented)) {
                break;
            }
            if (reads(soFar + " " + piece)) {
                after = next + 1;
            } else if (begins(piece) && ++falseStarts == MOST_FALSE_STARTS) {
                break;
            }
        }
        return after;
    }

    private static boolean mayBeWrapped(String line, String next) {
        int firstWord = (next.strip() + " ").indexOf(' ');
        return firstWord > 0 && line.length() <= WIDEST_MARGIN && line.length() + 1 + firstWord > NARROWEST_MARGIN;
    }

    private boolean begins(String line) {
        WordReader words = new WordReader(new Line(0, line));
        return words.seesAny(OrderTextReader.keywords(allowed)) || words.seesAny(OrderFile.HEADINGS);
    }

    private boolean reads(String line) {
        WordReader words = new WordReader(new Line(0, line));
        if (!words.seesAny(OrderTextReader.keywords(allowed))) {
            return words.atEnd();
        }
        try {
            Syntax.readAny(allowed, words, vocabulary, 0);
            return true;
        } catch (UnreadableLine unreadable) {
            return false;
        }
    }

    /** Inside a block, its clauses begin lines too. */
    private void follow(String text) {
        var line = new Line(0, text);
        if (OrderTextReader.isEnd(line)) {
            allowed = statements;
        }
        for (Syntax block : statements) {
            if (!block.clauses().isEmpty() && new WordReader(line).take(block.keyword())) {
                allowed = Stream.concat(block.clauses().stream(), statements.stream())
                        .toList();
            }
        }
    }

    private static boolean isIndented(String line) {
        return line.startsWith(" ") || line.startsWith("\t");
    }

    private static String join(List<String> pieces) {
        return pieces.stream().map(String::stripTrailing).collect(joining(" "));
    }
}
