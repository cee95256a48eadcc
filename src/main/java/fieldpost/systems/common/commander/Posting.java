package fieldpost.systems.common.commander;

import fieldpost.systems.common.commander.CommonBriefing.Prize;
import fieldpost.systems.common.commander.CommonBriefing.Troop;
import fieldpost.systems.common.rules.Mission;

/** What one troop is to do, and where. */
public record Posting(Troop troop, Mission.Task task, Prize prize) {}
