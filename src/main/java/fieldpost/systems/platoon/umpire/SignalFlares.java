package fieldpost.systems.platoon.umpire;

import fieldpost.engine.Event;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Working;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.CommandRule;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.orders.HqOrder;
import fieldpost.systems.platoon.staff.BattleFacts.EnemyFlare;
import fieldpost.systems.platoon.staff.OpsheetFacts.FlareAnswered;
import fieldpost.systems.platoon.staff.OpsheetFacts.FlareFired;
import fieldpost.systems.platoon.staff.cards.ChainOfCommand;
import fieldpost.systems.platoon.staff.cards.Signalling;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Fires one side's flares: its units roll to obey, and the enemy may see them. */
record SignalFlares(Battlefield field, Army army) {

    private static final int OBEYS_ON = 2;

    /** A unit heeds one flare in a turn, and its battalion's before the regiment's. */
    void fire() {
        Set<Unit> signalled = new HashSet<>();
        for (String seat : new ChainOfCommand(army.hq()).seats()) {
            HqOrder.Signal signal = army.hq().cards().flares().get(seat);
            if (signal != null) {
                Signalling signalling = new Signalling(army.hq(), seat, signal);
                signalling.origin().ifPresent(hex -> {
                    signal(
                            signalling,
                            hex,
                            signalling.concerned().stream()
                                    .filter(signalled::add)
                                    .toList());
                    showEnemy(hex);
                });
            }
        }
    }

    private void signal(Signalling signalling, Hex hex, List<Unit> units) {
        ChainOfCommand chain = new ChainOfCommand(army.hq());
        String order = Names.of(signalling.signal());
        FlareFired fired = new FlareFired(chain.nameOf(signalling.seat()), order);
        field.log(Event.of("flare", army.id(), fired).at(hex));
        List<Working> workings = new ArrayList<>();
        List<Unit> obeying = new ArrayList<>();
        List<Unit> missing = new ArrayList<>();
        for (Unit unit : units) {
            int die = field.dice().roll(army.key("flare", unit.id(), ""), 6);

            (die >= OBEYS_ON ? obeying : missing).add(unit);
            Working working = Working.under(CommandRule.SIGNAL_FLARES)
                    .given(field.words("Unit"), Words.verbatim(unit.id()))
                    .given(field.words("Needed"), OBEYS_ON)
                    .rolling(List.of(die))
                    .giving(field.words("obeys", die >= OBEYS_ON));
            workings.add(working);
            field.log(army.event("flare-roll", List.of(unit), unit.hex(), die >= OBEYS_ON)
                    .explainedBy(working));
        }
        Fact news =
                new FlareAnswered(fired, army.hq().namesOf(obeying), army.hq().namesOf(missing));
        String address = chain.addressOf(signalling.seat());
        army.journal().tell(Topic.HEADLINE, address, news, workings.toArray(Working[]::new));
        army.journal().note(MapMark.over(MapMark.Kind.FLARE, address, field.words("flare-mark", order), Area.of(hex)));
        signalling.obey(obeying);
    }

    /** It rises above woods and hills. The map is cut into blocks, and the enemy can tell only over which. */
    private void showEnemy(Hex hex) {
        Army enemy = field.enemyOf(army);
        int side = field.theatre().number(PlatoonNumber.FLARE_PLACED_WITHIN);
        Hex corner = new Hex(
                hex.column() - Math.floorMod(hex.column() - 1, side), hex.row() - Math.floorMod(hex.row() - 1, side));
        Area block = Area.rectangle(corner, new Hex(corner.column() + side - 1, corner.row() + side - 1))
                .sharedWith(field.theatre().map().whole());
        int range = field.theatre().number(PlatoonNumber.FLARE_SEEN_WITHIN);
        if (enemy.roster().onMap().stream()
                .anyMatch(unit -> !unit.isHidden() && block.distanceTo(unit.hex()) <= range)) {
            enemy.journal()
                    .tell(Topic.ENEMY, "", new EnemyFlare(field.theatre().grid().label(block)));
            enemy.journal().note(MapMark.over(MapMark.Kind.FLARE, "", field.words("enemy-flare"), block));
        }
    }
}
