package fieldpost.web.referee;

import fieldpost.game.Desk;
import fieldpost.game.Overview;
import fieldpost.game.Refusal;
import fieldpost.game.Rulings;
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
    ModelAndView page(Desk desk) {
        return frame.page("rulings", desk)
                .addObject("standing", rulings.of(desk, overview.progress(desk).turn()));
    }

    @PostMapping
    ModelAndView make(
            Desk desk,
            @RequestParam int turn,
            @RequestParam String text,
            @RequestParam String reason,
            RedirectAttributes next) {
        try {
            String warnings = rulings.make(desk, turn, text, reason).stream()
                    .map(warning -> " " + warning.message())
                    .collect(Collectors.joining());
            return DeskFrame.onTo(desk.path() + "/rulings", next, "The ruling stands." + warnings);
        } catch (Refusal refusal) {
            return DeskFrame.refused(page(desk), refusal)
                    .addObject("text", text)
                    .addObject("reason", reason);
        }
    }

    @PostMapping("/withdraw")
    ModelAndView withdraw(Desk desk, @RequestParam int turn, @RequestParam long ruling, RedirectAttributes next) {
        rulings.withdraw(desk, turn, ruling);
        return DeskFrame.onTo(desk.path() + "/rulings", next, "The ruling is withdrawn.");
    }
}
