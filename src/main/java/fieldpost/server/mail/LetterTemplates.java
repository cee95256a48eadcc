package fieldpost.server.mail;

import fieldpost.engine.wording.Language;
import fieldpost.engine.wording.Words;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;
import org.thymeleaf.context.Context;
import org.thymeleaf.context.ITemplateContext;
import org.thymeleaf.messageresolver.AbstractMessageResolver;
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
        templates.setMessageResolver(new Sentences());
    }

    /** Facts that are {@link Words}, or lists of them, are put into the language, as is a template's {@code #{key}}. */
    public Letter write(String name, Language language, Words title, Map<String, Object> facts) {
        String subject = title.in(language);
        var context = new Context(language.locale());
        facts.forEach((key, fact) -> context.setVariable(key, worded(fact, language)));
        context.setVariable("subject", subject);
        return new Letter(
                subject,
                templates.process("mail/" + name + ".txt", context).replaceAll("\n{3,}", "\n\n"),
                templates.process("mail/" + name + ".html", context),
                null);
    }

    private static Object worded(Object fact, Language language) {
        if (fact instanceof List<?> facts) {
            return facts.stream().map(each -> worded(each, language)).toList();
        }
        return fact instanceof Words words ? words.in(language) : fact;
    }

    private static final class Sentences extends AbstractMessageResolver {

        @Override
        public String resolveMessage(ITemplateContext context, Class<?> origin, String key, Object[] arguments) {
            return LetterTexts.say(key, arguments).in(Language.of(context.getLocale()));
        }

        @Override
        public String createAbsentMessageRepresentation(
                ITemplateContext context, Class<?> origin, String key, Object[] arguments) {
            throw new IllegalStateException("No letter has the sentence " + key);
        }
    }
}
