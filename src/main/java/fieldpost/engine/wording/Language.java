package fieldpost.engine.wording;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A language that Fieldpost speaks. The French and German are model-made translations of the English. */
public enum Language {
    /** British lists have no comma before their last item. */
    ENGLISH(Locale.UK),
    FRENCH(Locale.FRENCH),
    GERMAN(Locale.GERMAN);

    private final Locale locale;

    Language(Locale locale) {
        this.locale = locale;
    }

    /** By its code, such as {@code fr}. */
    public static Optional<Language> coded(String code) {
        return Stream.of(values())
                .filter(each -> each.code().equalsIgnoreCase(code))
                .findFirst();
    }

    /** English, unless the locale's language is another of these. */
    public static Language of(Locale locale) {
        return coded(locale.getLanguage()).orElse(ENGLISH);
    }

    public Locale locale() {
        return locale;
    }

    public String code() {
        return locale.getLanguage();
    }

    /** What it calls itself. */
    public String ownName() {
        return Wording.capitalised(locale.getDisplayLanguage(locale));
    }
}
