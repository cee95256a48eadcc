package fieldpost.server.mail;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.mail.javamail.JavaMailSenderImpl;
import org.springframework.util.StringUtils;

/** {@code FIELDPOST_SMTP_*}: what Fieldpost adds to Spring's own mail settings. */
@ConfigurationProperties("fieldpost.smtp")
record SmtpSettings(@Nullable MailSecurity security) {
    private static final int TLS_PORT = 465;
    private static final Pattern THIS_MACHINE = Pattern.compile("(?i)localhost|127(\\.\\d+){3}|\\[?::1]?");

    /** Unless it is named, the safest that Spring's settings ask for. A password leaves this machine only encrypted. */
    MailSecurity securityOf(JavaMailSenderImpl smtp) {
        if (security != null) {
            return security;
        }
        if (isOn(smtp, "ssl.enable") || "smtps".equals(smtp.getProtocol()) || smtp.getPort() == TLS_PORT) {
            return MailSecurity.TLS;
        }
        boolean passwordLeaves = StringUtils.hasLength(smtp.getPassword())
                && !THIS_MACHINE.matcher(String.valueOf(smtp.getHost())).matches();
        return passwordLeaves || isOn(smtp, "starttls.enable") || isOn(smtp, "starttls.required")
                ? MailSecurity.STARTTLS
                : MailSecurity.NONE;
    }

    private static boolean isOn(JavaMailSenderImpl smtp, String property) {
        return Boolean.parseBoolean(smtp.getJavaMailProperties().getProperty("mail.smtp." + property));
    }
}
