package fieldpost.server.game.orders;

import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.scenario.Seat;
import fieldpost.engine.view.OrderPreview;
import fieldpost.engine.view.SideView;
import fieldpost.engine.wording.Language;
import fieldpost.engine.wording.Words;
import fieldpost.render.map.MapPicture;
import fieldpost.render.map.MapSheet;
import fieldpost.server.Refusal;
import fieldpost.server.game.SeatAccess;
import fieldpost.server.game.SeatFrame;
import fieldpost.server.game.SeatOrders;
import fieldpost.server.game.command.CommanderService;
import fieldpost.server.web.statements.FormLayout;
import fieldpost.server.web.statements.StatementForm;
import java.util.List;
import org.springframework.context.i18n.LocaleContextHolder;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.ModelAndView;

/** A seat's orders and standing opsheets with their map, for paper. The overall commander gets every formation's. */
@Controller
@RequestMapping("/games/{id}/seats/{seat}/opsheets")
record OpsheetsController(CommanderService commands, SeatFrame frame) {

    record Standing(FormLayout layout, Words status) {}

    @GetMapping
    ModelAndView open(SeatAccess access) {
        SideView view = commands.view(access).orElseThrow(Refusal::notFound);
        Seat seat = access.seat();
        SeatOrders orders = commands.orders(access);
        Grammar grammar = commands.grammar(access);
        StatementForm formations = StatementForm.blank(grammar, Grammar.Writer.FORMATION, view.vocabulary());
        StatementForm own = StatementForm.blank(grammar, view.situation().writerAt(seat.id()), view.vocabulary());
        List<Standing> standing = view.situation().opsheets().stream()
                .filter(opsheet -> seat.isOverall() || opsheet.formation().equals(seat.id()))
                .map(opsheet -> new Standing(laidOut(formations, orders, opsheet.text()), opsheet.status()))
                .toList();
        return frame.page("opsheets", access)
                .addObject("orders", orders)
                .addObject("sent", laidOut(own, orders, orders.text()))
                .addObject("standing", standing);
    }

    @GetMapping("/map.png")
    ResponseEntity<byte[]> map(SeatAccess access) {
        SideView view = commands.view(access).orElseThrow(Refusal::notFound);
        OrderPreview preview = commands.check(access, commands.orders(access).text());
        MapPicture picture = MapSheet.of(commands.map(access))
                .in(Language.of(LocaleContextHolder.getLocale()))
                .showing(view.situation(), preview, access.seat().id());
        return ResponseEntity.ok().contentType(MediaType.IMAGE_PNG).body(picture.png());
    }

    private static FormLayout laidOut(StatementForm blank, SeatOrders orders, String text) {
        return blank.plus(Submission.of(orders.seat().id(), orders.turn(), text))
                .layout(List.of(), List.of());
    }
}
