package fieldpost.web.referee;

import fieldpost.game.Desk;
import fieldpost.game.Messages;
import fieldpost.game.Refusal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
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
    ModelAndView open(Desk desk) {
        return page(desk, "", "");
    }

    @PostMapping
    ModelAndView send(
            Desk desk,
            @RequestParam(defaultValue = "") String to,
            @RequestParam(defaultValue = "") String text,
            RedirectAttributes next) {
        try {
            messages.send(desk, to, text);
            return DeskFrame.onTo(desk.path() + "/messages", next, "Your message is sent.");
        } catch (Refusal refusal) {
            return DeskFrame.refused(page(desk, to, text), refusal);
        }
    }

    private ModelAndView page(Desk desk, String to, String text) {
        return frame.page("messages", desk)
                .addObject("messages", messages.of(desk))
                .addObject("addressees", messages.addressees(desk))
                .addObject("to", to)
                .addObject("text", text);
    }
}
