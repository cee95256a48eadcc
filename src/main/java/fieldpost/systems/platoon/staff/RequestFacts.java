package fieldpost.systems.platoon.staff;

import fieldpost.engine.wording.Fact;
import java.util.List;

/** Why a request for support was granted or refused. */
public interface RequestFacts {
    enum Refusal implements Fact {
        BY_REFEREE,
        NO_ARTILLERY,
        FIRING_BARRAGES,
        BATTERIES_TAKEN,
        DEDICATED,
        NO_AMMUNITION,
        NOT_NIGHT,
        CANNOT_CALL,
        NO_AIR_SUPPORT,
        NO_SORTIES,
        SORTIES_TAKEN
    }

    record Unobserved(String hex) implements Fact {}

    record Objected(Fact objection) implements Fact {}

    record InZoneOf(String hex, String name, String neighbour, String formation) implements Fact {}

    record OnRouteOf(String hex, String name) implements Fact {}

    record OutOfShells(String battery) implements Fact {}

    record PlannedFor(int first, int last, int turns) implements Fact {}

    record BatteriesGiven(List<Observed> batteries, boolean tooFew) implements Fact {}

    record Observed(List<String> batteries, String observer) implements Fact {}

    record SortiesGiven(int given, int asked) implements Fact {}
}
