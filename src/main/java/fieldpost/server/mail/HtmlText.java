package fieldpost.server.mail;

import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;

/** An HTML mail as the lines that its reader sees. Those in a quote begin with {@code >}. */
public final class HtmlText implements NodeFilter {
    private static final Set<String> UNSEEN = Set.of("head", "style", "script", "title", "template");
    private static final Set<String> BLOCKS = Set.of(
            "p", "div", "li", "tr", "pre", "hr", "blockquote", "table", "ul", "ol", "h1", "h2", "h3", "h4", "h5", "h6");
    private static final Pattern KEEPS_LINES = Pattern.compile("white-space: ?pre");
    private static final Pattern NO_BORDER = Pattern.compile("border: ?(medium )?none");

    private final StringBuilder text = new StringBuilder();
    private int preformatted;
    private int quoted;

    private HtmlText() {}

    public static String of(String html) {
        var reader = new HtmlText();
        Jsoup.parse(html).filter(reader);
        return reader.text.toString().replace('\0', ' ').replaceAll("\\p{Zs}", " ");
    }

    @Override
    public FilterResult head(Node node, int depth) {
        if (node instanceof TextNode words) {
            write(words.getWholeText());
        } else if (node instanceof Element element) {
            if (UNSEEN.contains(element.normalName())) {
                return FilterResult.SKIP_ENTIRELY;
            }
            quoted += isQuote(element) ? 1 : 0;
            preformatted += keepsLines(element) ? 1 : 0;
            if (element.nameIs("br")) {
                text.append('\n');
            } else if (element.nameIs("td")) {
                write(" ");
            } else if (BLOCKS.contains(element.normalName())) {
                endLine();
            }
        }
        return FilterResult.CONTINUE;
    }

    @Override
    public FilterResult tail(Node node, int depth) {
        if (node instanceof Element element) {
            quoted -= isQuote(element) ? 1 : 0;
            preformatted -= keepsLines(element) ? 1 : 0;
            if (BLOCKS.contains(element.normalName())) {
                endLine();
            }
        }
        return FilterResult.CONTINUE;
    }

    private void write(String source) {
        String words = preformatted > 0 ? source : source.replaceAll("\\s+", " ");
        for (char sign : (preformatted == 0 && atLineStart() ? words.stripLeading() : words).toCharArray()) {
            text.append(quoted > 0 && atLineStart() ? "> " : "").append(sign);
        }
    }

    /** The "indent" button makes a blockquote too, but one without a border. */
    private static boolean isQuote(Element element) {
        return element.nameIs("blockquote")
                && (element.hasAttr("type")
                        || element.attr("style").contains("border-left")
                        || !NO_BORDER.matcher(element.attr("style")).find());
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
