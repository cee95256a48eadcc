package fieldpost.server.game.letters;

import fieldpost.server.game.DeskFrame;
import fieldpost.server.game.RefereeAccess;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.ModelAndView;

@Controller
@RequestMapping("/games/{id}/desk/messages")
record RefereeMessagesController(DeskFrame frame, MessageService messages) {

    @GetMapping
    ModelAndView open(RefereeAccess desk, MessageForm form) {
        return form.on(frame.page("messages", desk), messages.of(desk), messages.addressees(desk));
    }

    @PostMapping
    ModelAndView send(RefereeAccess desk, MessageForm form) {
        return form.send(
                (to, text) -> messages.send(desk, to, text), () -> open(desk, form), desk.path() + "/messages");
    }
}
