package fieldpost.server.mail;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import org.springframework.stereotype.Component;
import org.thymeleaf.context.Context;
import org.thymeleaf.spring6.SpringTemplateEngine;
import org.thymeleaf.templateresolver.ClassLoaderTemplateResolver;

/** Writes a letter from a pair of templates, {@code templates/mail/NAME.txt} and {@code .html}. */
@Component
public final class LetterTemplates {
    private final SpringTemplateEngine templates = new SpringTemplateEngine();

    LetterTemplates() {
        var resolver = new ClassLoaderTemplateResolver();
        resolver.setPrefix("templates/");
        resolver.setSuffix(".html");
        resolver.setCharacterEncoding(StandardCharsets.UTF_8.name());
        templates.setTemplateResolver(resolver);
    }

    public Letter write(String name, String subject, Map<String, Object> facts) {
        var context = new Context(Locale.ENGLISH, facts);
        context.setVariable("subject", subject);
        return new Letter(
                subject,
                templates.process("mail/" + name + ".txt", context).replaceAll("\n{3,}", "\n\n"),
                templates.process("mail/" + name + ".html", context),
                null);
    }
}
