package fieldpost.systems.skirmish.commander;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.UnitSymbol;
import fieldpost.systems.common.commander.CommonBriefing;
import fieldpost.systems.common.commander.CommonBriefing.Enemy;
import fieldpost.systems.common.commander.CommonBriefing.Prize;
import fieldpost.systems.common.commander.CommonBriefing.Troop;
import fieldpost.systems.common.commander.Posting;
import fieldpost.systems.common.commander.SystemDoctrine;
import fieldpost.systems.common.rules.Mission;
import fieldpost.systems.skirmish.report.SkirmishView;
import fieldpost.systems.skirmish.rules.Drill;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionMorale;
import fieldpost.systems.skirmish.rules.SkirmishRulesInForce;
import fieldpost.systems.skirmish.staff.SkirmishKnowledge;
import fieldpost.systems.skirmish.staff.SkirmishOrderCheck;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** How sections are weighed and handled. */
public final class SkirmishDoctrine implements SystemDoctrine {
    /** An enemy's quality cannot be seen, so he is taken to lie between trained men and regulars. */
    private static final double USUAL_DIE = 9;

    /** What is left of the power of a section that is falling back. */
    private static final double BROKEN = 0.3;

    /** What bad ground and halts to fire leave of a section's pace. */
    private static final double GOING = 0.7;

    private static final double LEAST_ODDS = 0.7;

    // In hexes.
    private static final int TELLING_RANGE = 7;
    private static final int LAST_STRETCH = 5;
    private static final int CONTESTED = 2;

    private final SkirmishKnowledge side;
    private final SkirmishRulesInForce rules;
    private final CommonBriefing briefing;

    public SkirmishDoctrine(SkirmishView view, List<Submission> colleagues) {
        side = SkirmishOrderCheck.of(view.side(), colleagues, List.of()).knowledge();
        rules = side.rules();
        briefing = new CommonBriefing(
                view.heading(),
                side.turn(),
                side.vocabulary(),
                side.setup().base(),
                side.sections().stream()
                        .filter(each -> !each.isLost()
                                && each.arrives() <= view.heading().lastTurn())
                        .map(this::troop)
                        .toList(),
                side.contacts().stream()
                        .map(contact -> new Enemy(contact, power(contact)))
                        .toList(),
                side.setup().objectives().stream().map(Prize::of).toList(),
                side.book());
    }

    private Troop troop(Section section) {
        int shots = section.troops().weapon().shots()
                * (section.troops().servesGun() ? 1 : section.standing().size());
        double skill = Math.pow(rules.die(section) / USUAL_DIE, 2);
        return new Troop(
                section.id(),
                section.badge().formation(),
                section.hex(),
                shots * skill * (section.nerve() == SectionMorale.FALLING_BACK ? BROKEN : 1),
                Math.max(1, GOING * rules.reach(section.troops().arm())),
                section.arrives(),
                section.hidden(),
                hex -> side.ground().canStand(section.troops(), hex));
    }

    /** A gun's crewman is worth two riflemen. */
    private static double power(Contact contact) {
        return contact.strength() * (contact.symbol() == UnitSymbol.MACHINE_GUN ? 2 : 1);
    }

    @Override
    public CommonBriefing briefing() {
        return briefing;
    }

    /** Cover, a line, and two volleys to the attacker's one. */
    @Override
    public double defendersEdge() {
        return 1.3;
    }

    @Override
    public List<String> clauses(Posting posting, boolean isPlain) {
        Section section = side.sections().stream()
                .filter(each -> each.id().equals(posting.troop().id()))
                .findFirst()
                .orElseThrow();
        Area goal = posting.prize().area();
        boolean attacks = posting.task() == Mission.Task.ATTACK;
        boolean isThere = !attacks && goal.contains(section.hex());
        if (isPlain) {
            return List.of(isThere ? "mission defend" : "mission attack");
        } else if (section.troops().servesGun()) {
            // It halts to fire as soon as it has a target, and so covers the rest.
            return List.of("mission defend");
        }
        List<String> clauses = new ArrayList<>();
        if (isThere || mustFaceHorsemen(section, goal)) {
            clauses.add("mission defend");
        } else if (!attacks || (!isEnemyWithin(CONTESTED, goal) && !briefing.isOnFarSide(goal))) {
            clauses.add("mission move");
        } else {
            clauses.addAll(List.of("mission attack", "fire within " + TELLING_RANGE));
            if (daresCharge(posting.troop(), section)) {
                clauses.add("charge");
            }
        }
        drill(section, goal, isThere).ifPresent(drill -> clauses.add("order " + Names.of(drill)));
        return clauses;
    }

    /** A line fights better and marches worse. To change takes an action, so near its goal a section stays as it is. */
    private Optional<Drill> drill(Section section, Area goal, boolean isThere) {
        int distance = goal.distanceTo(section.hex());
        if (!rules.hasLines()) {
            return Optional.empty();
        } else if (isThere
                || (distance <= LAST_STRETCH
                        && !section.troops().isMounted()
                        && isEnemyWithin(TELLING_RANGE - 1, Area.of(section.hex())))) {
            return Optional.of(Drill.LINE);
        }
        boolean wasInLine =
                section.drill() == Drill.LINE || side.conduct(section).drill() == Drill.SKIRMISH;
        return Optional.of(Drill.SKIRMISH).filter(open -> wasInLine && distance > rules.pace(section));
    }

    /** Men on foot are ridden down on the march, so with far to go and time in hand they halt and fire. */
    private boolean mustFaceHorsemen(Section section, Area goal) {
        int distance = goal.distanceTo(section.hex());
        return !section.troops().isMounted()
                && distance > LAST_STRETCH
                && distance < briefing.turnsLeft() * rules.pace(section)
                && side.contacts().stream()
                        .anyMatch(contact -> contact.current()
                                && contact.symbol() == UnitSymbol.CAVALRY
                                && contact.hex().distanceTo(section.hex()) <= TELLING_RANGE + 1);
    }

    private boolean isEnemyWithin(int hexes, Area area) {
        return side.contacts().stream().anyMatch(contact -> area.distanceTo(contact.hex()) <= hexes);
    }

    /** Against the nearest enemy. In a melee a horseman counts double. */
    private boolean daresCharge(Troop troop, Section section) {
        double own = troop.power() * (section.troops().isMounted() ? 2 : 1);
        return briefing.enemies().stream()
                .min(Comparator.comparingInt(enemy -> enemy.contact().hex().distanceTo(troop.hex())))
                .map(enemy -> enemy.power() * (enemy.contact().symbol() == UnitSymbol.CAVALRY ? 2 : 1))
                .map(theirs -> own >= LEAST_ODDS * theirs)
                .orElse(true);
    }
}
