package fieldpost.engine.wording;

import com.ibm.icu.text.ListFormatter;
import com.ibm.icu.text.MessageFormat;
import com.ibm.icu.text.MessagePattern;
import fieldpost.engine.map.HexMap;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Puts facts into words, by ICU message patterns. For a component {@code units}, a pattern may use
 *
 * <ul>
 *   <li>{@code {units}}. A list reads "a, b and c", unless the bundle joins it by a pattern {@code Key.units} such as
 *       {@code {a}; {b}};
 *   <li>{@code {Units}}, the same with a capital;
 *   <li>{@code {unitsCount}}: the length of a list; else 0 if the component is null or empty, and 1 if it is not.
 * </ul>
 */
public final class Wording {
    private static final String FACTS = ".wording";

    /** British lists have no comma before their last item. */
    private static final Locale ENGLISH = Locale.UK;

    private static final ListFormatter AND = ListFormatter.getInstance(ENGLISH);
    private static final ListFormatter OR =
            ListFormatter.getInstance(ENGLISH, ListFormatter.Type.OR, ListFormatter.Width.WIDE);

    /** ICU's formats are costly to make, and unsafe to share. */
    private static final ThreadLocal<Map<String, Optional<Template>>> TEMPLATES = ThreadLocal.withInitial(HashMap::new);

    private record Template(MessageFormat format, Set<String> names) {
        static Template of(String pattern) {
            return new Template(new MessageFormat(pattern, ENGLISH), argumentsOf(pattern));
        }
    }

    private Wording() {}

    /** Of a fact that names no hex. */
    public static String of(Fact fact) {
        return of(StoredFact.of(fact, null));
    }

    public static String of(Fact fact, HexMap map) {
        return of(StoredFact.of(fact, map));
    }

    public static String of(StoredFact stored) {
        Template template = required(stored.bundle() + FACTS, stored.key());
        Map<String, Object> values = new HashMap<>();
        template.names().forEach(name -> values.put(name, value(stored, name)));
        return template.format().format(values);
    }

    static String fill(String bundle, String key, Object[] arguments) {
        return required(bundle, key).format().format(arguments);
    }

    /** {@code a, b and c}. */
    public static String and(Collection<String> names) {
        return AND.format(names);
    }

    /** {@code a, b or c}. */
    public static String or(Collection<String> names) {
        return OR.format(names);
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

    private static Object value(StoredFact stored, String name) {
        if (Character.isUpperCase(name.charAt(0))) {
            String words = value(stored, Character.toLowerCase(name.charAt(0)) + name.substring(1))
                    .toString();
            return words.isEmpty() ? words : words.substring(0, 1).toUpperCase(ENGLISH) + words.substring(1);
        }
        boolean isCount = name.endsWith("Count");
        String component = isCount ? name.substring(0, name.length() - "Count".length()) : name;
        Object argument =
                Objects.requireNonNull(stored.arguments().get(component), () -> stored.key() + " has no " + component);
        if (argument instanceof List<?> items) {
            return isCount
                    ? items.size()
                    : join(stored, name, items.stream().map(Wording::words).toList());
        } else if (isCount) {
            return argument.equals("") ? 0 : 1;
        }
        return argument instanceof Integer ? argument : words(argument);
    }

    private static String words(Object argument) {
        return argument instanceof StoredFact part ? of(part) : argument.toString();
    }

    private static String join(StoredFact stored, String name, List<String> items) {
        return template(stored.bundle() + FACTS, stored.key() + "." + name)
                .flatMap(pair -> items.stream().reduce((a, b) -> pair.format().format(Map.of("a", a, "b", b))))
                .orElseGet(() -> and(items));
    }

    private static Template required(String bundle, String key) {
        return template(bundle, key)
                .orElseThrow(() -> new IllegalStateException(bundle + " has no wording for " + key));
    }

    private static Optional<Template> template(String bundle, String key) {
        return TEMPLATES
                .get()
                .computeIfAbsent(
                        bundle + ":" + key,
                        unused -> Optional.of(ResourceBundle.getBundle(bundle, Locale.ROOT))
                                .filter(patterns -> patterns.containsKey(key))
                                .map(patterns -> Template.of(patterns.getString(key))));
    }
}
