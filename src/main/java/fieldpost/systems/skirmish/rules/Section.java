package fieldpost.systems.skirmish.rules;

import fieldpost.engine.map.Hex;
import fieldpost.systems.common.rules.Spacing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Up to twelve men and what they share. Its own side knows all of it.
 *
 * @param men in the order of their numbers, the fallen too
 * @param arrives the turn in which it enters; 0 once it is on the field
 * @param hero the name of the hero who stands in its commander’s place; else empty
 */
public record Section(
        Badge badge, List<Man> men, Drill drill, SectionMorale nerve, boolean hidden, int arrives, String hero) {
    public static final int MOST_MEN = 12;

    /** What never changes. */
    public record Badge(String id, String name, String formation, SectionType troops, Quality quality) {}

    public String id() {
        return badge.id();
    }

    public String name() {
        return badge.name();
    }

    public SectionType troops() {
        return badge.troops();
    }

    public Man man(int number) {
        return men.get(number - 1);
    }

    public Man commander() {
        return man(1);
    }

    public List<Man> standing() {
        return men.stream().filter(Man::stands).toList();
    }

    public boolean isLost() {
        return nerve == SectionMorale.ROUTED || !marker().stands();
    }

    public boolean isOnField() {
        return arrives == 0 && !isLost();
    }

    public int losses() {
        return isLost() ? men.size() : men.size() - standing().size();
    }

    /** The man on whom the others form: the commander, or the next who stands. He also works a machine gun. */
    public Man marker() {
        for (Man man : men) {
            if (man.stands()) {
                return man;
            }
        }
        return commander();
    }

    public Hex hex() {
        return marker().hex();
    }

    public List<Hex> hexes() {
        return men.stream().filter(Man::stands).map(Man::hex).distinct().toList();
    }

    /** Sections do not share a hex. Each keeps the one that it is formed on, unless an earlier is formed there too. */
    public Spacing spacingAmong(List<Section> side) {
        Set<Hex> taken = side.stream()
                .filter(other -> other.isOnField() && !other.id().equals(id()))
                .flatMap(other -> other.hexes().stream())
                .collect(Collectors.toSet());
        boolean keepsItsHex = isOnField()
                && side.stream()
                        .takeWhile(other -> !other.id().equals(id()))
                        .noneMatch(other -> other.isOnField() && other.hex().equals(hex()));
        return Spacing.oneToAHex(hex -> taken.contains(hex) && !(keepsItsHex && hex.equals(hex())));
    }

    /** Empty for a gun’s crewman who only serves it. */
    public Optional<Weapon> inHand(Man man) {
        if (man.drawn()) {
            return Optional.ofNullable(troops().sidearm());
        }
        return troops().servesGun() && man.number() != marker().number()
                ? Optional.empty()
                : Optional.of(troops().weapon());
    }

    /** A man as a report names him. */
    public String title(Man man) {
        if (man.number() > 1) {
            return "man " + man.number();
        }
        return hero.isEmpty() ? "the commander" : hero;
    }

    public Section with(Man changed) {
        List<Man> after = new ArrayList<>(men);
        after.set(changed.number() - 1, changed);
        return new Section(badge, List.copyOf(after), drill, nerve, hidden, arrives, hero);
    }

    public Section in(Drill other) {
        return new Section(badge, men, other, nerve, hidden, arrives, hero);
    }

    public Section feeling(SectionMorale other) {
        return new Section(badge, men, drill, other, hidden, arrives, hero);
    }

    public Section revealed() {
        return hiddenIf(false);
    }

    public Section hiddenIf(boolean hides) {
        return new Section(badge, men, drill, nerve, hides, arrives, hero);
    }

    /** By its own id, or its formation’s. */
    public boolean answersTo(String who) {
        return id().equals(who) || badge.formation().equals(who);
    }

    public Section arriving(int turn) {
        return new Section(badge, men, drill, nerve, hidden, turn, hero);
    }

    public Section ledBy(String name) {
        return new Section(badge, men, drill, nerve, hidden, arrives, name);
    }
}
