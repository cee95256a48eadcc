package fieldpost.server.account;

import fieldpost.server.FieldpostProperties;
import java.util.Objects;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.stereotype.Component;

/** Where people reach this server. Links in mail are built from this, never from a request's Host header. */
@Component
public final class SiteAddress {
    private final String baseUrl;

    SiteAddress(FieldpostProperties settings, ServerProperties server) {
        String baseUrl = Objects.toString(settings.baseUrl(), "http://127.0.0.1:" + server.getPort());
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
