package fieldpost.engine;

import java.util.List;

/** The keys that a rule system adds to a scenario file, beyond those that every scenario has. A unit's are all its own. */
public record ScenarioKeys(
        List<Key> scenario, List<Key> side, List<Key> formation, List<Key> unit, List<Key> victory) {}
