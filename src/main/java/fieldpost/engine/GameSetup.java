package fieldpost.engine;

import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.rules.RuleCatalogue;
import fieldpost.engine.rules.RuleSwitches;
import fieldpost.engine.scenario.Scenario;
import fieldpost.engine.scenario.ScenarioEntry;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.engine.scenario.ScenarioFaults;
import java.util.List;

/** A scenario that has been read and found sound, with its rule system. */
public record GameSetup<S>(RuleSystem<S> system, Scenario scenario, Umpire<S> umpire) {
    /** Throws a {@link ScenarioFault} if the file is wrong. */
    public static <S> GameSetup<S> read(RuleSystem<S> system, ScenarioEntry file) {
        return ScenarioFaults.collecting(faults -> {
            Scenario scenario = new ScenarioReader(system).read(file, faults);
            return new GameSetup<>(system, scenario, system.umpire(scenario));
        });
    }

    public GameSetup<S> with(RuleSwitches rules) {
        Scenario changed = scenario.with(rules);
        return new GameSetup<>(system, changed, system.umpire(changed));
    }

    /** The system's rules, and the scenario's own. */
    public RuleCatalogue catalogue() {
        return scenario.catalogue();
    }

    /** Its switches, were one of them changed. */
    public RuleSwitches turning(String rule, boolean on) {
        return catalogue().turning(scenario.rules(), rule, on);
    }

    /** The statements that this game's rules let a commander write. */
    public Grammar orders() {
        return system.orders().under(scenario.rules()::isOn);
    }

    /** The battle before turn 0. Rulings made at that time are given here, and again when turn 0 is resolved. */
    public Battle<S> deploy(DiceSource luck, List<Ruling> rulings) {
        return new Battle<>(this, umpire.deploy(luck, rulings), luck);
    }
}
