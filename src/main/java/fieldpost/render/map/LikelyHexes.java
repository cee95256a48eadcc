package fieldpost.render.map;

import static fieldpost.render.map.UnitPhrases.say;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Grid;
import fieldpost.engine.map.Hex;
import fieldpost.engine.wording.Language;
import fieldpost.render.map.drawing.Box;
import fieldpost.render.map.drawing.Lettering;
import fieldpost.render.map.drawing.Point;
import fieldpost.render.map.drawing.SideColours;
import fieldpost.render.map.drawing.Svg;
import fieldpost.render.map.drawing.SvgStyle;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Where a company may be, drawn the darker the likelier.
 *
 * @param shares by hex, a percentage; never empty
 */
public record LikelyHexes(String label, String name, String colour, SortedMap<Hex, Integer> shares) {
    /** None is a red, since the enemy's cloud is, whichever side he plays. */
    private static final List<String> COLOURS =
            List.of("#1256b0", "#7a2fb0", "#00727d", "#9a5200", "#22223b", "#b0187c", "#2f6d12", "#5a55d6");

    public static String colourOf(int company) {
        return COLOURS.get(company % COLOURS.size());
    }

    public int greatestShare() {
        return Collections.max(shares.values());
    }

    /** Of several as likely, the middle one. */
    public Hex likeliest() {
        int greatest = greatestShare();
        Area best = Area.of(shares.entrySet().stream()
                .filter(share -> share.getValue() == greatest)
                .map(Map.Entry::getKey)
                .toList());
        return best.nearestTo(best.centre());
    }

    static void shade(Svg svg, Grid grid, String colour, SortedMap<Hex, Integer> shares) {
        shares.forEach((hex, percent) ->
                svg.draw(HexShading.hexagon(grid, hex), SvgStyle.washed(colour, (60 + 6 * percent) / 1000.0)));
    }

    /** Tags that share a hex stand one above another. */
    static void tag(Svg svg, Grid grid, List<LikelyHexes> clouds, Language language) {
        clouds.stream()
                .collect(groupingBy(LikelyHexes::likeliest, TreeMap::new, toList()))
                .forEach((hex, here) -> {
                    for (int i = 0; i < here.size(); i++) {
                        LikelyHexes cloud = here.get(i);
                        Point at = Point.of(grid, hex).plus(0, 17 * (i - (here.size() - 1) / 2.0));
                        svg.clouded(cloud.name, () -> cloud.tag(svg, at, grid.label(hex), language));
                    }
                });
    }

    private void tag(Svg svg, Point at, String hex, Language language) {
        Lettering words = Lettering.upright(label, 14).noWiderThan(44);
        svg.titled(say("likely", name, hex, greatestShare()).in(language), List.of(), () -> {
            svg.draw(
                    Box.around(at, Math.max(20, words.width() + 8), 17).path(),
                    SvgStyle.filled(colour).edged(SideColours.PAPER, 1.5));
            words.write(svg, at, "#fff");
        });
    }
}
