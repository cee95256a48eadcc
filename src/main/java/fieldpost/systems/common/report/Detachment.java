package fieldpost.systems.common.report;

import fieldpost.engine.items.Items;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexCluster;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Gazetteer;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.report.ReportFacts.Position;
import fieldpost.systems.common.report.ReportFacts.WipedOut;
import java.util.List;

/**
 * Troops of whom a report speaks as one: a company, or whatever is the least that a system gives orders to.
 *
 * @param units those that are on the map
 * @param fullStrength with those that are gone
 * @param lost in this turn
 * @param doings what they did besides moving and fighting, and why any did not do as planned
 */
public record Detachment(
        String formation,
        Words name,
        List<OwnUnit> units,
        int fullStrength,
        int lost,
        Gait gait,
        Fact doings,
        List<Working> workings) {
    private static final int TOGETHER = 3;

    /** How most of them got where they are. */
    public enum Gait {
        STAYED,
        MOVED,
        ADVANCED,
        FELL_BACK
    }

    int strength() {
        return Items.sum(units, OwnUnit::steps);
    }

    /** Where most of them are. */
    Hex centre() {
        return HexCluster.of(Items.map(units, OwnUnit::hex), TOGETHER).get(0).centre();
    }

    /** Those of whom it would be false to say that they are at the centre. */
    private List<Fact> elsewhere(Hex centre) {
        return Engagement.few(Items.map(
                Items.where(units, unit -> unit.hex().distanceTo(centre) > TOGETHER),
                unit -> Words.verbatim(unit.id())));
    }

    /** They have had losses in this turn, and a third of them in all. */
    boolean isBattered() {
        return lost > 0 && !units.isEmpty() && 3 * strength() <= 2 * fullStrength;
    }

    private Position position(HexMap map, Hex centre) {
        Fact place = gait == Gait.STAYED ? Gazetteer.where(map, centre) : Gazetteer.name(map, centre);
        return new Position(strength(), fullStrength, gait, place, elsewhere(centre));
    }

    News told(HexMap map) {
        Fact position = units.isEmpty() ? (lost > 0 ? new WipedOut() : null) : position(map, centre());
        return News.paragraph(Topic.FORCES, formation, position, doings)
                .about(name)
                .explainedBy(workings);
    }
}
