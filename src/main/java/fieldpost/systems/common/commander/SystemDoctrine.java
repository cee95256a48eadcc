package fieldpost.systems.common.commander;

import java.util.List;

/** What the commander must be told of one rule system, for one seat and turn. */
public interface SystemDoctrine {
    CommonBriefing briefing();

    /** How many times its power a force is worth that holds the ground. */
    double defendersEdge();

    /** The opsheet's clauses that are the system's own. A plain commander knows few. */
    List<String> clauses(Posting posting, boolean isPlain);
}
