package fieldpost.web.commander;

import fieldpost.game.Chair;
import fieldpost.game.Refusal;
import fieldpost.game.post.Messages;
import fieldpost.web.Refusals;
import fieldpost.web.messages.Writing;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Map;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

@Controller
@RequestMapping("/games/{id}/seats/{seat}/messages")
final class SeatMessagesPage {
    private final SeatFrame frame;
    private final Messages messages;

    SeatMessagesPage(SeatFrame frame, Messages messages) {
        this.frame = frame;
        this.messages = messages;
    }

    @GetMapping
    ModelAndView open(Chair chair, Writing writing) {
        return writing.on(frame.page("messages", chair), messages.of(chair), messages.addressees(chair));
    }

    @PostMapping
    ModelAndView send(Chair chair, Writing writing, RedirectAttributes next) {
        return writing.send(
                (to, text) -> messages.send(chair, to, text),
                () -> open(chair, writing),
                chair.path() + "/messages",
                next);
    }

    /** The seat may have been taken from him while he wrote. He gets his words back, and nothing of the game. */
    @ExceptionHandler
    ModelAndView shutOut(Refusal refusal, HttpServletRequest request, HttpServletResponse response) throws IOException {
        String text = request.getParameter("text");
        if (text == null || !request.getMethod().equals("POST")) {
            response.sendError(Refusals.statusOf(refusal).value());
            return new ModelAndView();
        }
        return new ModelAndView("commander/undelivered", Map.of("text", text), Refusals.statusOf(refusal));
    }
}
