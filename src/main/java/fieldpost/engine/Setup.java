package fieldpost.engine;

import fieldpost.dice.Luck;
import fieldpost.orders.Grammar;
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

    /** Its switches, were one of them changed. */
    public Switches turning(String rule, boolean on) {
        return system.catalogue().turning(scenario.rules(), rule, on);
    }

    /** The statements that this game's rules let a commander write. */
    public Grammar orders() {
        return system.orders().under(scenario.rules()::isOn);
    }

    /** The battle before turn 0. Rulings made at that time are given here, and again when turn 0 is resolved. */
    public Battle<S> deploy(Luck luck, List<Ruling> rulings) {
        return new Battle<>(this, umpire.deploy(luck, rulings), luck);
    }
}
