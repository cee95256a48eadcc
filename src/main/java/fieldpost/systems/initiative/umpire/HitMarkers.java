package fieldpost.systems.initiative.umpire;

import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.Observation;
import fieldpost.engine.wording.Words;
import fieldpost.systems.initiative.rules.InitiativeNumber;
import fieldpost.systems.initiative.rules.InitiativeRule;
import fieldpost.systems.initiative.staff.BattalionFacts.BattalionDestroyed;
import fieldpost.systems.initiative.staff.DivisionJournal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The hits of one cycle, which do no harm until its end. */
final class HitMarkers {
    private final InitiativeBattlefield field;
    private final Map<FieldedBattalion, Integer> markers = new LinkedHashMap<>();

    HitMarkers(InitiativeBattlefield field) {
        this.field = field;
    }

    void add(FieldedBattalion target, int hits) {
        if (hits > 0) {
            markers.merge(target, hits, Integer::sum);
        }
    }

    void settle() {
        List<Words> losses = new ArrayList<>();
        markers.forEach((unit, count) -> {
            int before = unit.now().stands();
            settle(unit, count);
            if (unit.now().stands() < before) {
                losses.add(field.words(
                        "loss",
                        unit.id(),
                        unit.now().stands(),
                        before - unit.now().stands()));
            }
        });
        field.closeEpisode(field.words("damage.episode", losses.isEmpty(), losses));
    }

    private void settle(FieldedBattalion unit, int count) {
        int before = unit.now().stands();
        List<Working> workings = new ArrayList<>();
        while (workings.size() < count && unit.now().stands() > 0) {
            InitiativeBattlefield.Attempt marker = field.attempt(
                    "damage",
                    unit,
                    unit.hex(),
                    field.rules().number(InitiativeNumber.DAMAGE),
                    Working.under(InitiativeRule.DAMAGE),
                    "damage.result");
            if (marker.succeeds()) {
                unit.side().update(unit.now().withStands(unit.now().stands() - 1));
            }
            workings.add(marker.working());
            field.log(unit.event(field, "damage", marker.succeeds()).explainedBy(marker.working()));
        }
        int lost = before - unit.now().stands();
        unit.story().settled(count, lost, workings);
        DivisionJournal enemy = field.enemyOf(unit.side()).journal();
        if (lost > 0) {
            field.contact(unit).ifPresent(seen -> enemy.sawLosses(seen, lost));
        }
        if (unit.now().stands() == 0) {
            Hex place = unit.hex();
            unit.headline(new BattalionDestroyed(unit.now().name(), place));
            field.contact(unit)
                    .ifPresent(seen ->
                            enemy.tell(Observation.Topic.HEADLINE, "", new BattalionDestroyed(seen.id(), place)));
            unit.story().destroyed(place);
            field.destroy(unit);
        }
    }
}
