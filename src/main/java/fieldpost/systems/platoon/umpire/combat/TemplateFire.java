package fieldpost.systems.platoon.umpire.combat;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.RequestOutcome;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.Battery;
import fieldpost.systems.platoon.rules.FireTemplate;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.Shell;
import fieldpost.systems.platoon.rules.Shot;
import fieldpost.systems.platoon.rules.SupplementRule;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.Barrage;
import fieldpost.systems.platoon.staff.BattleFacts.BarrageFired;
import fieldpost.systems.platoon.staff.BattleFacts.FireSource;
import fieldpost.systems.platoon.staff.BattleFacts.SuppressionFired;
import fieldpost.systems.platoon.staff.RequestFacts.Objected;
import fieldpost.systems.platoon.staff.RequestFacts.OutOfShells;
import fieldpost.systems.platoon.staff.RequestFacts.PlannedFor;
import fieldpost.systems.platoon.staff.SideJournal;
import fieldpost.systems.platoon.staff.SupportRequests;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** One side's fire that falls by the template and only tests morale: planned barrages and suppression fire. */
public record TemplateFire(Battlefield field, Army army) {

    /** The hexes on the map on which some rolls fell. */
    private record Fall(Area hexes, Working working) {}

    public void barrages() {
        for (SupportRequests.Planned planned : army.hq().requests().barragesIn(field.turn())) {
            Barrage barrage = planned.barrage();
            Battery battery = army.hq().requests().batteries().stream()
                    .filter(each -> each.id().equals(barrage.battery()))
                    .findFirst()
                    .orElseThrow();
            Optional<Fact> bar = battery.highExplosive() == 0
                    ? Optional.of(new OutOfShells(battery.id()))
                    : army.hq()
                            .boundaries()
                            .objection(planned.formation(), barrage.hex())
                            .filter(objection -> !planned.isExcusedFrom(HouseRule.CROSS_BOUNDARY_FIRE));
            Fact reason = bar.isPresent()
                    ? new Objected(bar.get())
                    : new PlannedFor(barrage.from(), barrage.lastTurn(), barrage.turns());
            army.journal()
                    .note(new RequestOutcome(
                            planned.formation(),
                            barrage.id(),
                            Words.of(barrage.what(), field.theatre().map()),
                            bar.isEmpty() ? RequestOutcome.Status.GRANTED : RequestOutcome.Status.REFUSED,
                            Words.of(reason, field.theatre().map()),
                            List.of(Working.under(SupplementRule.PLANNED_BARRAGE))));
            army.hq().requests().settle(planned.formation(), barrage.id(), bar.isEmpty());
            if (bar.isEmpty()) {
                fire(planned.formation(), barrage, battery);
            }
        }
    }

    private void fire(String formation, Barrage barrage, Battery battery) {
        army.hq().requests().change(battery.id(), loaded -> loaded.afterFiring(Shell.HIGH_EXPLOSIVE));
        Working known = Working.under(SupplementRule.PLANNED_BARRAGE)
                .given(field.words("Battery"), Words.verbatim(battery.id()))
                .given(field.words("Guns"), battery.guns())
                .given(field.words("Aim"), field.label(barrage.hex()));
        Fall fall = roll("barrage", battery.id(), barrage.hex(), battery.guns(), known);
        // Nobody tells the side where unobserved shells came down.
        Area seen = Area.of(fall.hexes().stream()
                .filter(hex -> army.roster().onMap().stream()
                        .anyMatch(unit -> army.hq().sees(unit, hex)))
                .toList());
        SideJournal.Effect effect = land(fall.hexes(), List.of());
        army.journal()
                .note(MapMark.over(
                        MapMark.Kind.SHELLING,
                        formation,
                        barrage.id(),
                        FireTemplate.of(field.theatre()).over(barrage.hex())));
        Fact news = new BarrageFired(barrage.id(), battery.id(), barrage.hex(), labels(seen), effect);
        army.journal().tellOfRequest(formation, barrage.id(), news, known.giving(effect));
    }

    public void suppress(Unit firer, Hex aim) {
        firer.fired(field.turn());
        Fall fall = roll(
                "suppression",
                firer.id(),
                aim,
                1,
                Working.under(SupplementRule.SUPPRESSION_FIRE)
                        .given(field.words("Firer"), Words.verbatim(firer.id()))
                        .given(field.words("Aim"), field.label(aim)));
        field.enemyOf(army).spotting().notice(List.of(firer));
        army.journal().note(MapMark.along(MapMark.Kind.OWN_FIRE, firer.formation(), "", List.of(firer.hex(), aim)));
        fall.hexes()
                .forEach(hex -> army.journal()
                        .note(MapMark.over(MapMark.Kind.SHELLING, firer.formation(), firer.id(), Area.of(hex))));
        SideJournal.Effect effect = land(fall.hexes(), List.of(firer));
        Fact news = new SuppressionFired(firer.toString(), aim, labels(fall.hexes()), effect);
        army.journal().tell(Observation.Topic.SUPPORT, firer.formation(), news, fall.working());
    }

    private Fall roll(String type, String actor, Hex aim, int rolls, Working working) {
        FireTemplate template = FireTemplate.of(field.theatre());
        List<Integer> faces = Stream.generate(
                        () -> field.dice().roll(army.key(type, actor, field.label(aim)), template.faces()))
                .limit(rolls)
                .toList();
        Area hexes = Area.of(faces.stream()
                .flatMap(face -> template.fall(aim, face).stream())
                .toList());
        Words where = field.words("falls", hexes.isEmpty(), labels(hexes));
        Working rolled = working.rolling(faces).giving(where);
        field.log(field.event(type, army, army.name(), actor, field.label(aim), where)
                .by(List.of(actor))
                .at(aim)
                .explainedBy(rolled));
        return new Fall(hexes, rolled);
    }

    private List<String> labels(Area hexes) {
        return hexes.stream().map(field::label).toList();
    }

    /** Gives what the firing side sees happen to the enemy. A barrage has no firers, and reaches the hidden. */
    private SideJournal.Effect land(Area hexes, List<Unit> firers) {
        // Who is under the fire is settled before any of them runs into the next hex.
        Map<Army, List<Unit>> struck = new LinkedHashMap<>();
        field.armies()
                .forEach(victim -> struck.put(
                        victim,
                        victim.roster().in(hexes).stream()
                                .filter(unit -> firers.isEmpty() || !unit.isHidden())
                                .toList()));
        Map<Unit, Hex> watched = field.enemyOf(army).roster().in(hexes).stream()
                .filter(army.spotting()::hasSpotted)
                .collect(toMap(unit -> unit, Unit::hex));
        struck.forEach((victim, units) -> units.stream()
                .collect(groupingBy(Unit::hex, TreeMap::new, toList()))
                .forEach((hex, there) -> test(victim, there, hex, firers)));
        SideJournal.Effect effect = SideJournal.Effect.UNOBSERVED;
        for (Map.Entry<Unit, Hex> before : watched.entrySet()) {
            effect = Collections.max(List.of(effect, observe(before.getKey(), before.getValue())));
        }
        return effect;
    }

    private SideJournal.Effect observe(Unit unit, Hex hex) {
        if (!unit.isAt(hex)) {
            return unit.isGone() ? SideJournal.Effect.DESTROYED : SideJournal.Effect.DRIVEN_OFF;
        } else if (unit.isSteady()) {
            return SideJournal.Effect.NONE;
        }
        army.hq().intelligence().sawShaken(hex);
        return SideJournal.Effect.PINNED;
    }

    private void test(Army victim, List<Unit> units, Hex hex, List<Unit> firers) {
        boolean isOwn = victim.equals(army);
        FireSource source = firers.isEmpty()
                ? (isOwn ? FireSource.OWN_ARTILLERY : FireSource.ARTILLERY)
                : (isOwn ? FireSource.FRIENDS : FireSource.UNSEEN);
        VolleyResult.warn(
                field,
                victim,
                units,
                hex,
                source,
                isOwn
                        ? null
                        : victim.spotting().contactsOf(firers).stream()
                                .findFirst()
                                .orElse(null));
        if (firers.isEmpty()) {
            victim.journal()
                    .note(MapMark.over(MapMark.Kind.SHELLING, units.get(0).formation(), "", Area.of(hex)));
        }
        List<Unit> men = units.stream().filter(unit -> !unit.isVehicle()).toList();
        Shot shot = new Shot(field.theatre(), firers, hex, men, units, Set.of());
        men.stream().filter(unit -> unit.isAt(hex)).forEach(unit -> new MoraleCheck(field, victim, unit, shot).take());
        field.changed(victim, units);
    }
}
