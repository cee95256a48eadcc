package fieldpost.server.game.polls;

import fieldpost.server.game.SeatAccess;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
record VoteController(PollService polls) {

    @PostMapping("/games/{id}/seats/{seat}/polls/{rule}")
    String vote(SeatAccess access, @PathVariable String rule, @RequestParam boolean aye) {
        polls.vote(access, rule, aye);
        return "redirect:" + access.path();
    }
}
