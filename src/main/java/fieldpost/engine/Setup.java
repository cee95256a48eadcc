package fieldpost.engine;

import fieldpost.dice.Luck;
import fieldpost.rulebook.Switches;
import java.util.List;

/** A scenario that has been read and found sound, with its rule system. */
public record Setup<S>(RuleSystem<S> system, Scenario scenario, Umpire<S> umpire) {
    /** Throws a {@link ScenarioFault} if the file is wrong. */
    public static <S> Setup<S> read(RuleSystem<S> system, Entry file) {
        Scenario scenario = new ScenarioReader(system).read(file);
        return new Setup<>(system, scenario, system.umpire(scenario));
    }

    public Setup<S> with(Switches rules) {
        Scenario changed = scenario.with(rules);
        return new Setup<>(system, changed, system.umpire(changed));
    }

    /** The battle before turn 0. Rulings made at that time are given here, and again when turn 0 is resolved. */
    public Battle<S> deploy(Luck luck, List<Ruling> rulings) {
        return new Battle<>(this, umpire.deploy(luck, rulings), luck);
    }
}
