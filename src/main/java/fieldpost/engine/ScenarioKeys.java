package fieldpost.engine;

import java.util.List;

/** The keys that a rule system adds to a scenario file, beyond those that every scenario has. */
public record ScenarioKeys(List<String> scenario, List<String> side, List<String> formation, List<String> victory) {}
