package fieldpost.game;

import fieldpost.rulebook.Catalogue;
import fieldpost.rulebook.RuleTable;
import fieldpost.rulebook.Switches;
import java.util.List;

/** What any player of a game may know of its rules. */
public record RulesInForce(Progress progress, Catalogue catalogue, Switches switches, List<RuleTable> tables) {}
