package fieldpost.systems.platoon.staff.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fieldpost.engine.view.Observation;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.OpsheetFacts.Attached;
import fieldpost.systems.platoon.staff.SpanOfCommand;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Units that pass to another formation. */
public final class Attachments {
    private final Headquarters hq;
    private final Map<Unit, String> ordered = new LinkedHashMap<>();

    Attachments(Headquarters hq) {
        this.hq = hq;
    }

    void order(Unit unit, String formation) {
        ordered.put(unit, formation);
    }

    /** Nobody acts in turn 0, so what is attached then is the new formation's for its opening opsheets. */
    boolean commands(String formation, Unit unit) {
        return unit.formation().equals(formation) || (hq.turn() == 0 && isComingTo(formation, unit));
    }

    boolean isComingTo(String formation, Unit unit) {
        return formation.equals(ordered.get(unit));
    }

    /** As it will be when they have taken effect. */
    SpanOfCommand spanOf(String formation) {
        List<Unit> units = hq.roster()
                .where(unit -> SpanOfCommand.counts(unit)
                        && ordered.getOrDefault(unit, unit.formation()).equals(formation));
        return SpanOfCommand.with(hq, formation, units.size());
    }

    public void takeEffect() {
        Map<String, List<Unit>> byFormation = ordered.keySet().stream()
                .filter(unit -> !unit.isGone() && !isComingTo(unit.formation(), unit))
                .collect(groupingBy(unit -> requireNonNull(ordered.get(unit)), LinkedHashMap::new, toList()));
        byFormation.forEach((formation, units) -> {
            hq.journal()
                    .tell(
                            Observation.Topic.HEADLINE,
                            "",
                            new Attached(hq.namesOf(units), hq.side().nameOf(formation)));
            units.forEach(hq.plans()::detach);
            hq.roster().attach(units, formation);
        });
        ordered.clear();
    }
}
