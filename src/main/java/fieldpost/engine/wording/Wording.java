package fieldpost.engine.wording;

import com.ibm.icu.text.ListFormatter;
import com.ibm.icu.text.MessageFormat;
import com.ibm.icu.text.MessagePattern;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Puts {@link Words} into a language, by ICU message patterns. For an argument {@code units}, a pattern may use
 *
 * <ul>
 *   <li>{@code {units}}. A list reads "a, b and c", unless the bundle joins it by a pattern {@code Key.units} such as
 *       {@code {a}; {b}};
 *   <li>{@code {Units}}, the same with a capital;
 *   <li>{@code {unitsCount}}: the length of a list; else 0 if the argument is null or empty, and 1 if it is not.
 * </ul>
 */
final class Wording {
    /** French elides before one. A pattern asks by {@code {placeInitial, select, vowel {…} other {…}}}. */
    private static final Pattern VOWEL = Pattern.compile("(?iu)[aeiouàâéèêîôû]");

    /** Its keys are English terms in small letters, with hyphens for spaces. */
    static final String GLOSSARY = "engine.glossary";

    private static final ResourceBundle.Control WITHOUT_THE_MACHINES_LOCALE =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    /** ICU's formats are costly to make, and unsafe to share. */
    private static final ThreadLocal<Map<Address, Optional<Template>>> TEMPLATES =
            ThreadLocal.withInitial(HashMap::new);

    private record Address(Language language, String bundle, String key) {}

    /** @param fixed what it always says, if it takes no arguments */
    private record Template(
            MessageFormat format,
            Set<String> names,
            @Nullable String fixed) {
        static Template of(String pattern, Language language) {
            var format = new MessageFormat(pattern, language.locale());
            Set<String> names = argumentsOf(pattern);
            return new Template(format, names, names.isEmpty() ? format.format(Map.of()) : null);
        }
    }

    private Wording() {}

    static String of(Words words, Language language) {
        if (words.isVerbatim()) {
            return words.key();
        } else if (words.bundle().equals(GLOSSARY)) {
            return term(words.key(), language);
        }
        Template template = template(new Address(language, words.bundle(), words.key()))
                .orElseThrow(() -> missing(words, "a pattern"));
        if (template.fixed() != null) {
            return template.fixed();
        }
        Map<String, Object> values = new HashMap<>();
        template.names().forEach(name -> values.put(name, value(words, name, language)));
        return template.format().format(values);
    }

    static ResourceBundle patterns(String bundle, Language language) {
        return ResourceBundle.getBundle(bundle, language.locale(), WITHOUT_THE_MACHINES_LOCALE);
    }

    static String glossaryKey(String english) {
        return english.toLowerCase(Locale.ROOT).replace(' ', '-');
    }

    static String capitalised(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    /** {@link MessageFormat#getArgumentNames} misses those within a choice. */
    static Set<String> argumentsOf(String pattern) {
        MessagePattern parsed = new MessagePattern(pattern);
        return IntStream.range(0, parsed.countParts())
                .mapToObj(parsed::getPart)
                .filter(part -> part.getType() == MessagePattern.Part.Type.ARG_NAME
                        || part.getType() == MessagePattern.Part.Type.ARG_NUMBER)
                .map(parsed::getSubstring)
                .collect(Collectors.toSet());
    }

    private static String term(String english, Language language) {
        if (language == Language.ENGLISH || !patterns(GLOSSARY, language).containsKey(glossaryKey(english))) {
            return english;
        }
        String term = patterns(GLOSSARY, language).getString(glossaryKey(english));
        // An abbreviation, as in "MG section", begins no sentence.
        boolean isAbbreviated = english.length() > 1 && Character.isUpperCase(english.charAt(1));
        return Character.isUpperCase(english.charAt(0)) && !isAbbreviated ? capitalised(term) : term;
    }

    private static Object value(Words words, String name, Language language) {
        if (Character.isUpperCase(name.charAt(0))) {
            return capitalised(value(words, Character.toLowerCase(name.charAt(0)) + name.substring(1), language)
                    .toString());
        }
        if (name.endsWith("Initial")) {
            String text = value(words, name.substring(0, name.length() - "Initial".length()), language)
                    .toString();
            return VOWEL.matcher(text).lookingAt() ? "vowel" : "other";
        }
        boolean isCount = name.endsWith("Count");
        String component = isCount ? name.substring(0, name.length() - "Count".length()) : name;
        Object argument = words.arguments().get(component);
        if (argument == null) {
            throw missing(words, component);
        } else if (argument instanceof List<?> items) {
            return isCount ? items.size() : join(words, name, items, language);
        } else if (isCount) {
            return argument.equals("") || argument.equals(Words.NONE) ? 0 : 1;
        }
        return argument instanceof Integer ? argument : text(argument, language);
    }

    private static String text(Object argument, Language language) {
        return argument instanceof Words part ? of(part, language) : argument.toString();
    }

    private static String join(Words words, String name, List<?> parts, Language language) {
        List<String> items = parts.stream().map(part -> text(part, language)).toList();
        if (items.size() == 1) {
            return items.get(0);
        }
        ListFormatter.Type type =
                words.key().equals(Lists.Any.class.getSimpleName()) ? ListFormatter.Type.OR : ListFormatter.Type.AND;
        return template(new Address(language, words.bundle(), words.key() + "." + name))
                .flatMap(pair -> items.stream().reduce((a, b) -> pair.format().format(Map.of("a", a, "b", b))))
                .orElseGet(() -> ListFormatter.getInstance(language.locale(), type, ListFormatter.Width.WIDE)
                        .format(items));
    }

    private static MissingResourceException missing(Words words, String what) {
        return new MissingResourceException(
                words.key() + " of " + words.bundle() + " lacks " + what, words.bundle(), words.key());
    }

    private static Optional<Template> template(Address address) {
        return TEMPLATES
                .get()
                .computeIfAbsent(
                        address,
                        unused -> Optional.of(patterns(address.bundle(), address.language()))
                                .filter(patterns -> patterns.containsKey(address.key()))
                                .map(patterns -> patterns.getString(address.key()))
                                .map(pattern -> Template.of(pattern, address.language())));
    }
}
