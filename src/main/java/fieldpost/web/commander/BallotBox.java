package fieldpost.web.commander;

import fieldpost.game.Chair;
import fieldpost.game.polls.Polls;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
final class BallotBox {
    private final Polls polls;

    BallotBox(Polls polls) {
        this.polls = polls;
    }

    @PostMapping("/games/{id}/seats/{seat}/polls/{rule}")
    String vote(Chair chair, @PathVariable String rule, @RequestParam boolean aye) {
        polls.vote(chair, rule, aye);
        return "redirect:" + chair.path();
    }
}
