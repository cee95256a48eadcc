package fieldpost.render.map;

import fieldpost.engine.map.Grid;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.wording.Language;
import fieldpost.render.map.drawing.LabelPlacer;
import fieldpost.render.map.drawing.Svg;
import fieldpost.render.map.ground.Topography;
import java.util.List;

/** All the counters of a picture, drawn, and the names of places that make way for them. */
record CounterLayer(List<CounterStack> stacks, Svg svg, Svg names, LabelPlacer clearance) {
    private static final int CROWD = 500;

    /** All that a seat's counters depend on. From one live check to the next, it seldom changes. */
    record Forces(
            List<OwnUnit> units,
            List<Contact> contacts,
            ReportHeading heading,
            List<String> commanded,
            Language language) {}

    static CounterLayer of(Topography ground, Grid grid, List<Counter> counters) {
        List<CounterStack> stacks = CounterStack.of(grid, counters);
        Svg svg = new Svg();
        stacks.forEach(stack -> stack.draw(svg, stacks.size() > CROWD));
        var clearance = new LabelPlacer(ground.bounds());
        stacks.forEach(stack -> clearance.take(stack.box()));
        Svg names = new Svg();
        ground.name(names, clearance);
        return new CounterLayer(stacks, svg, names, clearance);
    }
}
