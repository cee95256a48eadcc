package fieldpost.server.inbox;

import fieldpost.server.mail.MailSecurity;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Store;
import java.util.Objects;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** {@code FIELDPOST_IMAP_*}. With no host, no mail is read. */
@ConfigurationProperties("fieldpost.imap")
record ImapSettings(
        @DefaultValue("") String host,
        @Nullable Integer port,
        @DefaultValue("") String username,
        @DefaultValue("") String password,
        @DefaultValue("tls") MailSecurity security,
        @DefaultValue("INBOX") String folder) {

    boolean isSet() {
        return !host.isBlank();
    }

    Store connect() throws MessagingException {
        var settings = new Properties();
        security.configure(settings, "imap");
        settings.setProperty("mail.imap.connectiontimeout", "10000");
        settings.setProperty("mail.imap.timeout", "30000");
        settings.setProperty("mail.imap.fetchsize", "262144");
        // Fetching must not mark a mail as read: that comes only once its orders are stored.
        settings.setProperty("mail.imap.peek", "true");
        Store store = Session.getInstance(settings).getStore("imap");
        store.connect(
                host, Objects.requireNonNullElse(port, security == MailSecurity.TLS ? 993 : 143), username, password);
        return store;
    }

    @Override
    public String toString() {
        return username + " at " + host;
    }
}
