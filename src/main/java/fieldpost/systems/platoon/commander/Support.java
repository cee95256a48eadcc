package fieldpost.systems.platoon.commander;

import fieldpost.engine.wording.Fact;
import java.util.List;

/** What is written to get artillery, aircraft or mines, and what is said of it. */
record Support(List<String> statements, List<Fact> reasons) {

    static final Support NONE = new Support(List.of(), List.of());
}
