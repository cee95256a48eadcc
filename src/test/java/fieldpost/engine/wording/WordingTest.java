package fieldpost.engine.wording;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import fieldpost.Fieldpost;
import fieldpost.engine.Event;
import fieldpost.engine.GameSetup;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.OrderFile;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.Report;
import fieldpost.files.saves.Saves;
import fieldpost.files.yaml.ScenarioFile;
import fieldpost.simulation.ScriptedGame;
import fieldpost.systems.common.staff.CommonFacts.InEffect;
import fieldpost.systems.common.staff.CommonFacts.ObjectivesHeld;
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
    private static final Pattern SAYING = Pattern.compile("(?:\\bsay\\(\\s*\"|#\\{)([^\"}]+)");

    @Test
    void everyFactHasOnePatternWhichUsesItsComponentsAndEveryPatternAFact() {
        Map<String, List<Class<?>>> facts = new ClassFileImporter()
                        .withImportOption(new ImportOption.DoNotIncludeTests())
                        .importPackages("fieldpost.engine", "fieldpost.systems")
                        .stream()
                        .filter(type -> !type.isInterface() && type.isAssignableTo(Fact.class))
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
        "render.report, src/main/java/fieldpost/render/report templates/report"
    })
    void everyMessageThatIsSaidHasAPatternAndEveryPatternIsSaid(String bundle, String folders) throws IOException {
        Set<String> said = new TreeSet<>();
        for (String folder : folders.split(" ")) {
            try (Stream<Path> files = Files.walk(Path.of(folder))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    SAYING.matcher(Files.readString(file)).results().forEach(call -> said.add(call.group(1)));
                }
            }
        }

        assertThat(said)
                .containsExactlyInAnyOrderElementsOf(
                        ResourceBundle.getBundle(bundle, Locale.ROOT).keySet());
        assertThat(said)
                .allSatisfy(key -> assertThat(new Texts(bundle).say(key, "a", "b", "c", "d", "e"))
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
        String bundle = "systems.common.umpire";
        Event heeded = Event.of(
                Event.RULING, "", StoredFact.of(bundle, Event.RULING, "end game", "My mail was ignored: sorry."));
        Event ignored = Event.of(
                Event.RULING, "", StoredFact.of(bundle, Event.IGNORED_RULING, "x", "Why.", List.of("One.", "Two.")));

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
                        + name.substring(1).replaceFirst("Count$", ""))
                .distinct();
    }

    @Test
    void aUsersWordsAreNeverReadAsAPattern() {
        String typed = "l'{0} # {text}";

        assertThat(Wording.of(Paragraph.of(new Verbatim(typed), null, new Verbatim("{b}"))))
                .isEqualTo(typed + " {b}");
        assertThat(PlatoonMessages.say("finding.waived", typed)).endsWith(typed);
    }

    @Test
    void listsAndCountsAreBritish() {
        assertThat(Names.list(List.of("a", "b", "c"), "and")).isEqualTo("a, b and c");
        assertThat(Names.list(List.of("a", "b", "c"), "or")).isEqualTo("a, b or c");
        assertThat(Names.list(List.of(), "and")).isEmpty();
        assertThat(Names.count(1, "hex")).isEqualTo("1 hex");
        assertThat(Names.count(0, "hex")).isEqualTo("0 hexes");
        assertThat(Names.count(1000, "game")).isEqualTo("1000 games");
    }

    @Test
    void aStoredReportHasTheFactsBehindItsOpsheetsAndRequests() {
        GameSetup<?> setup = ScenarioFile.read(
                ScenarioFile.bundled("crossroads", Fieldpost.SYSTEMS).orElseThrow(), Fieldpost.SYSTEMS);
        List<Report> stored = new ScriptedGame(setup, OrderFile.EMPTY, Seed.ofPhrase("1"))
                .playTo(4).stream()
                        .map(turn -> Saves.read(Saves.write(turn.reportFor("blue")), Report.class))
                        .toList();

        assertThat(stored.stream().flatMap(report -> report.opsheets().stream()))
                .isNotEmpty()
                .allSatisfy(opsheet -> assertThat(Wording.of(opsheet.fact())).isEqualTo(opsheet.status()));
        assertThat(stored.stream().flatMap(report -> report.requests().stream()))
                .isNotEmpty()
                .allSatisfy(request -> {
                    assertThat(Wording.of(request.facts().what())).isEqualTo(request.what());
                    assertThat(Wording.of(request.facts().reason())).isEqualTo(request.reason());
                });
    }

    @Test
    void whatWasStoredKeepsItsWordsAndItsFact() {
        StoredFact fact = StoredFact.of(
                Paragraph.of(new Verbatim("7"), new ObjectivesHeld(List.of("Mill"), true, false), new InEffect(3)),
                null);
        Observation sent = new Observation(Observation.Topic.HEADLINE, "", "", "Worded otherwise.", List.of(), fact);

        assertThat(Saves.read(Saves.write(sent), Observation.class)).isEqualTo(sent);
    }
}
