package fieldpost.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.HttpCookie;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Map;
import org.jsoup.Connection;
import org.jsoup.Jsoup;

/** Someone at a browser that keeps cookies and runs no scripts. Far quicker than a real one. */
public final class Person {
    private final TestServer server;
    private final Connection session = Jsoup.newSession()
            .header("Accept", "text/html,*/*")
            .ignoreHttpErrors(true)
            .ignoreContentType(true)
            .maxBodySize(0)
            .timeout(120_000);

    private String csrf;

    Person(TestServer server) {
        this.server = server;
    }

    /** Comes back with the cookie of a session. */
    public Person resume(String sessionId) {
        var cookie = new HttpCookie(
                "fieldpost", Base64.getEncoder().encodeToString(sessionId.getBytes(StandardCharsets.UTF_8)));
        cookie.setPath("/");
        cookie.setVersion(0);
        session.cookieStore().add(URI.create(server.url("/")), cookie);
        return this;
    }

    /** The same browser, whose requests reach another server of the site. */
    public Person at(TestServer another) {
        var same = new Person(another);
        same.session.cookieStore(session.cookieStore());
        return same;
    }

    /** With a browser that sends this {@code Accept-Language}. */
    public Person reading(String languages) {
        session.header("Accept-Language", languages);
        return this;
    }

    /** With a browser that sends this {@code Accept-Encoding}. It is gzip otherwise. */
    public Person unpacking(String encodings) {
        session.header("Accept-Encoding", encodings);
        return this;
    }

    public void forget(String cookie) {
        session.cookieStore().getCookies().stream()
                .filter(each -> each.getName().equals(cookie))
                .toList()
                .forEach(each -> session.cookieStore().remove(URI.create(server.url("/")), each));
    }

    public WebPage open(String path) {
        return send(request(path));
    }

    /** Sends a form that no page offered him, with a good CSRF token. */
    public WebPage post(String path, Map<String, String> fields) {
        String token = open("/sign-in").select("[name=_csrf]").val();
        return send(request(path).method(Connection.Method.POST).data(fields).data("_csrf", token));
    }

    public WebPage postWithoutToken(String path, Map<String, String> fields) {
        return send(request(path).method(Connection.Method.POST).data(fields));
    }

    /** Any method, with a good CSRF token and no fields. */
    public WebPage ask(String method, String path) {
        if (method.equals("GET")) {
            return open(path);
        }
        csrf = csrf == null ? open("/sign-in").select("[name=_csrf]").val() : csrf;
        return send(request(path).method(Connection.Method.valueOf(method)).header("X-XSRF-TOKEN", csrf));
    }

    Connection request(String path) {
        return session.newRequest(server.url(path));
    }

    WebPage send(Connection request) {
        try {
            return new WebPage(this, request.execute().readFully());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
