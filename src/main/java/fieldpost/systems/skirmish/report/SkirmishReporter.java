package fieldpost.systems.skirmish.report;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Names;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Paragraph;
import fieldpost.engine.wording.Wording;
import fieldpost.systems.common.rules.StandingOpsheet;
import fieldpost.systems.skirmish.report.SectionFacts.HeroesLeft;
import fieldpost.systems.skirmish.report.SectionFacts.Leadership;
import fieldpost.systems.skirmish.report.SectionFacts.MenWho;
import fieldpost.systems.skirmish.report.SectionFacts.MoraleModifier;
import fieldpost.systems.skirmish.report.SectionFacts.Muster;
import fieldpost.systems.skirmish.report.SectionFacts.Plight;
import fieldpost.systems.skirmish.report.SectionFacts.SectionExpected;
import fieldpost.systems.skirmish.rules.Man;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionMorale;
import fieldpost.systems.skirmish.rules.SectionType;
import fieldpost.systems.skirmish.rules.Weapon;
import fieldpost.systems.skirmish.staff.SkirmishKnowledge;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
        Weapon sidearm = section.troops().sidearm();
        Paragraph remark = Paragraph.of(
                !section.hero().isEmpty() && section.commander().stands() ? new Leadership(section.hero()) : null,
                side.rules().isLeaderless(section) ? new Leadership("") : null,
                count(section, man -> man.health() == Man.Health.WOUNDED, Plight.WOUNDED, ""),
                count(section, man -> side.rules().hasStrayed(section, man), Plight.STRAYED, ""),
                count(section, Man::isDisarmed, Plight.DISARMED, ""),
                sidearm == null ? null : count(section, Man::drawn, Plight.SIDEARM_DRAWN, sidearm.name()));
        return Wording.of(remark);
    }

    private static @Nullable Fact count(Section section, Predicate<Man> test, Plight plight, String sidearm) {
        int men = (int) section.standing().stream().filter(test).count();
        return men == 0 ? null : new MenWho(men, plight, sidearm);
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
    List<News> roll() {
        List<News> roll = new ArrayList<>();
        for (Section section : side.sections()) {
            SectionType troops = section.troops();
            List<String> weapons = Stream.of(troops.weapon(), troops.sidearm())
                    .filter(Objects::nonNull)
                    .map(Weapon::name)
                    .toList();
            Fact muster = new Muster(
                    section.men().size(),
                    Names.of(section.badge().quality()),
                    side.rules().die(section),
                    troops.isMounted(),
                    weapons,
                    side.ground().tables().price(section));
            roll.add(News.story(section.badge().formation(), section.name(), muster, List.of()));
        }
        return roll;
    }

    /** What stays true from turn to turn, and must not be forgotten. */
    List<News> reminders() {
        List<News> notes = new ArrayList<>();
        for (Section section : side.sections()) {
            if (section.arrives() > 0 && !section.isLost()) {
                notes.add(News.of(
                        Observation.Topic.SUPPORT,
                        section.badge().formation(),
                        new SectionExpected(
                                section.name(),
                                section.id(),
                                section.hex(),
                                Math.max(side.turn(), section.arrives()))));
            }
        }
        if (side.turn() == 0 && side.rules().hasHeroes() && side.setup().heroes() > 0) {
            notes.add(News.of(
                    Observation.Topic.DECISION, "", new HeroesLeft(side.setup().heroes())));
        }
        if (side.turn() <= 1 && side.rules().hasEvents() && side.setup().morale() != 0) {
            notes.add(News.of(
                    Observation.Topic.HEADLINE,
                    "",
                    new MoraleModifier(
                            Math.abs(side.setup().morale()), side.setup().morale() > 0)));
        }
        return notes;
    }
}
