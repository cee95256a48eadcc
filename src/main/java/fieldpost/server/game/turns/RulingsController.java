package fieldpost.server.game.turns;

import fieldpost.engine.Battle;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.rules.Finding;
import fieldpost.server.Refusal;
import fieldpost.server.game.DeskFrame;
import fieldpost.server.game.GamePhase;
import fieldpost.server.game.GameProgress;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.web.Redirects;
import fieldpost.server.web.RefusalAdvice;
import fieldpost.server.web.statements.StatementForm;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.stereotype.Controller;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

@Controller
@RequestMapping("/games/{id}/desk/rulings")
record RulingsController(
        DeskFrame frame, RefereeViewService refereeView, RulingService rulings, DeskMapFrame mapFrame) {

    /** A link may begin a ruling: {@code kind} is its syntax, and each {@code with} fills a slot. */
    @GetMapping
    ModelAndView open(RefereeAccess desk, @RequestParam MultiValueMap<String, String> link, ReviewViewpoint viewpoint) {
        Map<String, String> fields = new HashMap<>();
        if (link.containsKey("kind")) {
            fields.put("r1", "0:" + link.getFirst("kind"));
            List<String> typed = link.getOrDefault("with", List.of());
            IntStream.range(0, typed.size()).forEach(slot -> fields.put("r1." + slot, typed.get(slot)));
        }
        return page(desk, blank(desk).posted(fields), "", viewpoint, List.of());
    }

    @PostMapping("/edit")
    ModelAndView edit(
            RefereeAccess desk,
            @RequestParam int turn,
            @RequestParam String reason,
            @RequestParam Map<String, String> fields,
            ReviewViewpoint viewpoint) {
        StatementForm form = blank(desk).posted(fields).edited(fields.getOrDefault("edit", ""), "r");
        return page(desk, form, reason, viewpoint, rulings.check(desk, form.text()))
                .addObject("turn", turn);
    }

    @PostMapping("/check")
    ModelAndView check(RefereeAccess desk, @RequestParam Map<String, String> fields) {
        StatementForm form = blank(desk).posted(fields);
        return frame.page("ruling-check :: faults", desk)
                .addObject("layout", form.layout(rulings.check(desk, form.text()), List.of()));
    }

    @PostMapping
    ModelAndView make(
            RefereeAccess desk,
            @RequestParam int turn,
            @RequestParam String reason,
            @RequestParam Map<String, String> fields,
            ReviewViewpoint viewpoint) {
        StatementForm form = blank(desk).posted(fields);
        try {
            String warnings = rulings.make(desk, turn, form.text(), reason).stream()
                    .map(warning -> " " + warning.message())
                    .collect(Collectors.joining());
            return back(desk, turn, viewpoint, "So ruled." + warnings);
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(
                    page(desk, form, reason, viewpoint, rulings.check(desk, form.text())), refusal);
        }
    }

    @PostMapping("/withdraw")
    ModelAndView withdraw(
            RefereeAccess desk, @RequestParam int turn, @RequestParam long ruling, ReviewViewpoint viewpoint) {
        rulings.withdraw(desk, turn, ruling);
        return back(desk, turn, viewpoint, "The ruling is withdrawn.");
    }

    /** Only the review has steps, so one who names a step came from there. */
    private ModelAndView back(RefereeAccess desk, int turn, ReviewViewpoint viewpoint, String news) {
        if (viewpoint.step() == null || !refereeView.progress(desk).isInReview(turn)) {
            return Redirects.withNews(desk.path() + "/rulings", news);
        }
        return Redirects.withNews(
                desk.path() + "/turns/" + turn + viewpoint.query(),
                news + " The turn is resolved again, with the same dice.");
    }

    private ModelAndView page(
            RefereeAccess desk, StatementForm form, String reason, ReviewViewpoint viewpoint, List<Finding> findings) {
        GameProgress progress = refereeView.progress(desk);
        return mapFrame.page(
                        "rulings",
                        desk,
                        ReviewPosition.of(refereeView.battle(desk)),
                        viewpoint,
                        progress.phase() != GamePhase.ENDED)
                .addObject("turn", progress.turn())
                .addObject("standing", rulings.of(desk, progress.turn()))
                .addObject("others", rulings.onOtherTurns(desk))
                .addObject("layout", form.layout(findings, List.of()))
                .addObject("reason", reason);
    }

    private StatementForm blank(RefereeAccess desk) {
        Battle<?> battle = refereeView.battle(desk);
        return StatementForm.blank(
                battle.setup().system().rulings(), Grammar.Writer.REFEREE, battle.refereesVocabulary());
    }
}
