package fieldpost.server.web;

import fieldpost.engine.wording.Language;
import fieldpost.engine.wording.Words;
import fieldpost.server.PageTexts;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.MessageSource;
import org.springframework.context.MessageSourceResolvable;
import org.springframework.context.NoSuchMessageException;
import org.springframework.stereotype.Component;
import org.springframework.web.util.HtmlUtils;

/** Answers a template's {@code #{key(arguments)}}. A key that ends in {@code .html} holds markup, for {@code th:utext}. */
@Component("messageSource")
final class PageMessageSource implements MessageSource {
    @Override
    public @Nullable String getMessage(
            String key, Object @Nullable [] arguments, @Nullable String otherwise, @Nullable Locale locale) {
        return PageTexts.TEXTS.has(key) ? getMessage(key, arguments, locale) : otherwise;
    }

    @Override
    public String getMessage(String key, Object @Nullable [] arguments, @Nullable Locale locale) {
        if (!PageTexts.TEXTS.has(key)) {
            throw new NoSuchMessageException(key);
        }
        Language language = locale == null ? Language.ENGLISH : Language.of(locale);
        Object[] values = arguments == null ? new Object[0] : arguments;
        if (key.endsWith(".html")) {
            values = Stream.of(values).map(value -> escaped(value, language)).toArray();
        }
        return PageTexts.say(key, values).in(language);
    }

    /** Only Spring asks so, for its own messages. */
    @Override
    public String getMessage(MessageSourceResolvable message, @Nullable Locale locale) {
        String text = message.getDefaultMessage();
        if (text == null) {
            throw new NoSuchMessageException(Arrays.toString(message.getCodes()));
        }
        return text;
    }

    private static Object escaped(@Nullable Object value, Language language) {
        if (value instanceof Number) {
            return value;
        }
        return HtmlUtils.htmlEscape(
                value instanceof Words words ? words.in(language) : Objects.toString(value, ""), "UTF-8");
    }
}
