package fieldpost.render.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.thymeleaf.TemplateEngine;
import org.thymeleaf.context.Context;
import org.thymeleaf.templateresolver.ClassLoaderTemplateResolver;

/** A report as HTML. Web and mail share their templates and their stylesheet, so they cannot drift apart. */
final class HtmlReport {
    private static final TemplateEngine TEMPLATES = templates();
    private static final Pattern CSS_RULE = Pattern.compile("([^{}]+)\\{([^{}]*)}");

    /** The rules after this comment need a browser. */
    private static final String WEB_ONLY = "/* On the web only */";

    private static final String STYLES = styles();

    private HtmlReport() {}

    static String part(String name, ReportOutline outline, String rulesPage, String due) {
        return TEMPLATES.process(name, context(outline, rulesPage, due, true));
    }

    static String letter(ReportOutline outline, ReportPostscript postscript, String picture, boolean withWorkings) {
        Context context = context(outline, postscript.rules(), postscript.due(), withWorkings);
        context.setVariable("postscript", postscript);
        context.setVariable("picture", picture);
        return styledInline(TEMPLATES.process("letter", context));
    }

    private static Context context(ReportOutline outline, String rulesPage, String due, boolean unfolds) {
        return new Context(
                outline.language().locale(),
                Map.of(
                        "outline",
                        outline,
                        "language",
                        outline.language(),
                        "rules",
                        rulesPage,
                        "due",
                        due,
                        "unfolds",
                        unfolds));
    }

    /** Many mail programs read no stylesheet. Later rules win, whatever their selectors. */
    private static String styledInline(String html) {
        Document letter = Jsoup.parse(html);
        for (Matcher rule = CSS_RULE.matcher(STYLES); rule.find(); ) {
            String declarations = rule.group(2).strip().replaceAll("([:;,])\\s+", "$1");
            letter.select(rule.group(1).strip())
                    .forEach(element -> element.attr("style", element.attr("style") + declarations));
        }
        letter.select("[class]").removeAttr("class");
        letter.outputSettings().indentAmount(0);
        return letter.outerHtml();
    }

    private static String styles() {
        String shared = resource("/static/report.css");
        return (shared.substring(0, shared.indexOf(WEB_ONLY)) + resource("/templates/report/letter.css"))
                .replaceAll("(?s)/\\*.*?\\*/", "");
    }

    private static String resource(String name) {
        try (InputStream bytes = requireNonNull(HtmlReport.class.getResourceAsStream(name))) {
            return new String(bytes.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static TemplateEngine templates() {
        var resolver = new ClassLoaderTemplateResolver(HtmlReport.class.getClassLoader());
        resolver.setPrefix("templates/report/");
        resolver.setSuffix(".html");
        resolver.setCharacterEncoding(UTF_8.name());

        var engine = new TemplateEngine();

        engine.setTemplateResolver(resolver);
        return engine;
    }
}
