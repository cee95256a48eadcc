package fieldpost.testing;

import java.io.ByteArrayInputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jsoup.Connection;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.FormElement;
import org.jsoup.select.Elements;

/** A page in front of a {@link Person}. It stays usable after he moves on, as a tab left open does. */
public final class WebPage {
    private final Person reader;
    private final Connection.Response response;
    private final Document document;
    private final Map<String, String> typed = new LinkedHashMap<>();
    private final Map<String, byte[]> files = new LinkedHashMap<>();

    WebPage(Person reader, Connection.Response response) {
        this.reader = reader;
        this.response = response;
        this.document = Jsoup.parse(response.body());
    }

    public int status() {
        return response.statusCode();
    }

    public String path() {
        return response.url().getPath();
    }

    public String header(String name) {
        return response.header(name);
    }

    public byte[] bytes() {
        return response.bodyAsBytes();
    }

    public String source() {
        return response.body();
    }

    public String text() {
        return document.text();
    }

    public Elements select(String css) {
        return document.select(css);
    }

    /** What a text area holds. */
    public String textOf(String field) {
        return textOf(document.expectFirst("textarea[name=" + field + "]"));
    }

    /** A browser drops a first line break. */
    private static String textOf(Element area) {
        return area.wholeText().replaceFirst("^\n", "");
    }

    public WebPage reload() {
        return reader.open(path());
    }

    public WebPage follow(String label) {
        String target = labelled("a[href]", label).attr("href");
        return reader.open(target.startsWith("?") ? path() + target : target);
    }

    /** Types into a field of the form that is sent next. */
    public WebPage fill(String field, String value) {
        typed.put(field, value);
        return this;
    }

    public WebPage attach(String field, byte[] file) {
        files.put(field, file);
        return this;
    }

    public WebPage press(String label) {
        Element button = labelled("button", label);
        var form = (FormElement)
                (button.hasAttr("form") ? document.getElementById(button.attr("form")) : button.closest("form"));
        String action = button.hasAttr("formaction") ? button.attr("formaction") : form.attr("action");
        Connection request = reader.request(action.replaceFirst("#.*", ""))
                .method(form.attr("method").equals("post") ? Connection.Method.POST : Connection.Method.GET);
        form.select("input[type=file]").remove();
        form.select("textarea")
                .forEach(area -> request.data(area.attr("name"), typed.getOrDefault(area.attr("name"), textOf(area))));
        form.formData().stream()
                .filter(field -> !typed.containsKey(field.key()) && !isTextArea(form, field.key()))
                .forEach(field -> request.data(field.key(), field.value()));
        typed.forEach((field, value) -> {
            if (form.getElementsByAttributeValue("name", field).isEmpty()) {
                throw new AssertionError("the form of “" + label + "” has no field " + field);
            }
            if (!isTextArea(form, field)) {
                request.data(field, value);
            }
        });
        files.forEach((field, file) -> request.data(field, "upload", new ByteArrayInputStream(file)));
        if (button.hasAttr("name")) {
            request.data(button.attr("name"), button.val());
        }
        typed.clear();
        files.clear();
        return reader.send(request);
    }

    /** jsoup trims the text of these, where a browser would not. */
    private static boolean isTextArea(FormElement form, String field) {
        return form.getElementsByAttributeValue("name", field).is("textarea");
    }

    private Element labelled(String css, String label) {
        return select(css).stream()
                .filter(element -> element.text().contains(label))
                .findFirst()
                .orElseThrow(
                        () -> new AssertionError("no “%s” on %s (%d): %s".formatted(label, path(), status(), text())));
    }
}
