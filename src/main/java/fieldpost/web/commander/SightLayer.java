package fieldpost.web.commander;

import fieldpost.game.Chair;
import fieldpost.game.Headquarters;
import fieldpost.game.Refusal;
import fieldpost.map.Area;
import fieldpost.map.Hex;
import fieldpost.map.HexMap;
import fieldpost.render.Sheet;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Answers the map's question of what can be seen from a hex. */
@RestController
final class SightLayer {
    private final Headquarters headquarters;

    record Answer(String caption, String svg) {}

    SightLayer(Headquarters headquarters) {
        this.headquarters = headquarters;
    }

    @GetMapping("/games/{id}/seats/{seat}/sight")
    Answer from(Chair chair, @RequestParam String hex) {
        HexMap map = headquarters.map(chair);
        Hex eye = map.grid().read(hex).filter(map.grid()::contains).orElseThrow(Refusal::notFound);
        Area seen = headquarters.view(chair).orElseThrow(Refusal::notFound).inSightFrom(eye);
        int others = seen.minus(Area.of(eye)).size();
        return new Answer(
                "From " + map.label(eye) + ": " + others + (others == 1 ? " hex" : " hexes")
                        + " in sight, as far as your side knows.",
                Sheet.of(map).shading(eye, seen));
    }
}
