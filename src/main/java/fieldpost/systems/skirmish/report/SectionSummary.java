package fieldpost.systems.skirmish.report;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Names;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.OwnUnit;
import fieldpost.systems.common.rules.StandingOpsheet;
import fieldpost.systems.skirmish.rules.Man;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionMorale;
import fieldpost.systems.skirmish.rules.SectionType;
import fieldpost.systems.skirmish.rules.Weapon;
import fieldpost.systems.skirmish.staff.SkirmishKnowledge;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A side’s sections as its reports and its map show them. */
public record SectionSummary(SkirmishKnowledge side) {
    public List<OwnUnit> units() {
        return side.onField().stream().map(this::unit).toList();
    }

    public OwnUnit unit(Section section) {
        return new OwnUnit(
                section.id(),
                section.name(),
                section.badge().formation(),
                "",
                section.troops().key(),
                section.troops().arm().symbol(),
                section.hex(),
                section.standing().size(),
                section.men().size(),
                Names.of(section.drill()),
                section.hidden(),
                section.nerve() == SectionMorale.STEADY ? "" : section.nerve().words(),
                side.book().of(section.id()).map(StandingOpsheet::name).orElse(null),
                side.engaged().contains(section.id()),
                remark(section));
    }

    private String remark(Section section) {
        List<String> parts = new ArrayList<>();
        if (!section.hero().isEmpty() && section.commander().stands()) {
            parts.add("Led by " + section.hero() + ".");
        }
        if (side.rules().isLeaderless(section)) {
            parts.add("Commander lost.");
        }
        count(parts, section, man -> man.health() == Man.Health.WOUNDED, "wounded");
        count(parts, section, man -> side.rules().hasStrayed(section, man), "out of command");
        count(parts, section, Man::isDisarmed, "with a useless weapon");
        Weapon sidearm = section.troops().sidearm();
        if (sidearm != null) {
            count(parts, section, Man::drawn, "with " + sidearm.key().replace('-', ' ') + " in hand");
        }
        return String.join(" ", parts);
    }

    private static void count(List<String> parts, Section section, Predicate<Man> test, String what) {
        long men = section.standing().stream().filter(test).count();
        if (men > 0) {
            parts.add(SkirmishJournal.men(men) + " " + what + ".");
        }
    }

    /** The plans, and the ground on which each section’s men stand. */
    public List<MapMark> marks() {
        List<MapMark> marks = new ArrayList<>(side.book().marks(units()));
        for (Section section : side.sections()) {
            if (!section.isLost()) {
                marks.add(
                        section.isOnField()
                                ? MapMark.over(
                                        MapMark.Kind.ASSEMBLY,
                                        section.badge().formation(),
                                        "",
                                        Area.of(section.hexes()))
                                : MapMark.over(
                                        MapMark.Kind.ENTRY,
                                        section.badge().formation(),
                                        section.id(),
                                        Area.of(section.hex())));
            }
        }
        return marks;
    }

    /** Who is who, for the opening report. */
    List<Observation> roll() {
        List<Observation> roll = new ArrayList<>();
        for (Section section : side.sections()) {
            SectionType troops = section.troops();
            Weapon sidearm = troops.sidearm();
            roll.add(new Observation(
                    Observation.Topic.STORY,
                    section.badge().formation(),
                    section.name(),
                    SkirmishJournal.men(section.men().size()) + ", "
                            + Names.of(section.badge().quality())
                            + " (d" + side.rules().die(section) + "), " + (troops.isMounted() ? "mounted, " : "")
                            + "with " + troops.weapon().key().replace('-', ' ')
                            + (sidearm == null ? "" : " and " + sidearm.key().replace('-', ' '))
                            + "; " + side.ground().tables().price(section) + " points.",
                    List.of()));
        }
        return roll;
    }

    /** What stays true from turn to turn, and must not be forgotten. */
    List<Observation> reminders() {
        List<Observation> notes = new ArrayList<>();
        for (Section section : side.sections()) {
            if (section.arrives() > 0 && !section.isLost()) {
                notes.add(Observation.of(
                        Observation.Topic.SUPPORT,
                        section.badge().formation(),
                        section.name() + " (" + section.id() + ") is expected at "
                                + side.ground().map().describe(section.hex()) + " in turn "
                                + Math.max(side.turn(), section.arrives()) + "."));
            }
        }
        if (side.turn() == 0 && side.rules().hasHeroes() && side.camp().heroes() > 0) {
            notes.add(
                    Observation.of(
                            Observation.Topic.DECISION,
                            "",
                            "Your side has "
                                    + (side.camp().heroes() == 1
                                            ? "1 hero"
                                            : side.camp().heroes() + " heroes")
                                    + " left. To have one lead a section in this battle, write \"hero\" and the section in the opening orders."));
        }
        if (side.turn() <= 1 && side.rules().hasEvents() && side.camp().morale() != 0) {
            notes.add(Observation.of(
                    Observation.Topic.HEADLINE,
                    "",
                    "Each of your side’s morale rolls in this battle is "
                            + Math.abs(side.camp().morale()) + (side.camp().morale() > 0 ? " better." : " worse.")));
        }
        return notes;
    }
}
