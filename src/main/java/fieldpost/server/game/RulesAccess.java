package fieldpost.server.game;

import fieldpost.engine.map.HexMap;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.engine.rules.RuleSwitches;
import fieldpost.engine.rules.RuleTable;
import java.util.List;

/** What any player of a game may know of its rules and its ground. */
public record RulesAccess(
        GameProgress progress,
        RuleCatalogue catalogue,
        RuleSwitches switches,
        List<RuleTable> tables,
        Grammar grammar,
        HexMap map) {}
