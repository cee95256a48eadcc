package fieldpost.web.referee;

import fieldpost.engine.Battle;
import fieldpost.game.Desk;
import fieldpost.game.Overview;
import fieldpost.game.Refusal;
import fieldpost.game.Rulings;
import fieldpost.orders.Grammar;
import fieldpost.web.form.StatementForm;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.stereotype.Controller;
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

    @GetMapping
    ModelAndView open(Desk desk) {
        return page(desk, blank(desk), "");
    }

    @PostMapping("/edit")
    ModelAndView edit(
            Desk desk, @RequestParam int turn, @RequestParam String reason, @RequestParam Map<String, String> fields) {
        StatementForm form = blank(desk).posted(fields).edited(fields.getOrDefault("edit", ""), "r");
        return page(desk, form, reason).addObject("turn", turn);
    }

    @PostMapping
    ModelAndView make(
            Desk desk,
            @RequestParam int turn,
            @RequestParam String reason,
            @RequestParam Map<String, String> fields,
            RedirectAttributes next) {
        StatementForm form = blank(desk).posted(fields);
        try {
            String warnings = rulings.make(desk, turn, form.text(), reason).stream()
                    .map(warning -> " " + warning.message())
                    .collect(Collectors.joining());
            return DeskFrame.onTo(desk.path() + "/rulings", next, "So ruled." + warnings);
        } catch (Refusal refusal) {
            return DeskFrame.refused(page(desk, form, reason), refusal);
        }
    }

    @PostMapping("/withdraw")
    ModelAndView withdraw(Desk desk, @RequestParam int turn, @RequestParam long ruling, RedirectAttributes next) {
        rulings.withdraw(desk, turn, ruling);
        return DeskFrame.onTo(desk.path() + "/rulings", next, "The ruling is withdrawn.");
    }

    private ModelAndView page(Desk desk, StatementForm form, String reason) {
        int turn = overview.progress(desk).turn();
        return frame.page("rulings", desk, overview.battle(desk).truth())
                .addObject("turn", turn)
                .addObject("standing", rulings.of(desk, turn))
                .addObject("layout", form.layout(List.of(), List.of()))
                .addObject("reason", reason);
    }

    private StatementForm blank(Desk desk) {
        Battle<?> battle = overview.battle(desk);
        return StatementForm.blank(
                battle.setup().system().rulings(), Grammar.Writer.REFEREE, battle.refereesVocabulary());
    }
}
