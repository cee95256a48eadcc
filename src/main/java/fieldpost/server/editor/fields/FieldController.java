package fieldpost.server.editor.fields;

import fieldpost.engine.RuleSystems;
import fieldpost.files.yaml.YamlPath;
import fieldpost.files.yaml.YamlWriter;
import fieldpost.server.Refusal;
import fieldpost.server.editor.library.EditorFrame;
import fieldpost.server.editor.library.ScenarioAccess;
import fieldpost.server.editor.library.ScenarioLibraryService;
import fieldpost.server.editor.library.StoredScenario;
import fieldpost.server.web.RefusalAdvice;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** The Forces, Unit types and Battle tabs. An edit leads back to its page; a refused one is answered in plain text. */
@Controller
@RequestMapping("/scenarios/{scenario}")
record FieldController(ScenarioLibraryService library, EditorFrame frame, RuleSystems systems) {

    /** @param hex picks a unit that stands there */
    @GetMapping("/forces")
    ModelAndView forces(
            ScenarioAccess scenarioAccess,
            @RequestParam(defaultValue = "") String pick,
            @RequestParam(defaultValue = "") String hex) {
        StoredScenario work = library.read(scenarioAccess);
        var blanks = new EditorFields(work.manuscript(), systems);
        YamlPath wanted = YamlPath.read(pick);
        var tab = new ForcesTab(blanks, hex.isEmpty() ? wanted : new ForcesTab(blanks, wanted).pickIn(hex));
        return frame.page("forces", scenarioAccess, work)
                .addAllObjects(tab.lay())
                .addObject("picture", tab.picture().orElse(null))
                .addObject(
                        "ground",
                        work.manuscript()
                                .at(YamlPath.of("map"))
                                .map(YamlWriter::valueOf)
                                .orElse("")
                                .hashCode());
    }

    @GetMapping("/types")
    ModelAndView types(ScenarioAccess scenarioAccess, @RequestParam(defaultValue = "") String pick) {
        StoredScenario work = library.read(scenarioAccess);
        return frame.page("types", scenarioAccess, work)
                .addAllObjects(new TypesTab(new EditorFields(work.manuscript(), systems), YamlPath.read(pick)).lay());
    }

    @GetMapping("/battle")
    ModelAndView battle(ScenarioAccess scenarioAccess) {
        StoredScenario work = library.read(scenarioAccess);
        var tab = new BattleTab(new EditorFields(work.manuscript(), systems), systems);
        return frame.page("battle", scenarioAccess, work)
                .addAllObjects(tab.lay())
                .addObject("findings", tab.findings().orElse(null));
    }

    @PostMapping("/forces")
    ResponseEntity<String> editForces(
            ScenarioAccess scenarioAccess, @RequestParam int stamp, @RequestParam Map<String, String> fields) {
        return edit(scenarioAccess, "forces", stamp, FieldEdit.of(fields), ForcesTab::new);
    }

    @PostMapping("/types")
    ResponseEntity<String> editTypes(
            ScenarioAccess scenarioAccess, @RequestParam int stamp, @RequestParam Map<String, String> fields) {
        return edit(scenarioAccess, "types", stamp, FieldEdit.of(fields), TypesTab::new);
    }

    @PostMapping("/battle")
    ResponseEntity<String> editBattle(
            ScenarioAccess scenarioAccess, @RequestParam int stamp, @RequestParam Map<String, String> fields) {
        return edit(
                scenarioAccess,
                "battle",
                stamp,
                FieldEdit.of(fields),
                (blanks, pick) -> new BattleTab(blanks, systems));
    }

    private ResponseEntity<String> edit(
            ScenarioAccess scenarioAccess,
            String page,
            int stamp,
            FieldEdit edit,
            BiFunction<EditorFields, YamlPath, FieldTab> tabOf) {
        var pick = new AtomicReference<>(edit.pick());
        try {
            library.revise(scenarioAccess, OptionalInt.of(stamp), edit.inWords(), manuscript -> {
                FieldTab tab = tabOf.apply(new EditorFields(manuscript, systems), edit.pick());
                tab.lay();
                FieldEdit.Outcome outcome = tab.apply(edit);
                pick.set(outcome.pick());
                return outcome.manuscript();
            });
        } catch (Refusal refusal) {
            return ResponseEntity.status(RefusalAdvice.statusOf(refusal))
                    .contentType(new MediaType(MediaType.TEXT_PLAIN, StandardCharsets.UTF_8))
                    .body(refusal.reason());
        }
        String query = URLEncoder.encode(Objects.requireNonNull(pick.get()).written(), StandardCharsets.UTF_8);
        return ResponseEntity.status(HttpStatus.SEE_OTHER)
                .location(URI.create(scenarioAccess.path() + "/" + page + "?pick=" + query))
                .build();
    }
}
