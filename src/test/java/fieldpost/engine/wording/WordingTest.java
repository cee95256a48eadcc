package fieldpost.engine.wording;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import fieldpost.Fieldpost;
import fieldpost.engine.Event;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.orders.Names;
import fieldpost.files.saves.Saves;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.systems.common.staff.CommonFacts.InEffect;
import fieldpost.systems.platoon.rules.PlatoonMessages;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordingTest {
    private static final Pattern UMPIRES_KEY =
            Pattern.compile("\\b(?:event|fact|words)\\(\\s*(?:\\w+,\\s*)?\"([^\"]+)\"");
    private static final Pattern KITS_SAYING = Pattern.compile("CommonMessages\\.say\\(\\s*\"([^\"]*)\"");
    private static final Pattern SAYING =
            Pattern.compile("(?:\\bsay\\(\\s*[\"']|\"(?=standing\\.))([^\"']*[^\"'.])[\"']");

    @Test
    void everyFactHasOnePatternWhichUsesItsComponentsAndEveryPatternAFact() {
        Map<String, List<Class<?>>> facts = new ClassFileImporter()
                        .withImportOption(new ImportOption.DoNotIncludeTests())
                        .importPackages("fieldpost.engine", "fieldpost.systems")
                        .stream()
                        .filter(type -> !type.isInterface()
                                && !type.isEquivalentTo(Words.class)
                                && type.isAssignableTo(Fact.class))
                        .<Class<?>>map(JavaClass::reflect)
                        .collect(groupingBy(
                                type -> type.getName().replaceFirst("fieldpost.(engine|systems.\\w+).*", "$1")));

        assertThat(facts).containsKeys("engine", "systems.platoon");
        facts.forEach((bundle, types) -> {
            ResourceBundle patterns = ResourceBundle.getBundle(bundle + ".wording", Locale.ROOT);
            assertThat(types.stream().flatMap(type -> keysOf(type, patterns)))
                    .as(bundle)
                    .containsExactlyInAnyOrderElementsOf(patterns.keySet());
            types.stream()
                    .filter(Class::isRecord)
                    .forEach(type -> assertThat(componentsUsedBy(patterns.getString(type.getSimpleName())))
                            .as(type.getName())
                            .containsExactlyInAnyOrderElementsOf(
                                    componentsOf(type).toList()));
        });
    }

    @ParameterizedTest
    @CsvSource({
        "systems.platoon.messages, src/main/java/fieldpost/systems/platoon",
        "systems.initiative.messages, src/main/java/fieldpost/systems/initiative",
        "systems.skirmish.messages, src/main/java/fieldpost/systems/skirmish",
        "systems.common.messages, src/main/java/fieldpost/systems/common",
        "engine.orders, src/main/java/fieldpost/engine/orders",
        "render.map, src/main/java/fieldpost/render/map",
        "render.report, src/main/java/fieldpost/render/report templates/report"
    })
    void everyMessageThatIsSaidHasAPatternAndEveryPatternIsSaid(String bundle, String folders) throws IOException {
        Set<String> said = new TreeSet<>();
        for (String folder : folders.split(" ")) {
            try (Stream<Path> files = Files.walk(Path.of(folder))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    String own = KITS_SAYING.matcher(Files.readString(file)).replaceAll("");
                    SAYING.matcher(own).results().forEach(call -> said.add(call.group(1)));
                }
            }
        }
        if (bundle.equals("systems.common.messages")) {
            try (Stream<Path> files = Files.walk(Path.of("src/main/java/fieldpost/systems"))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    KITS_SAYING.matcher(Files.readString(file)).results().forEach(call -> said.add(call.group(1)));
                }
            }
        }

        assertThat(said)
                .containsExactlyInAnyOrderElementsOf(
                        ResourceBundle.getBundle(bundle, Locale.ROOT).keySet());
        assertThat(said)
                .allSatisfy(key -> assertThat(
                                new Texts(bundle).say(key, 1, 2, 3, 4, 5, 6).toString())
                        .doesNotContain("{"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"platoon", "initiative", "skirmish"})
    void everyKeyThatAnUmpireNamesHasAPatternThatIcuReads(String system) throws IOException {
        Set<String> named = new TreeSet<>();
        for (String folder : List.of(system, "common")) {
            try (Stream<Path> files = Files.walk(Path.of("src/main/java/fieldpost/systems", folder, "umpire"))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    UMPIRES_KEY.matcher(Files.readString(file)).results().forEach(call -> named.add(call.group(1)));
                }
            }
        }
        ResourceBundle patterns = ResourceBundle.getBundle("systems." + system + ".umpire.wording", Locale.ROOT);

        assertThat(named).isNotEmpty().isSubsetOf(patterns.keySet());
        assertThat(patterns.keySet()).allSatisfy(key -> Wording.argumentsOf(patterns.getString(key)));
    }

    @Test
    void aRulingIsIgnoredByItsFactAndNotByTheRefereesWords() {
        Texts texts = new Texts("systems.common.umpire.wording");
        Event heeded = Event.of(Event.RULING, "", texts.say(Event.RULING, "end game", "My mail was ignored: sorry."));
        Event ignored =
                Event.of(Event.RULING, "", texts.say(Event.IGNORED_RULING, "x", "Why.", List.of("One.", "Two.")));

        assertThat(heeded.isIgnoredRuling()).isFalse();
        assertThat(ignored.text()).isEqualTo("The referee rules \"x\": Why. It was ignored: One. It was ignored: Two.");
        assertThat(Saves.read(Saves.write(ignored), Event.class))
                .isEqualTo(ignored)
                .matches(Event::isIgnoredRuling);
    }

    @ParameterizedTest
    @CsvSource({"Why. It was ignored: No such unit., true", "Why., false"})
    void aRulingOfTheFirstReleaseKeepsItsWordsAndWhetherItWasIgnored(String text, boolean isIgnored) {
        Event event = Saves.read("""
                {"format": 1, "value": {"type": "ruling", "side": "", "actors": [], "targets": [], "hex": null,
                "path": [], "firepower": null, "text": "%s", "working": null, "episode": null}}
                """.formatted(text), Event.class);

        assertThat(event.text()).isEqualTo(text);
        assertThat(event.isIgnoredRuling()).isEqualTo(isIgnored);
    }

    private static Stream<String> keysOf(Class<?> type, ResourceBundle patterns) {
        String name = type.getSimpleName();
        return type.isEnum()
                ? Stream.of(type.getEnumConstants()).map(constant -> name + "." + constant)
                : Stream.concat(
                        Stream.of(name),
                        componentsOf(type).map(part -> name + "." + part).filter(patterns::containsKey));
    }

    private static Stream<String> componentsOf(Class<?> type) {
        return Stream.of(type.getRecordComponents()).map(RecordComponent::getName);
    }

    private static Stream<String> componentsUsedBy(String pattern) {
        return Wording.argumentsOf(pattern).stream()
                .map(name -> Character.toLowerCase(name.charAt(0))
                        + name.substring(1).replaceFirst("(Count|Initial)$", ""))
                .distinct();
    }

    @Test
    void aUsersWordsAreNeverReadAsAPattern() {
        String typed = "l'{0} # {text}";

        assertThat(Words.of(Paragraph.of(Words.verbatim(typed), null, Words.verbatim("{b}"))))
                .hasToString(typed + " {b}");
        assertThat(PlatoonMessages.say("finding.waived", typed).toString()).endsWith(typed);
    }

    @Test
    void frenchElidesBeforeAVowel() {
        HexMap map = ScenarioFile.read(
                        ScenarioFile.bundled("crossroads", Fieldpost.SYSTEMS).orElseThrow(), Fieldpost.SYSTEMS)
                .scenario()
                .map();

        assertThat(Words.of(Gazetteer.where(map, new Hex(6, 6)), map).in(Language.FRENCH))
                .endsWith(" d’Orchard (0606)");
        assertThat(Words.of(Gazetteer.where(map, new Hex(11, 4)), map).in(Language.FRENCH))
                .endsWith(" de Village (1104)");
    }

    @Test
    void listsAndCountsAreBritish() {
        assertThat(Names.list(List.of("a", "b", "c"), "and")).hasToString("a, b and c");
        assertThat(Names.list(List.of("a", "b", "c"), "or")).hasToString("a, b or c");
        assertThat(Names.list(List.of(), "and")).hasToString("");
        assertThat(Names.count(1, "hex")).hasToString("1 hex");
        assertThat(Names.count(0, "hex")).hasToString("0 hexes");
        assertThat(Names.count(1000, "game")).hasToString("1000 games");
    }

    @Test
    void whatWasStoredKeepsItsEnglishThoughItsPatternChangesOrGoes() {
        Words words = Words.of(Paragraph.of(Words.verbatim("7"), Words.and(List.of("Mill", 2)), new InEffect(3)));
        Words reworded = new Words(words.bundle(), words.key(), words.arguments(), "Worded otherwise.");
        Words gone = new Words(words.bundle(), "NoLongerSaid", Map.of(), "As it was sent.");

        assertThat(Saves.read(Saves.write(reworded), Words.class))
                .isEqualTo(words)
                .hasToString("Worded otherwise.");
        assertThat(Saves.read(Saves.write(gone), Words.class).in(Language.GERMAN))
                .isEqualTo("As it was sent.");
    }

    @Test
    void aTermKeepsItsCapitalUnlessThatIsOfAnAbbreviation() {
        assertThat(Words.term("Infantry").in(Language.FRENCH)).isEqualTo("Infanterie");
        assertThat(Words.term("MG section").in(Language.FRENCH)).isEqualTo("section de mitrailleuses");
    }
}
