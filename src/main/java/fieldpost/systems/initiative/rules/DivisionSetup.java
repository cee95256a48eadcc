package fieldpost.systems.initiative.rules;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.scenario.Objective;
import java.util.List;
import java.util.Map;

/**
 * What the scenario tells a side about itself.
 *
 * @param base where its rally zone lies, and toward which it falls back
 * @param ratings by brigade, its commander's chance of bringing support
 * @param breakthrough where each of its battalions scores at the end; it may be empty
 */
public record DivisionSetup(
        String briefing, Hex base, Map<String, Integer> ratings, Area breakthrough, List<Objective> objectives) {}
