package fieldpost.web.referee;

import fieldpost.engine.Clerk;
import fieldpost.engine.Truth;
import fieldpost.game.Desk;
import fieldpost.game.campaigns.Standings;
import fieldpost.game.schedule.Schedules;
import fieldpost.game.turns.Dockets;
import fieldpost.game.turns.Overview;
import fieldpost.map.Hex;
import fieldpost.map.HexMap;
import fieldpost.outbox.MailboxRepository;
import fieldpost.outbox.Outbox;
import fieldpost.render.MapSheet;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** What every page of the desk has around it: the game's title and phase, its tabs, and news of failing mail. */
@Component
final class DeskFrame {
    private static final Clerk NO_RULINGS = (side, orders) -> List.of();

    private final Overview overview;

    private final Outbox outbox;
    private final Dockets dockets;
    private final Schedules schedules;
    private final Standings standings;
    private final MailboxRepository mailbox;

    DeskFrame(
            Overview overview,
            Outbox outbox,
            Dockets dockets,
            Schedules schedules,
            Standings standings,
            MailboxRepository mailbox) {
        this.mailbox = mailbox;
        this.overview = overview;
        this.outbox = outbox;
        this.dockets = dockets;
        this.schedules = schedules;
        this.standings = standings;
    }

    ModelAndView page(String template, Desk desk) {
        return new ModelAndView("referee/" + template)
                .addObject("desk", desk.path())
                .addObject("progress", overview.progress(desk))
                .addObject("timing", schedules.of(desk).orElse(null))
                .addObject("billing", standings.billing(desk.game()).orElse(null))
                .addObject("sendsMail", outbox.sendsMail())
                .addObject("mailboxIsUnread", mailbox.trouble().isPresent())
                .addObject("failingMail", outbox.countTroubled(desk.game()));
    }

    /** A page with the true map on it. */
    ModelAndView page(String template, Desk desk, Truth truth) {
        return page(template, desk)
                .addObject(
                        "picture",
                        MapSheet.of(overview.setup(desk).scenario().map()).showing(truth))
                .addObject("ground", "/games/" + desk.game() + "/ground.svg");
    }

    /** A page whose map shows a position from a vantage, with what is in the picked hex and may be ruled there. */
    ModelAndView page(String template, Desk desk, Position position, Vantage vantage, boolean openToRulings) {
        HexMap map = overview.setup(desk).scenario().map();
        Optional<Hex> picked = map.grid().read(vantage.picked()).filter(map.grid()::contains);
        return page(template, desk)
                .addObject("picture", position.picture(MapSheet.of(map), vantage.eyes()))
                .addObject("ground", "/games/" + desk.game() + "/ground.svg")
                .addObject("vantage", vantage)
                .addObject("spot", picked.map(map::describe).orElse(null))
                .addObject(
                        "inSpot",
                        picked.map(hex -> position.mattersAt(hex, openToRulings ? dockets.clerk(desk) : NO_RULINGS))
                                .orElse(List.of()));
    }

    static ModelAndView onTo(String path, RedirectAttributes next, String news) {
        next.addFlashAttribute("news", news);
        return new ModelAndView("redirect:" + path);
    }
}
