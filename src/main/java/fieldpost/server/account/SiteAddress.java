package fieldpost.server.account;

import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Where people reach this server. Links in mail are built from this, never from a request's Host header. */
@Component
public final class SiteAddress {
    private final String baseUrl;

    SiteAddress(@Value("${fieldpost.base-url:http://127.0.0.1:${server.port}}") String baseUrl) {
        if (!baseUrl.matches("https?://[^/\\s]+/?")) {
            throw new IllegalArgumentException(
                    "FIELDPOST_BASE_URL must look like https://games.example.org, with no path, but is " + baseUrl);
        }
        this.baseUrl = baseUrl.replaceFirst("/$", "");
    }

    public String url(String path) {
        return baseUrl + path;
    }

    boolean isSecure() {
        return baseUrl.startsWith("https:");
    }
}
