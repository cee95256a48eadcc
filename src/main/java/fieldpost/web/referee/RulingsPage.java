package fieldpost.web.referee;

import fieldpost.engine.Battle;
import fieldpost.game.Desk;
import fieldpost.game.Phase;
import fieldpost.game.Progress;
import fieldpost.game.Refusal;
import fieldpost.game.turns.Overview;
import fieldpost.game.turns.Rulings;
import fieldpost.orders.Grammar;
import fieldpost.rulebook.Finding;
import fieldpost.web.Refusals;
import fieldpost.web.form.StatementForm;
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
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

@Controller
@RequestMapping("/games/{id}/desk/rulings")
final class RulingsPage {
    private final DeskFrame frame;
    private final Overview overview;
    private final Rulings rulings;

    RulingsPage(DeskFrame frame, Overview overview, Rulings rulings) {
        this.frame = frame;
        this.overview = overview;
        this.rulings = rulings;
    }

    /** A link may begin a ruling: {@code kind} is its syntax, and each {@code with} fills a slot. */
    @GetMapping
    ModelAndView open(Desk desk, @RequestParam MultiValueMap<String, String> link, Vantage vantage) {
        Map<String, String> fields = new HashMap<>();
        if (link.containsKey("kind")) {
            fields.put("r1", "0:" + link.getFirst("kind"));
            List<String> typed = link.getOrDefault("with", List.of());
            IntStream.range(0, typed.size()).forEach(slot -> fields.put("r1." + slot, typed.get(slot)));
        }
        return page(desk, blank(desk).posted(fields), "", vantage, List.of());
    }

    @PostMapping("/edit")
    ModelAndView edit(
            Desk desk,
            @RequestParam int turn,
            @RequestParam String reason,
            @RequestParam Map<String, String> fields,
            Vantage vantage) {
        StatementForm form = blank(desk).posted(fields).edited(fields.getOrDefault("edit", ""), "r");
        return page(desk, form, reason, vantage, rulings.check(desk, form.text()))
                .addObject("turn", turn);
    }

    @PostMapping("/check")
    ModelAndView check(Desk desk, @RequestParam Map<String, String> fields) {
        StatementForm form = blank(desk).posted(fields);
        return frame.page("ruling-check :: faults", desk)
                .addObject("layout", form.layout(rulings.check(desk, form.text()), List.of()));
    }

    @PostMapping
    ModelAndView make(
            Desk desk,
            @RequestParam int turn,
            @RequestParam String reason,
            @RequestParam Map<String, String> fields,
            Vantage vantage,
            RedirectAttributes next) {
        StatementForm form = blank(desk).posted(fields);
        try {
            String warnings = rulings.make(desk, turn, form.text(), reason).stream()
                    .map(warning -> " " + warning.message())
                    .collect(Collectors.joining());
            return back(desk, turn, vantage, next, "So ruled." + warnings);
        } catch (Refusal refusal) {
            return Refusals.shownOn(page(desk, form, reason, vantage, rulings.check(desk, form.text())), refusal);
        }
    }

    @PostMapping("/withdraw")
    ModelAndView withdraw(
            Desk desk, @RequestParam int turn, @RequestParam long ruling, Vantage vantage, RedirectAttributes next) {
        rulings.withdraw(desk, turn, ruling);
        return back(desk, turn, vantage, next, "The ruling is withdrawn.");
    }

    /** Only the review has steps, so one who names a step came from there. */
    private ModelAndView back(Desk desk, int turn, Vantage vantage, RedirectAttributes next, String news) {
        if (vantage.step() == null || !overview.progress(desk).isInReview(turn)) {
            return DeskFrame.onTo(desk.path() + "/rulings", next, news);
        }
        return DeskFrame.onTo(
                desk.path() + "/turns/" + turn + vantage.query(),
                next,
                news + " The turn is resolved again, with the same dice.");
    }

    private ModelAndView page(Desk desk, StatementForm form, String reason, Vantage vantage, List<Finding> findings) {
        Progress progress = overview.progress(desk);
        return frame.page("rulings", desk, Position.of(overview.battle(desk)), vantage, progress.phase() != Phase.ENDED)
                .addObject("turn", progress.turn())
                .addObject("standing", rulings.of(desk, progress.turn()))
                .addObject("others", rulings.onOtherTurns(desk))
                .addObject("layout", form.layout(findings, List.of()))
                .addObject("reason", reason);
    }

    private StatementForm blank(Desk desk) {
        Battle<?> battle = overview.battle(desk);
        return StatementForm.blank(
                battle.setup().system().rulings(), Grammar.Writer.REFEREE, battle.refereesVocabulary());
    }
}
