package fieldpost.systems.initiative.staff;

import fieldpost.fog.OpsheetBook;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.Conduct;
import fieldpost.systems.initiative.rules.Tally;
import java.util.List;

/** What a side knows of itself between two turns. Destroyed battalions stay on its list. */
public record Records(List<Battalion> battalions, OpsheetBook<Conduct> opsheets, Tally tally, boolean hasInitiative) {}
