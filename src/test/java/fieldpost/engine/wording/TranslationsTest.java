package fieldpost.engine.wording;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.MessageFormat;
import fieldpost.Fieldpost;
import fieldpost.engine.GameSetup;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.MenuPhrase;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Syntax;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.simulation.ReportAudit;
import fieldpost.simulation.ScriptedGame;
import java.io.IOException;
import java.io.Reader;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.util.ReflectionUtils;

class TranslationsTest {
    private static final Path RESOURCES = Path.of("src/main/resources");
    private static final List<Language> TRANSLATED = List.of(Language.FRENCH, Language.GERMAN);

    /** The scenario editor is in English alone, and the glossary has no English entries. */
    static List<String> bundles() throws IOException {
        try (Stream<Path> files = Files.walk(RESOURCES)) {
            return files.map(file -> RESOURCES.relativize(file).toString())
                    .filter(name -> name.matches("(engine|render|server|systems)/[^_]+\\.properties"))
                    .map(name -> name.replace(".properties", ""))
                    .filter(name -> !name.endsWith("/scenario") && !name.endsWith("/glossary"))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void aTranslationHasTheEnglishKeysAndArguments(String bundle) throws IOException {
        Properties english = read(bundle);
        for (Language language : TRANSLATED) {
            String name = bundle + "_" + language.locale();
            Properties translation = read(name);

            assertThat(english.stringPropertyNames())
                    .as("missing from " + name)
                    .filteredOn(key -> !translation.containsKey(key))
                    .isEmpty();
            assertThat(translation.stringPropertyNames()).allSatisfy(key -> {
                String pattern = translation.getProperty(key);
                boolean joinsAList = english.containsKey(key.replaceFirst("\\.\\w+$", ""));
                String original = english.getProperty(key, joinsAList ? "{a}{b}" : null);

                assertThat(original).as("the English of %s in %s", key, name).isNotNull();
                assertThat(new MessageFormat(pattern, language.locale()).toPattern())
                        .as("ICU takes a straight apostrophe for a quote")
                        .doesNotContain("'");
                assertThat(arguments(pattern)).as("%s in %s", key, name).isEqualTo(arguments(original));
            });
        }
    }

    @Test
    void theGlossariesHaveTheSameTerms() throws IOException {
        assertThat(read("engine/glossary_fr").keySet())
                .isNotEmpty()
                .isEqualTo(read("engine/glossary_de").keySet());
    }

    @ParameterizedTest
    @ValueSource(strings = {"crossroads", "glitz-and-gritz", "landing-party"})
    void theGlossaryHasTheTermsOfTablesFormsAndReports(String scenario) throws IOException {
        GameSetup<?> setup = ScenarioFile.read(
                ScenarioFile.bundled(scenario, Fieldpost.SYSTEMS).orElseThrow(), Fieldpost.SYSTEMS);
        Properties glossary = read("engine/glossary_fr");

        assertThat(terms(setup, 5))
                .hasSizeGreaterThan(25)
                .filteredOn(term -> !glossary.containsKey(Wording.glossaryKey(term)))
                .isEmpty();
    }

    static Set<String> terms(GameSetup<?> setup, int turns) {
        Set<String> terms = new TreeSet<>();
        collect(setup.umpire().tables(), terms);
        setup.system().orders().sections().forEach(section -> terms.add(section.title()));
        setup.system().orders().syntaxes().forEach(syntax -> collectFromForm(syntax, terms));
        new ScriptedGame(setup, OrderFile.EMPTY, Seed.ofPhrase("1"))
                .playTo(turns)
                .forEach(turn -> collect(turn.reports(), terms));
        terms.removeIf(term -> term.chars().noneMatch(Character::isLetter));
        return terms;
    }

    private static void collectFromForm(Syntax syntax, Set<String> terms) {
        syntax.clauses().forEach(clause -> collectFromForm(clause, terms));
        for (Slot<?> slot : syntax.slots()) {
            collectFromField(slot, terms);
            for (MenuPhrase phrase : MenuPhrase.allFor(slot)) {
                terms.add(phrase.reads());
                for (MenuPhrase.Blank blank : phrase.blanks()) {
                    terms.add(blank.reads());
                    collectFromField(blank.slot(), terms);
                }
            }
        }
    }

    private static void collectFromField(Slot<?> slot, Set<String> terms) {
        terms.add(slot.label());
        if (slot.kind() == Slot.Kind.CHOICE) {
            slot.choices().forEach(choice -> terms.add(choice.replace('-', ' ')));
        }
    }

    private static void collect(Object value, Set<String> terms) {
        if (value instanceof Words words) {
            ReportAudit.parts(words)
                    .filter(part -> part.bundle().equals(Wording.GLOSSARY))
                    .forEach(part -> terms.add(part.key()));
        } else if (value instanceof Collection<?> items) {
            items.forEach(item -> collect(item, terms));
        } else if (value instanceof Record) {
            for (RecordComponent component : value.getClass().getRecordComponents()) {
                ReflectionUtils.makeAccessible(component.getAccessor());
                collect(ReflectionUtils.invokeMethod(component.getAccessor(), value), terms);
            }
        }
    }

    /** {@code {Units}} and {@code {unitsCount}} are both uses of {@code units}. */
    private static Set<String> arguments(String pattern) {
        return Wording.argumentsOf(pattern).stream()
                .map(name -> Wording.capitalised(name.replaceFirst("(Count|Initial)$", "")))
                .collect(toSet());
    }

    /** The file alone, without the English that a bundle would fall back on. */
    private static Properties read(String name) throws IOException {
        Properties properties = new Properties();
        try (Reader file = Files.newBufferedReader(RESOURCES.resolve(name + ".properties"))) {
            properties.load(file);
        }
        return properties;
    }
}
