package fieldpost.web.editor;

import fieldpost.engine.RuleSystems;
import fieldpost.format.Trail;
import fieldpost.format.YamlWriter;
import fieldpost.game.Refusal;
import fieldpost.library.Authorship;
import fieldpost.library.Library;
import fieldpost.library.StoredScenario;
import fieldpost.web.Refusals;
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
final class FieldPages {
    private final Library library;
    private final EditorFrame frame;
    private final RuleSystems systems;

    FieldPages(Library library, EditorFrame frame, RuleSystems systems) {
        this.library = library;
        this.frame = frame;
        this.systems = systems;
    }

    /** @param hex picks a unit that stands there */
    @GetMapping("/forces")
    ModelAndView forces(
            Authorship authorship,
            @RequestParam(defaultValue = "") String pick,
            @RequestParam(defaultValue = "") String hex) {
        StoredScenario work = library.read(authorship);
        var blanks = new Blanks(work.manuscript(), systems);
        Trail wanted = Trail.read(pick);
        var tab = new ForcesTab(blanks, hex.isEmpty() ? wanted : new ForcesTab(blanks, wanted).pickIn(hex));
        return frame.page("forces", authorship, work)
                .addAllObjects(tab.lay())
                .addObject("picture", tab.picture().orElse(null))
                .addObject(
                        "ground",
                        work.manuscript()
                                .at(Trail.of("map"))
                                .map(YamlWriter::valueOf)
                                .orElse("")
                                .hashCode());
    }

    @GetMapping("/types")
    ModelAndView types(Authorship authorship, @RequestParam(defaultValue = "") String pick) {
        StoredScenario work = library.read(authorship);
        return frame.page("types", authorship, work)
                .addAllObjects(new TypesTab(new Blanks(work.manuscript(), systems), Trail.read(pick)).lay());
    }

    @GetMapping("/battle")
    ModelAndView battle(Authorship authorship) {
        StoredScenario work = library.read(authorship);
        var tab = new BattleTab(new Blanks(work.manuscript(), systems), systems);
        return frame.page("battle", authorship, work)
                .addAllObjects(tab.lay())
                .addObject("findings", tab.findings().orElse(null));
    }

    @PostMapping("/forces")
    ResponseEntity<String> editForces(
            Authorship authorship, @RequestParam int stamp, @RequestParam Map<String, String> fields) {
        return edit(authorship, "forces", stamp, Edit.of(fields), ForcesTab::new);
    }

    @PostMapping("/types")
    ResponseEntity<String> editTypes(
            Authorship authorship, @RequestParam int stamp, @RequestParam Map<String, String> fields) {
        return edit(authorship, "types", stamp, Edit.of(fields), TypesTab::new);
    }

    @PostMapping("/battle")
    ResponseEntity<String> editBattle(
            Authorship authorship, @RequestParam int stamp, @RequestParam Map<String, String> fields) {
        return edit(authorship, "battle", stamp, Edit.of(fields), (blanks, pick) -> new BattleTab(blanks, systems));
    }

    private ResponseEntity<String> edit(
            Authorship authorship, String page, int stamp, Edit edit, BiFunction<Blanks, Trail, FieldTab> tabOf) {
        var pick = new AtomicReference<>(edit.pick());
        try {
            library.revise(authorship, OptionalInt.of(stamp), edit.inWords(), manuscript -> {
                FieldTab tab = tabOf.apply(new Blanks(manuscript, systems), edit.pick());
                tab.lay();
                Edit.Outcome outcome = tab.apply(edit);
                pick.set(outcome.pick());
                return outcome.manuscript();
            });
        } catch (Refusal refusal) {
            return ResponseEntity.status(Refusals.statusOf(refusal))
                    .contentType(new MediaType(MediaType.TEXT_PLAIN, StandardCharsets.UTF_8))
                    .body(refusal.reason());
        }
        String query = URLEncoder.encode(Objects.requireNonNull(pick.get()).written(), StandardCharsets.UTF_8);
        return ResponseEntity.status(HttpStatus.SEE_OTHER)
                .location(URI.create(authorship.path() + "/" + page + "?pick=" + query))
                .build();
    }
}
