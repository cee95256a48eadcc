package fieldpost.systems.skirmish.staff;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.systems.common.staff.OpsheetBook;
import fieldpost.systems.skirmish.rules.Drill;
import fieldpost.systems.skirmish.rules.Man;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionConduct;
import fieldpost.systems.skirmish.rules.SectionMorale;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A section’s commander, who reads its opsheet against what his side can see. */
public record SectionLeader(SkirmishKnowledge side, Section section, List<EnemyInSight> foes) {
    public SectionIntent decide(boolean isFirstPhase) {
        SectionConduct conduct = side.conduct(section);
        boolean sidearms = wantsSidearms();
        if (section.nerve() == SectionMorale.FALLING_BACK) {
            return new SectionIntent.March(roomAt(Area.of(side.setup().base())));
        }
        Drill drill = conduct.drill();
        boolean isEngaged = side.engaged().contains(section.id());
        if (!isEngaged
                && drill != null
                && drill != section.drill()
                && side.rules().canFormLine(section.troops())) {
            return new SectionIntent.Reform(drill);
        }
        if (conduct.arms() != null && hasDrawn() != sidearms) {
            return new SectionIntent.Halt(null, sidearms, false);
        }
        Optional<SectionIntent> closing = closing(conduct);
        if (closing.isPresent()) {
            return closing.get();
        }
        if (isEngaged) {
            return new SectionIntent.Halt(null, hasDrawn(), false);
        }
        EnemyInSight target = target().orElse(null);
        boolean advances = canAdvance();
        boolean fires = target != null
                && switch (conduct.mission()) {
                    case ATTACK -> isFirstPhase;
                    case DEFEND -> true;
                    case MOVE -> false;
                };
        if (advances && !fires) {
            return new SectionIntent.March(goal());
        }
        return new SectionIntent.Halt(target, sidearms, advances && conduct.mission() == SectionConduct.Mission.ATTACK);
    }

    /** Whether it would fire at an enemy who has just moved. */
    public boolean seizesOn(EnemyInSight foe) {
        return section.nerve() != SectionMorale.FALLING_BACK
                && !side.engaged().contains(section.id())
                && !foe.inMelee()
                && !isMarching()
                && canHit(foe, section);
    }

    /** The way that it faces: toward the nearest enemy, or else away from its base. */
    public Hex front() {
        return nearestFirst()
                .findFirst()
                .map(foe -> foe.hexes().nearestTo(section.hex()))
                .orElseGet(
                        () -> side.ground().map().grid().opposite(side.setup().base()));
    }

    private boolean wantsSidearms() {
        return side.conduct(section).arms() == SectionConduct.Arms.SIDEARM
                && section.troops().sidearm() != null;
    }

    private boolean hasDrawn() {
        return 2 * section.standing().stream().filter(Man::drawn).count()
                > section.standing().size();
    }

    private boolean isMarching() {
        return side.conduct(section).mission() == SectionConduct.Mission.MOVE && canAdvance();
    }

    private boolean canAdvance() {
        return section.nerve() == SectionMorale.STEADY
                && !side.isHeld(section)
                && !stride(goal()).isEmpty();
    }

    /** Its next waypoint, or else the room that its friends leave it at its objective. */
    private Area goal() {
        OpsheetBook<SectionConduct> course = side.course();
        Area next = course.next(section.id());
        return course.ahead(section.id()).isEmpty() ? roomAt(next) : next;
    }

    private Area roomAt(Area place) {
        Area room = section.spacingAmong(side.sections())
                .roomAt(place, hex -> side.ground().canStand(section.troops(), hex));
        return room.isEmpty() ? place : room;
    }

    private List<Hex> stride(Area goal) {
        return side.ground()
                .stride(
                        section,
                        section.hex(),
                        goal,
                        hex -> foes.stream().anyMatch(foe -> foe.hexes().contains(hex)));
    }

    private Stream<EnemyInSight> nearestFirst() {
        return foes.stream().sorted(comparingInt(foe -> foe.hexes().distanceTo(section.hex())));
    }

    private Optional<SectionIntent> closing(SectionConduct conduct) {
        if (!conduct.charges()
                || section.troops().servesGun()
                || section.nerve() != SectionMorale.STEADY
                || side.isHeld(section)
                || isMarching()) {
            return Optional.empty();
        }
        int twoMoves = 2 * side.rules().pace(section) + 1;
        return nearestFirst()
                .findFirst()
                .filter(foe -> foe.hexes().distanceTo(section.hex()) <= twoMoves)
                .flatMap(foe -> {
                    List<Hex> steps = stride(foe.hexes());
                    if (foe.hexes().distanceTo(steps.isEmpty() ? section.hex() : steps.get(steps.size() - 1)) <= 1) {
                        return Optional.of(new SectionIntent.Charge(foe));
                    }
                    if (conduct.mission() != SectionConduct.Mission.ATTACK
                            || steps.isEmpty()
                            || !isOnItsWay(steps.get(steps.size() - 1))) {
                        return Optional.empty();
                    }
                    boolean mustDraw =
                            conduct.arms() == null && section.troops().sidearm() != null && !hasDrawn();
                    return Optional.of(
                            mustDraw
                                    ? new SectionIntent.Halt(null, true, false)
                                    : new SectionIntent.March(foe.hexes()));
                });
    }

    /** A section that left its way for an enemy whom it cannot yet reach would march back as soon as he was gone. */
    private boolean isOnItsWay(Hex hex) {
        Area goal = side.course().next(section.id());
        return goal.isEmpty() || goal.contains(hex) || goal.distanceTo(hex) < goal.distanceTo(section.hex());
    }

    /** Judged as if each man had the right weapon in hand, so that he has a reason to take it up. */
    private Optional<EnemyInSight> target() {
        Section ready = section;
        for (Man man : section.standing()) {
            ready = man.drawn() == wantsSidearms() ? ready : ready.with(man.withOtherWeapon());
        }
        Section armed = ready;
        Area preferred = side.conduct(section).targets();
        return nearestFirst()
                .sorted(comparing(foe -> !foe.hexes().overlaps(preferred)))
                .filter(foe -> !foe.inMelee() && canHit(foe, armed))
                .findFirst();
    }

    private boolean canHit(EnemyInSight foe, Section armed) {
        FieldOfFire field = new FieldOfFire(side, armed);
        return armed.standing().stream()
                .anyMatch(man -> armed.inHand(man)
                        .filter(weapon -> !field.among(foe.hexes(), man, weapon).isEmpty())
                        .isPresent());
    }
}
