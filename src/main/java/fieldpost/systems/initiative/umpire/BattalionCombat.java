package fieldpost.systems.initiative.umpire;

import fieldpost.engine.Event;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.wording.Words;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.InitiativeNumber;
import fieldpost.systems.initiative.rules.InitiativeRule;
import fieldpost.systems.initiative.rules.ScoreTally;
import fieldpost.systems.initiative.staff.BattalionFacts.Clash;
import fieldpost.systems.initiative.staff.BattalionFacts.InSupport;
import fieldpost.systems.initiative.staff.BattalionFacts.RevealCause;
import fieldpost.systems.initiative.staff.BattalionMarch;
import fieldpost.systems.initiative.staff.Division;
import fieldpost.systems.initiative.staff.DivisionJournal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The contacts of one cycle. No battalion fights twice in it, so there is never a gang. */
final class BattalionCombat {
    /** What one side brings to a fight. */
    private record Effort(FieldedBattalion lead, List<FieldedBattalion> support, int hits, List<Working> workings) {}

    private final InitiativeBattlefield field;
    private final HitMarkers markers;
    private final Set<FieldedBattalion> fought = new HashSet<>();

    BattalionCombat(InitiativeBattlefield field, HitMarkers markers) {
        this.field = field;
        this.markers = markers;
    }

    void fightAll() {
        Division side = field.active();
        for (FieldedBattalion attacker : FieldedBattalion.of(side)) {
            side.inSight().stream()
                    .filter(enemy -> !fought.contains(attacker) && enemy.hex().distanceTo(attacker.hex()) <= 1)
                    .sorted(side.conduct(attacker.now()).ranking(attacker.hex()))
                    .map(enemy -> field.behind(side, enemy))
                    .filter(enemy -> !fought.contains(enemy))
                    .findFirst()
                    .ifPresent(defender -> fight(attacker, defender));
        }
    }

    private void fight(FieldedBattalion attacker, FieldedBattalion defender) {
        fought.addAll(List.of(attacker, defender));
        Effort attack = effort(attacker, defender);
        Effort defence = effort(defender, attacker);
        field.look();
        boolean isTie = attack.hits() == defence.hits();
        FieldedBattalion stays = attack.hits() > defence.hits() ? attacker : defender;
        Words outcome = field.words("winner", isTie, stays.id());
        Event combat = attacker.event(field, Event.CLOSE_COMBAT, defender.id(), attack.hits(), defence.hits(), outcome);
        field.log(combat.on(List.of(defender.id()))
                .at(defender.hex())
                .explainedBy(Working.under(InitiativeRule.CLOSE_COMBAT)
                        .given(field.words("AttackerHits"), attack.hits())
                        .given(field.words("DefenderHits"), defence.hits())
                        .giving(outcome)));
        tell(attack, defence, true, defender.hex());
        tell(defence, attack, false, defender.hex());
        markers.add(attacker, defence.hits());
        markers.add(defender, attack.hits());
        if (!isTie) {
            stays.side().score(ScoreTally::withCombat);
        }
        fallBack(stays.equals(attacker) ? defender : attacker, stays);
        field.closeEpisode(combat.words());
    }

    private Effort effort(FieldedBattalion lead, FieldedBattalion enemy) {
        List<FieldedBattalion> support =
                field.rules().hasSupport() ? callSupport(lead).stream().toList() : List.of();
        List<Working> workings = new ArrayList<>();
        int hits = 0;
        for (FieldedBattalion firer :
                Stream.concat(Stream.of(lead), support.stream()).toList()) {
            field.reveal(firer, RevealCause.FIRED);
            for (Battalion.Company company : firer.now().companies()) {
                InitiativeBattlefield.Attempt shot = field.shot("close-fire", firer, company, enemy);
                hits += shot.succeeds() ? 1 : 0;
                workings.add(shot.working());
                field.log(firer.event(field, "close-fire", enemy.id(), shot.succeeds())
                        .on(List.of(enemy.id()))
                        .at(enemy.hex())
                        .explainedBy(shot.working()));
            }
        }
        return new Effort(lead, support, hits, workings);
    }

    private Optional<FieldedBattalion> callSupport(FieldedBattalion lead) {
        Division side = lead.side();
        return FieldedBattalion.of(side).stream()
                .filter(friend -> !fought.contains(friend) && !side.liesLow(friend.now()) && !isHeld(friend))
                .filter(friend -> friend.distanceTo(lead) <= field.rules().hexes(InitiativeNumber.SUPPORT_DISTANCE))
                .min(Comparator.comparingInt(lead::distanceTo))
                .filter(friend -> comes(friend, lead));
    }

    /** Whether it has a fight of its own to come. */
    private boolean isHeld(FieldedBattalion friend) {
        return FieldedBattalion.of(field.enemyOf(friend.side())).stream()
                .anyMatch(enemy -> !fought.contains(enemy) && enemy.distanceTo(friend) <= 1);
    }

    private boolean comes(FieldedBattalion friend, FieldedBattalion lead) {
        Integer rating = friend.side().setup().ratings().get(friend.now().brigade());
        InitiativeBattlefield.Attempt call = field.attempt(
                "support",
                friend,
                lead.hex(),
                rating == null ? field.rules().number(InitiativeNumber.SUPPORT) : rating,
                Working.under(InitiativeRule.SUPPORT).given(field.words("By"), field.words("rated", rating != null)),
                "support.result");
        friend.story().called(lead.now().name(), call.succeeds(), call.working());
        field.log(friend.event(field, "support", lead.id(), call.succeeds()).explainedBy(call.working()));
        if (call.succeeds()) {
            fought.add(friend);
        }
        return call.succeeds();
    }

    private void tell(Effort own, Effort enemy, boolean attacked, Hex hex) {
        List<InSupport> support = enemy.support().stream()
                .map(friend -> new InSupport(field.called(friend)))
                .toList();
        Clash clash = new Clash(attacked, field.called(enemy.lead()), support);
        own.lead().story().fought(clash, hex, own.hits(), enemy.hits(), own.workings());
        DivisionJournal journal = own.lead().side().journal();
        journal.draw(MapMark.over(MapMark.Kind.ASSAULT, own.lead().now().brigade(), "", Area.of(hex)));
    }

    private void fallBack(FieldedBattalion loser, FieldedBattalion victor) {
        List<Hex> trail = new ArrayList<>(List.of(loser.hex()));
        for (int step = 0; step < field.rules().hexes(InitiativeNumber.MOVE); step++) {
            new BattalionMarch(loser.side(), loser.now())
                    .stepBackFrom(victor.hex())
                    .ifPresent(hex -> {
                        trail.add(hex);
                        field.step(loser, hex);
                    });
        }
        if (trail.size() == 1) {
            loser.story().gaveWay(null);
            return;
        }
        String place = field.rules().map().describe(loser.hex());
        loser.story().gaveWay(loser.hex());
        loser.draw(MapMark.Kind.TRAIL, trail);
        field.log(loser.event(field, "fall-back", place).from(trail));
        field.look();
    }
}
