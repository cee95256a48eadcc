package fieldpost.server;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The {@code FIELDPOST_…} settings, as typed. The class that uses one checks it.
 *
 * @param signInAnswer how long every request for a sign-in link takes
 * @param jobThreads 0 for one fewer than there are cores
 * @param backgroundNice how far mail and deadlines give way to pages, from 0 to 19; jobs give way twice as far
 */
@ConfigurationProperties("fieldpost")
public record FieldpostProperties(
        String dataDir,
        @Nullable String baseUrl,
        @DefaultValue(NO_ADMIN_EMAIL) String adminEmail,
        @DefaultValue("") String adminToken,
        String mailFrom,
        @DefaultValue("") String replyAddress,
        @DefaultValue("300ms") Duration signInAnswer,
        @DefaultValue("0") int jobThreads,
        @DefaultValue("5") int backgroundNice) {
    public static final String NO_ADMIN_EMAIL = "referee@localhost";
}
