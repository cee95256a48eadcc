package fieldpost.systems.platoon.report;

import fieldpost.engine.wording.Fact;
import fieldpost.systems.platoon.rules.UnitKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where things are, as a staff would say it. */
public interface PlaceFacts {
    /** A hex, with the place that it is in or near, if any. */
    record Spot(String hex, String in, String near) implements Fact {}

    record Around(Spot centre) implements Fact {}

    record Way(@Nullable Fact from, Fact to) implements Fact {}

    record InTheOpen(List<String> hexes) implements Fact {}

    record AtPlace(String place, boolean inside, boolean outside, List<Fact> hexes) implements Fact {}

    record Places(List<Fact> parts) implements Fact {
        boolean areSeveral() {
            return parts.size() > 1
                    || parts.stream()
                            .anyMatch(part -> (part instanceof Places places && places.areSeveral())
                                    || (part instanceof InTheOpen open
                                            && open.hexes().size() > 1)
                                    || (part instanceof AtPlace at && at.inside() && at.outside()));
        }
    }

    record Enemies(List<UnitKind> kinds, Places where) implements Fact {}

    /** Vehicles and guns are {@code counted} one by one, and the rest in steps. */
    record EnemyForce(UnitKind kind, String counted, int strength, boolean estimated, Places where) implements Fact {}
}
