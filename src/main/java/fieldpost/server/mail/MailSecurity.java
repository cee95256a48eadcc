package fieldpost.server.mail;

import java.util.Properties;

/** How the line to an SMTP or IMAP server is encrypted. Neither way of encrypting ever falls back to none. */
public enum MailSecurity {
    TLS,
    STARTTLS,
    NONE;

    /** Sets Jakarta Mail's properties for a protocol, such as {@code imap}. */
    public void configure(Properties settings, String protocol) {
        String prefix = "mail." + protocol + ".";
        settings.setProperty(prefix + "ssl.enable", String.valueOf(this == TLS));
        settings.setProperty(prefix + "starttls.enable", String.valueOf(this == STARTTLS));
        settings.setProperty(prefix + "starttls.required", String.valueOf(this == STARTTLS));
        settings.putIfAbsent(prefix + "ssl.checkserveridentity", "true");
    }
}
