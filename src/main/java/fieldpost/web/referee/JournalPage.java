package fieldpost.web.referee;

import fieldpost.game.Desk;
import fieldpost.game.Journal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.servlet.ModelAndView;

@Controller
final class JournalPage {
    private final DeskFrame frame;
    private final Journal journal;

    JournalPage(DeskFrame frame, Journal journal) {
        this.frame = frame;
        this.journal = journal;
    }

    @GetMapping("/games/{id}/desk/journal")
    ModelAndView journal(Desk desk) {
        return frame.page("journal", desk).addObject("entries", journal.of(desk));
    }
}
