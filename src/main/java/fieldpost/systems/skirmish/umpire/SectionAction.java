package fieldpost.systems.skirmish.umpire;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.Spacing;
import fieldpost.systems.skirmish.report.SectionFacts.ChangedWeapon;
import fieldpost.systems.skirmish.report.SectionFacts.Chore;
import fieldpost.systems.skirmish.report.SectionFacts.ChoreDone;
import fieldpost.systems.skirmish.report.SectionFacts.Formed;
import fieldpost.systems.skirmish.report.SectionFacts.Pace;
import fieldpost.systems.skirmish.rules.Drill;
import fieldpost.systems.skirmish.rules.Man;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionMorale;
import fieldpost.systems.skirmish.rules.SkirmishNumber;
import fieldpost.systems.skirmish.staff.EnemyInSight;
import fieldpost.systems.skirmish.staff.SectionIntent;
import fieldpost.systems.skirmish.staff.SectionLeader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** One section’s part in an action phase: its commander decides, and each man does what he can of it. */
final class SectionAction {
    private final SkirmishBattlefield field;
    private final SkirmishArmy army;
    private final String id;
    private final SectionLeader leader;
    private final Set<Hex> held;
    private final Map<Fact, Integer> chores = new LinkedHashMap<>();

    SectionAction(SkirmishBattlefield field, SkirmishArmy army, String id) {
        this.field = field;
        this.army = army;
        this.id = id;
        army.book = army.book.reaching(id, army.get(id).hex(), 1);
        leader = field.leader(army, id);
        held = new HashSet<>(field.enemyOf(army).occupied());
    }

    void take(boolean isFirstPhase) {
        SectionIntent intent = leader.decide(isFirstPhase);
        if (intent instanceof SectionIntent.March march) {
            march(march.goal());
        } else if (intent instanceof SectionIntent.Charge charge) {
            charge(charge.foe());
        } else if (intent instanceof SectionIntent.Reform reform) {
            reform(reform.drill());
        } else if (intent instanceof SectionIntent.Halt halt) {
            halt(halt);
        }
    }

    private Section section() {
        return army.get(id);
    }

    private Spacing spacing() {
        return section().spacingAmong(army.sections());
    }

    /** A man who is falling back breaks off his duel. */
    private List<Man> ready() {
        return section().standing().stream()
                .filter(man -> army.hasAction(id, man)
                        && (section().nerve() == SectionMorale.FALLING_BACK || !field.isFighting(army, id, man)))
                .toList();
    }

    /** Gives the hexes that he enters. He spends no action if there are none. */
    private List<Hex> walk(Man man, Area goal) {
        return walk(man, field.ground.stride(section(), man.hex(), goal, held::contains));
    }

    private List<Hex> walk(Man man, List<Hex> steps) {
        if (!steps.isEmpty()) {
            army.spendAction(id, man);
            army.put(section().with(man.at(steps.get(steps.size() - 1))).revealed());
        }
        return steps;
    }

    private boolean goToPosts(List<Man> men) {
        Map<Integer, Hex> posts = field.ground.posts(section(), section().hex(), leader.front(), spacing()::fits);
        boolean moved = false;
        for (Man man : men) {
            moved |=
                    !walk(man, Area.of(requireNonNull(posts.get(man.number())))).isEmpty();
        }
        return moved;
    }

    private void march(Area goal) {
        List<Man> men = new ArrayList<>(ready());
        Man marker = section().marker();
        List<Hex> steps = men.remove(marker)
                ? walk(marker, field.ground.march(section(), goal, spacing(), held::contains))
                : List.of();
        steps.forEach(hex -> army.book = army.book.reaching(id, hex, 1));
        if (goToPosts(men) || !steps.isEmpty()) {
            tell(section().nerve() == SectionMorale.FALLING_BACK ? Pace.FELL_BACK : Pace.MOVED, marker.hex(), steps);
            field.part();
            drawFire();
        }
    }

    private void charge(EnemyInSight foe) {
        List<Man> men = ready();
        Man marker = section().marker();
        List<Hex> steps = List.of();
        boolean moved = false;
        for (Man man : men) {
            List<Hex> his = foe.hexes().distanceTo(man.hex()) > 1 ? walk(man, foe.hexes()) : List.of();
            if (his.isEmpty()) {
                army.spendAction(id, man);
            }
            moved |= !his.isEmpty();
            steps = man.equals(marker) ? his : steps;
        }
        if (moved) {
            army.book = army.book.overtaking(id, section().hex());
            tell(Pace.CHARGED, marker.hex(), steps);
            drawFire();
        }
        Melee.join(
                field,
                army,
                id,
                men.stream()
                        .map(man -> section().man(man.number()))
                        .filter(Man::stands)
                        .toList());
    }

    private void tell(Pace pace, Hex start, List<Hex> steps) {
        if (!steps.isEmpty()) {
            List<Hex> path = Stream.concat(Stream.of(start), steps.stream()).toList();
            army.trodden.put(id, Area.of(path));
            army.journal.moved(section(), pace, path);
            String place = field.ground.map().describe(section().hex());
            field.log(field.event("move", army, section().name(), pace.name(), place)
                    .by(List.of(id))
                    .at(section().hex())
                    .from(path));
        }
    }

    /** The passive side fires on opportunity. */
    private void drawFire() {
        field.look();
        new ConditionStep(field).play();
        SkirmishArmy enemy = field.enemyOf(army);
        for (Section watcher : enemy.onField()) {
            if (!enemy.opportunists.contains(watcher.id())) {
                field.foe(enemy, id)
                        .filter(foe -> field.leader(enemy, watcher.id()).seizesOn(foe))
                        .ifPresent(foe -> {
                            SectionVolley volley = new SectionVolley(field, enemy, watcher.id(), foe);
                            List<Man> firers = watcher.standing().stream()
                                    .filter(volley::hasShot)
                                    .toList();
                            if (!firers.isEmpty()) {
                                enemy.opportunists.add(watcher.id());
                            }
                            volley.fire(firers, true);
                        });
            }
        }
    }

    private void reform(Drill drill) {
        List<Man> men = ready();
        army.put(section().in(drill));
        goToPosts(men);
        men.stream().filter(man -> section().man(man.number()).equals(man)).forEach(man -> army.spendAction(id, man));
        army.journal.note(section(), new Formed(drill));
        field.look();
    }

    private void halt(SectionIntent.Halt halt) {
        Optional<String> target = Optional.ofNullable(halt.target()).map(foe -> field.behind(army, foe));
        List<Man> idle = new ArrayList<>();
        for (Man man : ready()) {
            boolean savesHimself = halt.thenMarches() && man.actions() == 1;
            if (!savesHimself && !seesToHimself(man, halt.sidearms())) {
                idle.add(man);
            }
        }
        chores.forEach((chore, men) -> army.journal.note(section(), new ChoreDone(men, chore)));
        if (!chores.isEmpty()) {
            field.look();
        }
        target.flatMap(enemy -> field.foe(army, enemy)).ifPresent(foe -> fire(idle, foe));
    }

    private void fire(List<Man> men, EnemyInSight foe) {
        SectionVolley volley = new SectionVolley(field, army, id, foe);
        List<Man> firers = men.stream().filter(volley::hasShot).toList();
        List<Man> crowded = men.stream().filter(man -> !volley.hasRoom(man)).toList();
        firers.forEach(man -> army.spendAction(id, man));
        volley.fire(firers, false);
        if (goToPosts(crowded)) {
            field.look();
        }
    }

    /** Whether he spends his action in rejoining, changing his weapon or rearming. */
    private boolean seesToHimself(Man man, boolean sidearms) {
        if (field.rules.hasStrayed(section(), man)) {
            return goToPosts(List.of(man)) && did(Chore.REJOINED);
        }
        if (man.drawn() != sidearms) {
            army.spendAction(id, man);
            army.put(id, man.withOtherWeapon());
            return did(new ChangedWeapon(Words.term(section()
                    .inHand(man.withOtherWeapon())
                    .orElse(section().troops().weapon())
                    .name())));
        }
        return man.isDisarmed() && !man.drawn() && rearm(man);
    }

    private boolean rearm(Man man) {
        boolean isGunner = section().troops().servesGun();
        if (!isGunner) {
            int reach = field.ground.tables().hexes(SkirmishNumber.COMMAND_REACH);
            Man fallen = section().men().stream()
                    .filter(other -> !other.stands()
                            && !other.isDisarmed()
                            && other.hex().distanceTo(section().hex()) <= reach)
                    .min(comparingInt(other -> other.hex().distanceTo(man.hex())))
                    .orElse(null);
            if (fallen == null) {
                return false;
            }
            if (!fallen.hex().equals(man.hex())) {
                return !walk(man, Area.of(fallen.hex())).isEmpty() && did(Chore.SOUGHT_WEAPON);
            }
            army.put(id, fallen.withJams(Man.USELESS));
        }
        army.spendAction(id, man);
        army.put(id, man.withJams(0));
        return did(isGunner ? Chore.CLEARED_GUN : Chore.REARMED);
    }

    private boolean did(Fact chore) {
        chores.merge(chore, 1, Integer::sum);
        return true;
    }
}
