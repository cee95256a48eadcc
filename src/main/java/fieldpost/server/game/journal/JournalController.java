package fieldpost.server.game.journal;

import fieldpost.server.game.DeskFrame;
import fieldpost.server.game.RefereeAccess;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.servlet.ModelAndView;

@Controller
record JournalController(DeskFrame frame, JournalService journal) {

    @GetMapping("/games/{id}/desk/journal")
    ModelAndView journal(RefereeAccess desk) {
        return frame.page("journal", desk).addObject("entries", journal.of(desk));
    }
}
