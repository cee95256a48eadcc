package fieldpost.server.game.turns;

import fieldpost.engine.RulingClerk;
import fieldpost.engine.Truth;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.render.map.MapSheet;
import fieldpost.server.game.DeskFrame;
import fieldpost.server.game.RefereeAccess;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.ModelAndView;

/** Pages of the desk that have a map. */
@Component
public record DeskMapFrame(DeskFrame frame, RefereeViewService refereeView, RulingAgendaService agendas) {
    private static final RulingClerk NO_RULINGS = (side, orders) -> List.of();

    /** A page with the true map on it. */
    public ModelAndView page(String template, RefereeAccess desk, Truth truth) {
        return frame.page(template, desk)
                .addObject(
                        "picture",
                        MapSheet.of(refereeView.setup(desk).scenario().map()).showing(truth))
                .addObject("ground", "/games/" + desk.game() + "/ground.svg");
    }

    /** A page whose map shows a position from a vantage, with what is in the picked hex and may be ruled there. */
    ModelAndView page(
            String template,
            RefereeAccess desk,
            ReviewPosition position,
            ReviewViewpoint viewpoint,
            boolean openToRulings) {
        HexMap map = refereeView.setup(desk).scenario().map();
        Optional<Hex> picked = map.grid().find(viewpoint.picked());
        return frame.page(template, desk)
                .addObject("picture", position.picture(MapSheet.of(map), viewpoint.eyes()))
                .addObject("ground", "/games/" + desk.game() + "/ground.svg")
                .addObject("viewpoint", viewpoint)
                .addObject("spot", picked.map(map::describe).orElse(null))
                .addObject(
                        "inSpot",
                        picked.map(hex -> position.mattersAt(hex, openToRulings ? agendas.clerk(desk) : NO_RULINGS))
                                .orElse(List.of()));
    }
}
