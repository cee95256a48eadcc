package fieldpost.fog;

import fieldpost.rulebook.Finding;
import java.util.List;

/** What the staff makes of orders before they are sent: their faults, and the side's plans as they would then stand. */
public record Preview(List<Finding> findings, List<Mark> marks) {}
