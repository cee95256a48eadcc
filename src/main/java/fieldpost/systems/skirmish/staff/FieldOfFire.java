package fieldpost.systems.skirmish.staff;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.LineOfSight;
import fieldpost.engine.map.LineStep;
import fieldpost.systems.skirmish.rules.Drill;
import fieldpost.systems.skirmish.rules.Man;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.Weapon;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Where a section’s men can shoot, by range, sight and the friends who are in their way. */
public final class FieldOfFire {
    private final SkirmishKnowledge side;
    private final Section section;
    private final LineOfSight sight;
    private final Set<Hex> friends = new HashSet<>();

    public FieldOfFire(SkirmishKnowledge side, Section section) {
        this.side = side;
        this.section = section;
        this.sight = side.ground().sight(side.turn());
        side.onField().stream()
                .filter(other -> section.drill() != Drill.LINE || !other.id().equals(section.id()))
                .forEach(other -> friends.addAll(other.hexes()));
    }

    public boolean hasRoom(Man man) {
        return section.drill() == Drill.LINE || side.rules().isInFront(section, man);
    }

    /** Those of some hexes that a man can hit with a weapon, and is allowed to. */
    public List<Hex> among(Area hexes, Man man, Weapon weapon) {
        int range = Math.min(side.rules().range(weapon), side.conduct(section).range());
        return hasRoom(man)
                ? hexes.stream()
                        .filter(hex -> man.hex().distanceTo(hex) <= range
                                && sight.isClear(man.hex(), hex)
                                && LineStep.between(man.hex(), hex).stream()
                                        .noneMatch(crossing -> crossing.allMatch(friends::contains)))
                        .toList()
                : List.of();
    }
}
