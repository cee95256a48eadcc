package fieldpost.web.commander;

import fieldpost.engine.Seat;
import fieldpost.fog.Preview;
import fieldpost.fog.SideView;
import fieldpost.game.Chair;
import fieldpost.game.Refusal;
import fieldpost.game.SeatOrders;
import fieldpost.game.command.CommandPost;
import fieldpost.orders.Grammar;
import fieldpost.orders.Submission;
import fieldpost.render.MapSheet;
import fieldpost.render.Picture;
import fieldpost.web.form.Layout;
import fieldpost.web.form.StatementForm;
import java.util.List;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.ModelAndView;

/** A seat's orders and standing opsheets with their map, for paper. The overall commander gets every formation's. */
@Controller
@RequestMapping("/games/{id}/seats/{seat}/opsheets")
final class OpsheetsPage {
    private final CommandPost commandPost;
    private final SeatFrame frame;

    record Standing(Layout layout, String status) {}

    OpsheetsPage(CommandPost commandPost, SeatFrame frame) {
        this.commandPost = commandPost;
        this.frame = frame;
    }

    @GetMapping
    ModelAndView open(Chair chair) {
        SideView view = commandPost.view(chair).orElseThrow(Refusal::notFound);
        Seat seat = chair.seat();
        SeatOrders orders = commandPost.orders(chair);
        Grammar grammar = commandPost.grammar(chair);
        StatementForm formations = StatementForm.blank(grammar, Grammar.Writer.FORMATION, view.vocabulary());
        StatementForm own = Pad.blank(
                        grammar, view.situation().writerAt(seat.id()), view.vocabulary(), seat, orders.turn())
                .blank();
        List<Standing> standing = view.situation().opsheets().stream()
                .filter(opsheet -> seat.isOverall() || opsheet.formation().equals(seat.id()))
                .map(opsheet -> new Standing(laidOut(formations, orders, opsheet.text()), opsheet.status()))
                .toList();
        return frame.page("opsheets", chair)
                .addObject("orders", orders)
                .addObject("sent", laidOut(own, orders, orders.text()))
                .addObject("standing", standing);
    }

    @GetMapping("/map.png")
    ResponseEntity<byte[]> map(Chair chair) {
        SideView view = commandPost.view(chair).orElseThrow(Refusal::notFound);
        Preview preview = commandPost.check(chair, commandPost.orders(chair).text());
        Picture picture = MapSheet.of(commandPost.map(chair))
                .showing(view.situation(), preview, chair.seat().id());
        return ResponseEntity.ok().contentType(MediaType.IMAGE_PNG).body(picture.png());
    }

    private static Layout laidOut(StatementForm blank, SeatOrders orders, String text) {
        return blank.plus(Submission.of(orders.seat().id(), orders.turn(), text))
                .layout(List.of(), List.of());
    }
}
