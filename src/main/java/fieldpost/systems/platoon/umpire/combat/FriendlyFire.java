package fieldpost.systems.platoon.umpire.combat;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.Hex;
import fieldpost.engine.view.Observation;
import fieldpost.engine.wording.Fact;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.staff.BattleFacts.FireSource;
import fieldpost.systems.platoon.staff.BattleFacts.ShotByFriends;
import fieldpost.systems.platoon.staff.BattleFacts.Straying;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.umpire.battlefield.Army;
import fieldpost.systems.platoon.umpire.battlefield.Battlefield;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A unit that has moved into another formation's zone unannounced may be taken for the enemy. */
public record FriendlyFire(Battlefield field, Army army) {
    public void check() {
        for (Unit unit : army.roster()
                .where(each -> each.isOnMap()
                        && !each.isHidden()
                        && !army.journal().trail(each).isEmpty())) {
            army.hq().boundaries().strayedInto(unit).ifPresent(host -> risk(unit, host));
        }
    }

    private void risk(Unit stray, Plan host) {
        Hex hex = stray.hex();
        String neighbour = army.hq().side().nameOf(host.formation());
        Optional<Unit> sentry = army.hq().plans().members(host).stream()
                .filter(unit -> unit.canFire()
                        && !unit.isAt(hex)
                        && field.sees(unit, hex)
                        && unit.hex().distanceTo(hex)
                                <= Math.min(unit.type().range(), field.theatre().number(PlatoonNumber.OVERWATCH_FOOT)))
                .filter(unit ->
                        army.hq().plans().duty(unit).policy().allows(unit.hex().distanceTo(hex), false))
                .min(comparingInt(unit -> unit.hex().distanceTo(hex)));
        boolean isShot = sentry.isPresent()
                && field.dice().roll(army.key("friendly-fire", stray.id(), ""), 6)
                        >= field.theatre().number(PlatoonNumber.FRIENDLY_FIRE);
        if (!isShot) {
            army.journal().tell(Observation.Topic.DECISION, stray.formation(), new Straying(neighbour));
            return;
        }
        Fact news = new ShotByFriends(stray.toString(), neighbour, sentry.get().toString());
        Stream.of(stray.formation(), host.formation())
                .forEach(formation -> army.journal().tell(Observation.Topic.HEADLINE, formation, news));
        VolleyResult.warn(field, army, List.of(stray), hex, FireSource.FRIENDS, null);
        new VolleyAiming(field, army, army, hex, List.of(stray), List.of(stray), Set.of())
                .volleys(List.of(sentry.get()), 1)
                .forEach(volley -> new VolleyResult(field, volley.as("friendly-fire")).fall());
    }
}
