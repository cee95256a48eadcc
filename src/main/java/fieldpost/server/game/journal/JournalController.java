package fieldpost.server.game.journal;

import fieldpost.server.game.DeskFrame;
import fieldpost.server.game.RefereeAccess;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.servlet.ModelAndView;

@Controller
final class JournalController {
    private final DeskFrame frame;
    private final JournalService journal;

    JournalController(DeskFrame frame, JournalService journal) {
        this.frame = frame;
        this.journal = journal;
    }

    @GetMapping("/games/{id}/desk/journal")
    ModelAndView journal(RefereeAccess desk) {
        return frame.page("journal", desk).addObject("entries", journal.of(desk));
    }
}
