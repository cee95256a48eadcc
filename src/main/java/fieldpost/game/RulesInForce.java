package fieldpost.game;

import fieldpost.map.HexMap;
import fieldpost.orders.Grammar;
import fieldpost.rulebook.Catalogue;
import fieldpost.rulebook.RuleTable;
import fieldpost.rulebook.Switches;
import java.util.List;

/** What any player of a game may know of its rules and its ground. */
public record RulesInForce(
        Progress progress,
        Catalogue catalogue,
        Switches switches,
        List<RuleTable> tables,
        Grammar grammar,
        HexMap map) {}
