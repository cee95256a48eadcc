package fieldpost.systems.initiative.staff;

import fieldpost.systems.common.staff.OpsheetBook;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.BrigadeConduct;
import fieldpost.systems.initiative.rules.ScoreTally;
import java.util.List;

/** What a side knows of itself between two turns. Destroyed battalions stay on its list. */
public record DivisionKnowledge(
        List<Battalion> battalions, OpsheetBook<BrigadeConduct> opsheets, ScoreTally tally, boolean hasInitiative) {}
