package fieldpost.inbox;

import java.util.Collections;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

/** An HTML mail as the lines that its writer saw. Each quote becomes one line that begins with {@code >}. */
final class HtmlText implements NodeFilter {
    /** jsoup's tree takes a few hundred bytes for each tag, and some nestings take it quadratic time. */
    private static final int MOST_TAGS = 40_000;

    private static final Set<String> UNSEEN = Set.of("head", "style", "script", "title", "template");
    private static final Set<String> BLOCKS = Set.of(
            "p", "div", "li", "tr", "pre", "hr", "blockquote", "table", "ul", "ol", "h1", "h2", "h3", "h4", "h5", "h6");
    private static final Set<String> QUOTES =
            Set.of("yahoo_quoted", "protonmail_quote", "zmail_extra", "ms-outlook-mobile-reference-message");
    private static final Set<String> SIGNATURES =
            Set.of("gmail_signature", "moz-signature", "protonmail_signature_block");
    private static final Pattern KEEPS_LINES = Pattern.compile("white-space: ?pre");
    private static final Pattern NO_BORDER = Pattern.compile("border: ?(medium )?none");
    private static final Pattern NAME = Pattern.compile("(?!End|Help|Orders|Report)\\p{Lu}\\p{Ll}+");

    private final StringBuilder text = new StringBuilder();
    private int preformatted;

    private HtmlText() {}

    static String of(String html) throws TooMuch {
        if (html.chars().filter(sign -> sign == '<').count() > MOST_TAGS) {
            throw new TooMuch();
        }
        var reader = new HtmlText();
        Jsoup.parse(html).filter(reader);
        return reader.text.toString().replace('\0', ' ').replaceAll("\\p{Zs}", " ");
    }

    @Override
    public FilterResult head(Node node, int depth) {
        if (node instanceof TextNode words) {
            write(words);
        } else if (node instanceof Element element) {
            if (UNSEEN.contains(element.normalName()) || !Collections.disjoint(element.classNames(), SIGNATURES)) {
                return FilterResult.SKIP_ENTIRELY;
            }
            if (isQuote(element)) {
                endLine();
                text.append(">\n");
                return FilterResult.SKIP_ENTIRELY;
            }
            preformatted += keepsLines(element) ? 1 : 0;
            if (element.nameIs("br")) {
                text.append('\n');
            } else if (element.nameIs("td")) {
                text.append(' ');
            } else if (BLOCKS.contains(element.normalName())) {
                endLine();
            }
        }
        return FilterResult.CONTINUE;
    }

    @Override
    public FilterResult tail(Node node, int depth) {
        if (node instanceof Element element) {
            preformatted -= keepsLines(element) ? 1 : 0;
            if (BLOCKS.contains(element.normalName())) {
                endLine();
            }
        }
        return FilterResult.CONTINUE;
    }

    private void write(TextNode node) {
        if (preformatted > 0) {
            text.append(node.getWholeText());
        } else if (!signsOff(node)) {
            String words = node.getWholeText().replaceAll("\\s+", " ");
            text.append(atLineStart() ? words.stripLeading() : words);
        }
    }

    /** Some programs put the writer's name in the quote's own box, just above its rule. */
    private boolean signsOff(TextNode node) {
        return !text.isEmpty()
                && node.previousSibling() == null
                && node.nextSibling() instanceof Element next
                && next.nameIs("hr")
                && NAME.matcher(node.text().strip()).matches();
    }

    /** The "indent" button makes a blockquote too, but one without a border. */
    private static boolean isQuote(Element element) {
        boolean indents = !element.hasAttr("type")
                && !element.attr("style").contains("border-left")
                && NO_BORDER.matcher(element.attr("style")).find();
        return (element.nameIs("blockquote") && !indents)
                || !Collections.disjoint(element.classNames(), QUOTES)
                || element.id().equals("OLK_SRC_BODY_SECTION");
    }

    private static boolean keepsLines(Element element) {
        return element.nameIs("pre")
                || KEEPS_LINES.matcher(element.attr("style")).find();
    }

    private boolean atLineStart() {
        return text.isEmpty() || text.charAt(text.length() - 1) == '\n';
    }

    private void endLine() {
        if (!atLineStart()) {
            text.append('\n');
        }
    }
}
