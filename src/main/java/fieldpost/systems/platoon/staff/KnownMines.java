package fieldpost.systems.platoon.staff;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.systems.platoon.rules.PlatoonNumber;
import fieldpost.systems.platoon.rules.Theatre;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The minefields as one side believes them to be, and its pioneers' work on them. */
public final class KnownMines {
    /**
     * The mines between two turns.
     *
     * @param own those that it has laid, unless it knows them to be cleared
     * @param toPlace how many more it may place in turn 0
     */
    public record Saved(Area own, Area enemy, int toPlace, List<Work> work) {
        public static final Saved NONE = opening(Area.NONE, 0);

        public static Saved opening(Area own, int toPlace) {
            return new Saved(own, Area.NONE, toPlace, List.of());
        }
    }

    public enum Job {
        LAY,
        CLEAR;

        /** That it takes one unit. */
        public int turns(Theatre theatre) {
            return theatre.number(this == LAY ? PlatoonNumber.TURNS_TO_LAY : PlatoonNumber.TURNS_TO_CLEAR);
        }
    }

    /** A job that is begun, with the turns that pioneers have given to it. */
    public record Work(Job job, Hex hex, int turns) {}

    private final List<Work> work;
    private Area own;
    private Area enemy;
    private int toPlace;

    KnownMines(Saved saved) {
        own = saved.own();
        enemy = saved.enemy();
        toPlace = saved.toPlace();
        work = new ArrayList<>(saved.work());
    }

    Saved save() {
        return new Saved(own, enemy, toPlace, List.copyOf(work));
    }

    public Area own() {
        return own;
    }

    public Area enemy() {
        return enemy;
    }

    public int toPlace() {
        return toPlace;
    }

    public List<Work> work() {
        return List.copyOf(work);
    }

    /** Out of those that it has to place. */
    public void place(Area hexes) {
        toPlace -= hexes.size();
        addOwn(hexes);
    }

    public void addOwn(Area hexes) {
        own = own.plus(hexes);
    }

    public void forgetOwn(Area hexes) {
        own = own.minus(hexes);
    }

    public void addEnemy(Area hexes) {
        enemy = enemy.plus(hexes);
    }

    public void forgetEnemy(Area hexes) {
        enemy = enemy.minus(hexes);
    }

    /** Counts one unit's turn of work, and says whether that was the last one needed. */
    public boolean finishes(Job job, Hex hex, int turnsNeeded) {
        Optional<Work> begun = work.stream()
                .filter(each -> each.job() == job && each.hex().equals(hex))
                .findFirst();
        begun.ifPresent(work::remove);
        int turns = begun.map(Work::turns).orElse(0) + 1;
        if (turns < turnsNeeded) {
            work.add(new Work(job, hex, turns));
        }
        return turns >= turnsNeeded;
    }
}
