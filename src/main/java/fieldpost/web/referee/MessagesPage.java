package fieldpost.web.referee;

import fieldpost.game.Desk;
import fieldpost.game.post.Messages;
import fieldpost.web.messages.Writing;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

@Controller
@RequestMapping("/games/{id}/desk/messages")
final class MessagesPage {
    private final DeskFrame frame;
    private final Messages messages;

    MessagesPage(DeskFrame frame, Messages messages) {
        this.frame = frame;
        this.messages = messages;
    }

    @GetMapping
    ModelAndView open(Desk desk, Writing writing) {
        return writing.on(frame.page("messages", desk), messages.of(desk), messages.addressees(desk));
    }

    @PostMapping
    ModelAndView send(Desk desk, Writing writing, RedirectAttributes next) {
        return writing.send(
                (to, text) -> messages.send(desk, to, text),
                () -> open(desk, writing),
                desk.path() + "/messages",
                next);
    }
}
