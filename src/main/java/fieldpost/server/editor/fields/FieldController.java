package fieldpost.server.editor.fields;

import fieldpost.engine.RuleSystems;
import fieldpost.engine.scenario.GroundKindsReader;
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
import java.util.stream.Stream;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** The Terrain, Forces, Unit types and Battle tabs. An edit leads back to its page; a refused one is answered in plain text. */
@Controller
@RequestMapping("/scenarios/{scenario}")
record FieldController(ScenarioLibraryService library, EditorFrame frame, RuleSystems systems) {

    /** @param hex picks a unit that stands there */
    @GetMapping("/forces")
    ModelAndView forces(
            ScenarioAccess access,
            @RequestParam(defaultValue = "") String pick,
            @RequestParam(defaultValue = "") String hex) {
        StoredScenario work = library.read(access);
        var fields = new EditorFields(work.draft(), systems);
        YamlPath wanted = YamlPath.read(pick);
        var tab = new ForcesTab(fields, hex.isEmpty() ? wanted : new ForcesTab(fields, wanted).pickIn(hex));
        return frame.page("forces", access, work)
                .addAllObjects(tab.lay())
                .addObject("picture", tab.picture().orElse(null))
                .addObject(
                        "ground",
                        Stream.of("map", GroundKindsReader.TERRAIN, GroundKindsReader.HEXSIDES)
                                .map(key -> work.draft()
                                        .at(YamlPath.of(key))
                                        .map(YamlWriter::valueOf)
                                        .orElse(""))
                                .toList()
                                .hashCode());
    }

    @GetMapping("/types")
    ModelAndView types(ScenarioAccess access, @RequestParam(defaultValue = "") String pick) {
        StoredScenario work = library.read(access);
        return frame.page("types", access, work)
                .addAllObjects(new TypesTab(new EditorFields(work.draft(), systems), YamlPath.read(pick)).lay());
    }

    @GetMapping("/kinds")
    ModelAndView kinds(ScenarioAccess access, @RequestParam(defaultValue = "") String pick) {
        StoredScenario work = library.read(access);
        return frame.page("kinds", access, work)
                .addAllObjects(new KindsTab(new EditorFields(work.draft(), systems), YamlPath.read(pick)).lay());
    }

    @GetMapping("/battle")
    ModelAndView battle(ScenarioAccess access) {
        StoredScenario work = library.read(access);
        var tab = new BattleTab(new EditorFields(work.draft(), systems), systems);
        return frame.page("battle", access, work)
                .addAllObjects(tab.lay())
                .addObject("findings", tab.findings().orElse(null));
    }

    @PostMapping("/forces")
    ResponseEntity<String> editForces(
            ScenarioAccess access, @RequestParam int stamp, @RequestParam Map<String, String> form) {
        return edit(access, "forces", stamp, FieldEdit.of(form), ForcesTab::new);
    }

    @PostMapping("/types")
    ResponseEntity<String> editTypes(
            ScenarioAccess access, @RequestParam int stamp, @RequestParam Map<String, String> form) {
        return edit(access, "types", stamp, FieldEdit.of(form), TypesTab::new);
    }

    @PostMapping("/kinds")
    ResponseEntity<String> editKinds(
            ScenarioAccess access, @RequestParam int stamp, @RequestParam Map<String, String> form) {
        return edit(access, "kinds", stamp, FieldEdit.of(form), KindsTab::new);
    }

    @PostMapping("/battle")
    ResponseEntity<String> editBattle(
            ScenarioAccess access, @RequestParam int stamp, @RequestParam Map<String, String> form) {
        return edit(access, "battle", stamp, FieldEdit.of(form), (fields, pick) -> new BattleTab(fields, systems));
    }

    private ResponseEntity<String> edit(
            ScenarioAccess access,
            String page,
            int stamp,
            FieldEdit edit,
            BiFunction<EditorFields, YamlPath, FieldTab> tabOf) {
        var pick = new AtomicReference<>(edit.pick());
        try {
            library.revise(access, OptionalInt.of(stamp), edit.inWords(), draft -> {
                FieldTab tab = tabOf.apply(new EditorFields(draft, systems), edit.pick());
                tab.lay();
                FieldEdit.Outcome outcome = tab.apply(edit);
                pick.set(outcome.pick());
                return outcome.draft();
            });
        } catch (Refusal refusal) {
            return ResponseEntity.status(RefusalAdvice.statusOf(refusal))
                    .contentType(new MediaType(MediaType.TEXT_PLAIN, StandardCharsets.UTF_8))
                    .body(refusal.reason());
        }
        String query = URLEncoder.encode(Objects.requireNonNull(pick.get()).written(), StandardCharsets.UTF_8);
        return ResponseEntity.status(HttpStatus.SEE_OTHER)
                .location(URI.create(access.path() + "/" + page + "?pick=" + query))
                .build();
    }
}
