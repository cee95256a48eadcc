package fieldpost.render.map;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexCluster;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.view.UnitSymbol;
import fieldpost.engine.wording.Language;
import fieldpost.render.map.drawing.Box;
import fieldpost.render.map.drawing.Curve;
import fieldpost.render.map.drawing.Lettering;
import fieldpost.render.map.drawing.Point;
import fieldpost.render.map.drawing.SideColours;
import fieldpost.render.map.drawing.Svg;
import fieldpost.render.map.drawing.SvgStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * A unit or a contact as it is drawn: a military symbol over a tag with its name and steps.
 *
 * @param title all that is known of it, in words
 * @param units the ids of the units that it stands for; none for a contact
 */
record Counter(
        Hex hex,
        UnitSymbol symbol,
        String name,
        int steps,
        Livery livery,
        Bearing bearing,
        String title,
        List<String> units) {
    static final double TAG_HEIGHT = 10;
    static final String MOVING = "move";
    static final String ABOARD = "aboard";
    static final String DUG_IN = "dug-in";

    private static final int OLD = 2;
    private static final int NEIGHBOURHOOD = 2;
    private static final Point SYMBOL = new Point(0, -5);
    private static final String DIAMOND = "M0-19.5L14-6 0 7.5-14-6Z";
    private static final String RECTANGLE = "M-14-14H14V4H-14Z";

    /** Friends are rectangles and enemies diamonds, so that the sides differ without colour too. */
    record Livery(SideColours ink, boolean hostile, boolean bright) {}

    /** @param age the turns since a contact was last seen; 0 for all that is known to be there */
    record Bearing(String mode, boolean unseen, boolean shaken, int age) {
        static Bearing of(OwnUnit unit) {
            return new Bearing(
                    unit.aboard().isEmpty() ? unit.mode() : ABOARD,
                    unit.hidden(),
                    !unit.morale().isEmpty(),
                    0);
        }

        static Bearing of(Contact contact, int turn) {
            return new Bearing("", !contact.current(), false, contact.current() ? 0 : turn - contact.lastSeenTurn());
        }

        /** Of a contact not even the mode is known. */
        boolean isEstimate() {
            return mode.isEmpty();
        }
    }

    static Counter of(OwnUnit unit, Livery livery, Language language) {
        return new Counter(
                unit.hex(),
                unit.symbol(),
                unit.id(),
                unit.steps(),
                livery,
                Bearing.of(unit),
                UnitPhrases.title(unit).in(language),
                List.of(unit.id()));
    }

    static Counter of(Contact contact, SideColours ink, ReportHeading heading, Language language) {
        int turn = heading.turn();
        return new Counter(
                contact.hex(),
                contact.symbol(),
                contact.id(),
                contact.strength(),
                new Livery(ink, true, contact.current()),
                Bearing.of(contact, turn),
                UnitPhrases.title(contact, heading).in(language),
                List.of());
    }

    /** Like units, as one counter that names the first and adds up their steps. */
    static Counter of(List<Counter> alike) {
        Counter first = alike.get(0);
        return new Counter(
                first.hex,
                first.symbol,
                alike.size() == 1 ? first.name : first.name + "+" + (alike.size() - 1),
                alike.stream().mapToInt(Counter::steps).sum(),
                first.livery,
                first.bearing,
                alike.stream().map(Counter::title).collect(joining("\n")),
                alike.stream().flatMap(counter -> counter.units.stream()).toList());
    }

    /** Contacts that have long been out of sight are one counter for each kind in a neighbourhood, where the freshest was. */
    static List<Counter> withOldOnesMerged(List<Counter> contacts) {
        List<Counter> shown = new ArrayList<>(
                contacts.stream().filter(each -> each.bearing.age() < OLD).toList());
        for (UnitSymbol symbol : UnitSymbol.values()) {
            List<Counter> old = contacts.stream()
                    .filter(each -> each.bearing.age() >= OLD && each.symbol == symbol)
                    .sorted(comparingInt(each -> each.bearing.age()))
                    .toList();
            HexCluster.of(old.stream().map(Counter::hex).toList(), NEIGHBOURHOOD)
                    .forEach(cluster -> shown.add(of(cluster.among(old, Counter::hex))));
        }
        return shown;
    }

    /** What counters must share to be drawn as one.  */
    List<Object> likeness() {
        return List.of(symbol, livery, bearing);
    }

    /** Around the origin. Among thousands, a browser is slow to set out more than their frames. */
    void draw(Svg svg, boolean crowded) {
        Consumer<Runnable> fine = crowded ? svg::folded : svg::fine;
        if (bearing.age() > 0) {
            // It fades into paper, not into whatever counter lies below.
            svg.draw(DIAMOND + "M-14 4h28v10h-28z", SvgStyle.washed(SideColours.PAPER, 0.8));
        }
        svg.titled(
                title,
                units,
                () -> svg.faded(Math.max(0.5, 1 - 0.12 * bearing.age()), () -> {
                    fine.accept(() -> shadow(svg));
                    frame(svg);
                    fine.accept(() -> {
                        symbol(svg);
                        mode(svg);
                        tag(svg);
                    });
                    if (bearing.shaken()) {
                        badge(svg, new Point(-13, -13), "!", SideColours.AMBER);
                    }
                    if (bearing.age() > 0) {
                        badge(svg, new Point(13, -13), "−" + bearing.age(), SideColours.PAPER);
                    }
                }));
    }

    private String shape() {
        return livery.hostile() ? DIAMOND : RECTANGLE;
    }

    private void shadow(Svg svg) {
        svg.moved(new Point(1, 1.3), 1, () -> svg.draw(shape(), SvgStyle.washed(SideColours.BLACK, 0.35)));
    }

    private void frame(Svg svg) {
        SideColours ink = livery.ink();
        svg.draw(
                shape(),
                SvgStyle.filled(livery.bright() ? ink.bright : ink.pale)
                        .edged(ink.dark, 1.3)
                        .dashed(bearing.unseen() ? "2.5 2.8" : ""));
    }

    private void symbol(Svg svg) {
        svg.moved(
                livery.hostile() ? SYMBOL.plus(0, -1) : SYMBOL,
                livery.hostile() ? 0.82 : 1,
                () -> SymbolDrawing.draw(svg, symbol, livery.ink().dark, livery.hostile()));
    }

    private void mode(Svg svg) {
        String dark = livery.ink().dark;
        switch (bearing.mode()) {
            case MOVING ->
                svg.draw("M15.5-10l5.5 5-5.5 5z", SvgStyle.filled(dark).edged(SideColours.PAPER, 0.6));
            case ABOARD ->
                svg.draw(
                        Curve.circle(new Point(18, -9.5), 3.2) + Curve.circle(new Point(18, -1.5), 3.2),
                        SvgStyle.filled(SideColours.PAPER).edged(dark, 1.8));
            case DUG_IN -> svg.draw("M-17.5 2v-19h5v-3h5v3h5v-3h5v3h5v-3h5v3h5v19", SvgStyle.line("#4a3116", 1.7));
            default -> {}
        }
    }

    private void tag(Svg svg) {
        String dark = livery.ink().dark;
        Lettering words = Lettering.upright(name, 9.5).noWiderThan(26);
        Lettering number = Lettering.upright((bearing.isEstimate() ? "~" : "") + steps, 9.5);
        double numberWidth = number.width() + 4;
        double half = Math.max(14, (words.width() + 3 + numberWidth) / 2);
        Box whole = new Box(-half, 4, half, 4 + TAG_HEIGHT);
        Box right = new Box(half - numberWidth, whole.top(), half, whole.bottom());
        svg.draw(whole.path(), SvgStyle.filled(SideColours.PAPER).edged(dark, 1));
        svg.draw(right.path(), SvgStyle.filled(dark));
        words.write(svg, whole.centre().plus(-numberWidth / 2, 0), SideColours.BLACK);
        number.write(svg, right.centre(), "#fff");
    }

    private static void badge(Svg svg, Point at, String sign, String colour) {
        svg.draw(Curve.circle(at, 5.8), SvgStyle.filled(colour).edged(SideColours.BLACK, 0.7));
        svg.fine(() -> Lettering.upright(sign, 9).noWiderThan(10).write(svg, at, SideColours.BLACK));
    }
}
