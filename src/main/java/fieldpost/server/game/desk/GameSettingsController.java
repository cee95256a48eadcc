package fieldpost.server.game.desk;

import fieldpost.server.Refusal;
import fieldpost.server.game.DeskFrame;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.mail.Delivery;
import fieldpost.server.mail.OutboxService;
import fieldpost.server.web.Redirects;
import fieldpost.server.web.RefusalAdvice;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** The game as a whole: its name, its archive and its deletion. */
@Controller
@RequestMapping("/games/{id}/desk/settings")
record GameSettingsController(DeskFrame frame, GameSettingsService settings, OutboxService outbox) {
    @GetMapping
    ModelAndView page(RefereeAccess desk) {
        return frame.page("settings", desk)
                .addObject("longestTitle", GameSettingsService.LONGEST_TITLE)
                .addObject(
                        "unsent",
                        outbox.deliveries(desk.game()).stream()
                                .filter(delivery -> delivery.state() == Delivery.State.WAITING)
                                .count());
    }

    @PostMapping("/rename")
    ModelAndView rename(RefereeAccess desk, @RequestParam(defaultValue = "") String title) {
        try {
            settings.rename(desk, title);
            return Redirects.withNews(desk.path() + "/settings", "The game is renamed.");
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(page(desk), refusal).addObject("typed", title);
        }
    }

    @PostMapping("/delete")
    ModelAndView delete(RefereeAccess desk, @RequestParam(defaultValue = "false") boolean sure) {
        try {
            if (!sure) {
                throw Refusal.faulty("Tick the box if you mean to delete the game.");
            }
            settings.delete(desk);
            return Redirects.withNews("/", "The game is deleted.");
        } catch (Refusal refusal) {
            return RefusalAdvice.shownOn(page(desk), refusal);
        }
    }
}
