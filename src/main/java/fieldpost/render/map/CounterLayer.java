package fieldpost.render.map;

import fieldpost.engine.map.Grid;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.wording.Language;
import fieldpost.render.map.drawing.Svg;
import java.util.List;

/** All the counters of a picture, drawn. */
record CounterLayer(List<CounterStack> stacks, Svg svg) {
    /** All that a seat's counters depend on. From one live check to the next, it seldom changes. */
    record Forces(
            List<OwnUnit> units,
            List<Contact> contacts,
            ReportHeading heading,
            List<String> commanded,
            Language language) {}

    static CounterLayer of(Grid grid, List<Counter> counters) {
        List<CounterStack> stacks = CounterStack.of(grid, counters);
        Svg svg = new Svg();
        stacks.forEach(stack -> stack.draw(svg));
        return new CounterLayer(stacks, svg);
    }
}
