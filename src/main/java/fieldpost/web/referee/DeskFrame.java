package fieldpost.web.referee;

import fieldpost.engine.Truth;
import fieldpost.game.Desk;
import fieldpost.game.Overview;
import fieldpost.game.Refusal;
import fieldpost.outbox.Outbox;
import fieldpost.render.Sheet;
import fieldpost.web.Refusals;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** What every page of the desk has around it: the game's title and phase, its tabs, and news of failing mail. */
@Component
final class DeskFrame {
    private final Overview overview;
    private final Outbox outbox;

    DeskFrame(Overview overview, Outbox outbox) {
        this.overview = overview;
        this.outbox = outbox;
    }

    ModelAndView page(String template, Desk desk) {
        return new ModelAndView("referee/" + template)
                .addObject("desk", desk.path())
                .addObject("progress", overview.progress(desk))
                .addObject("sendsMail", outbox.sendsMail())
                .addObject("failingMail", outbox.failing(desk.game()));
    }

    /** A page with the true map on it. */
    ModelAndView page(String template, Desk desk, Truth truth) {
        return page(template, desk)
                .addObject(
                        "picture",
                        Sheet.of(overview.setup(desk).scenario().map()).showing(truth))
                .addObject("ground", "/games/" + desk.game() + "/ground.svg");
    }

    /** The page that a form came from, saying why it was refused. */
    static ModelAndView refused(ModelAndView page, Refusal refusal) {
        page.setStatus(Refusals.statusOf(refusal));
        return page.addObject("problem", refusal.reason());
    }

    static ModelAndView onTo(String path, RedirectAttributes next, String news) {
        next.addFlashAttribute("news", news);
        return new ModelAndView("redirect:" + path);
    }
}
