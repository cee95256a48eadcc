package fieldpost.systems.skirmish.report;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.GameResult;
import fieldpost.engine.view.LostUnit;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.view.News;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.view.OpsheetStatus;
import fieldpost.engine.view.OwnUnit;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.wording.Fact;
import fieldpost.engine.wording.Paragraph;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.report.Combatant;
import fieldpost.systems.common.report.CommonReporter;
import fieldpost.systems.common.report.Detachment;
import fieldpost.systems.common.report.TurnAccount;
import fieldpost.systems.common.rules.Mission;
import fieldpost.systems.common.rules.StandingOpsheet;
import fieldpost.systems.common.staff.CommonFacts.LossesScore;
import fieldpost.systems.common.staff.CommonFacts.ObjectivesScore;
import fieldpost.systems.skirmish.report.SectionFacts.Harmed;
import fieldpost.systems.skirmish.report.SectionFacts.HeroesLeft;
import fieldpost.systems.skirmish.report.SectionFacts.Leadership;
import fieldpost.systems.skirmish.report.SectionFacts.MenWho;
import fieldpost.systems.skirmish.report.SectionFacts.MoraleModifier;
import fieldpost.systems.skirmish.report.SectionFacts.Muster;
import fieldpost.systems.skirmish.report.SectionFacts.Plight;
import fieldpost.systems.skirmish.report.SectionFacts.SectionExpected;
import fieldpost.systems.skirmish.report.SectionFacts.TurnCost;
import fieldpost.systems.skirmish.rules.Man;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionMorale;
import fieldpost.systems.skirmish.rules.SectionType;
import fieldpost.systems.skirmish.rules.SkirmishNumber;
import fieldpost.systems.skirmish.rules.Weapon;
import fieldpost.systems.skirmish.staff.SkirmishKnowledge;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a side’s report from what it knows of its sections. */
public final class SkirmishReporter extends CommonReporter {
    private final SkirmishKnowledge side;

    public SkirmishReporter(ReportHeading heading, SkirmishKnowledge side) {
        super(heading, side.ground().map(), side.setup().briefing(), side.contacts());
        this.side = side;
    }

    Report situation() {
        return situation(List.of(), Stream.concat(roll(), reminders().stream()).toList(), plans());
    }

    /** Its losses are counted from {@code before}, the side’s sections as the turn began. */
    public Report ofTurn(
            SkirmishJournal journal,
            List<Section> before,
            List<Contact> contactsBefore,
            List<Finding> findings,
            @Nullable GameResult result) {

        List<Hex> own = side.onField().stream()
                .filter(section -> section.nerve() != SectionMorale.FALLING_BACK)
                .flatMap(section -> section.hexes().stream())
                .toList();
        List<News> news = new ArrayList<>();
        cost(journal, before).ifPresent(news::add);
        news.addAll(journal.news());
        news.addAll(result == null ? reminders() : List.of());
        List<Contact> known =
                Stream.concat(side.contacts().stream(), contactsBefore.stream()).toList();
        List<Detachment> detachments = new ArrayList<>();
        List<Combatant> combatants = new ArrayList<>();
        for (Section section : side.sections()) {
            int lost = Math.max(
                    0,
                    section.losses()
                            - losses(before.stream()
                                    .filter(was -> was.id().equals(section.id()))
                                    .toList()));
            SectionStory story = journal.story(section);
            if (story.wasInAction()) {
                combatants.add(story.asCombatant(section, lost, known));
            }
            detachments.add(detachment(section, lost, story));
        }
        var account = new TurnAccount(side.setup().objectives(), own, detachments, combatants, contactsBefore);
        return report(findings, account, news, journal.marks(), result);
    }

    private Detachment detachment(Section section, int lost, SectionStory story) {
        return new Detachment(
                section.badge().formation(),
                Words.verbatim(section.name()),
                section.isOnField() ? List.of(unit(section)) : List.of(),
                section.men().size(),
                lost,
                story.gait(),
                Paragraph.of(
                        heading.turn() == 0 ? muster(section) : null,
                        story.wasInAction() ? null : story.told(),
                        section.isOnField() ? remark(section) : null),
                story.wasInAction() ? List.of() : story.workings());
    }

    private Optional<News> cost(SkirmishJournal journal, List<Section> before) {
        int lost = losses(side.sections()) - losses(before);
        int left = side.onField().stream()
                .mapToInt(section -> section.standing().size())
                .sum();
        List<Harmed> toll = journal.toll();
        return heading.turn() == 0 || (lost <= 0 && toll.isEmpty())
                ? Optional.empty()
                : Optional.of(News.of(Topic.HEADLINE, "", new TurnCost(Math.max(0, lost), left, toll)));
    }

    private static int losses(List<Section> sections) {
        return sections.stream().mapToInt(Section::losses).sum();
    }

    @Override
    protected List<LostUnit> lost() {
        return side.sections().stream()
                .filter(each -> each.isLost() && each.arrives() == 0)
                .map(each -> new LostUnit(
                        each.id(), each.badge().formation(), each.men().size()))
                .toList();
    }

    @Override
    protected List<OpsheetStatus> opsheets() {
        return side.book().statuses(sheet -> Names.term(sheet.terms().mission()));
    }

    @Override
    protected Map<String, Mission> missions() {
        return side.book().missions();
    }

    @Override
    protected Paragraph victory() {
        return Paragraph.of(
                ObjectivesScore.of(side.setup().objectives()),
                new LossesScore(side.ground().tables().of(SkirmishNumber.MAN_LOST), Words.term(Man.MEN.one())));
    }

    @Override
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
                remark(section),
                "");
    }

    private Words remark(Section section) {
        Weapon sidearm = section.troops().sidearm();
        Paragraph remark = Paragraph.of(
                !section.hero().isEmpty() && section.commander().stands() ? new Leadership(section.hero()) : null,
                side.rules().isLeaderless(section) ? new Leadership("") : null,
                count(section, man -> man.health() == Man.Health.WOUNDED, Plight.WOUNDED, ""),
                count(section, man -> side.rules().hasStrayed(section, man), Plight.STRAYED, ""),
                count(section, Man::isDisarmed, Plight.DISARMED, ""),
                sidearm == null ? null : count(section, Man::drawn, Plight.SIDEARM_DRAWN, sidearm.name()));
        return Words.of(remark);
    }

    private static @Nullable Fact count(Section section, Predicate<Man> test, Plight plight, String sidearm) {
        int men = (int) section.standing().stream().filter(test).count();
        return men == 0 ? null : new MenWho(men, plight, Words.term(sidearm));
    }

    /** The plans, and the ground on which each section’s men stand. */
    @Override
    public List<MapMark> plans() {
        List<MapMark> marks = new ArrayList<>(side.course().marks(heading, units()));
        marks.addAll(new SectionOutlook(side).marks());
        for (Section section : side.sections()) {
            String formation = section.badge().formation();
            if (!section.isLost()) {
                marks.add(
                        section.isOnField()
                                ? MapMark.over(MapMark.Kind.ASSEMBLY, formation, "", Area.of(section.hexes()))
                                : MapMark.over(MapMark.Kind.ENTRY, formation, section.id(), Area.of(section.hex())));
            }
        }
        return marks;
    }

    /** Who is who, for the briefing. */
    private Stream<News> roll() {
        return side.sections().stream()
                .filter(section -> heading.turn() == 0)
                .map(section -> News.of(Topic.FORCES, section.badge().formation(), muster(section))
                        .about(Words.verbatim(section.name())));
    }

    private Fact muster(Section section) {
        SectionType troops = section.troops();
        List<Words> weapons = Stream.of(troops.weapon(), troops.sidearm())
                .filter(Objects::nonNull)
                .map(weapon -> Words.term(weapon.name()))
                .toList();
        return new Muster(
                section.men().size(),
                Names.term(section.badge().quality()),
                side.rules().die(section),
                troops.isMounted(),
                weapons,
                side.ground().tables().price(section));
    }

    /** What stays true from turn to turn, and must not be forgotten. */
    private List<News> reminders() {
        List<News> notes = new ArrayList<>(new SectionOutlook(side).news());
        for (Section section : side.sections()) {
            if (section.arrives() > 0 && !section.isLost()) {
                int turn = Math.max(side.turn(), section.arrives());
                Fact expected = new SectionExpected(section.name(), section.id(), section.hex(), turn);
                notes.add(News.of(Topic.SUPPORT, section.badge().formation(), expected));
            }
        }
        int heroes = side.setup().heroes();
        if (side.turn() == 0 && side.rules().hasHeroes() && heroes > 0) {
            notes.add(News.of(Topic.DECISION, "", new HeroesLeft(heroes)));
        }
        int morale = side.setup().morale();
        if (side.turn() <= 1 && side.rules().hasEvents() && morale != 0) {
            notes.add(News.of(Topic.HEADLINE, "", new MoraleModifier(Math.abs(morale), morale > 0)));
        }
        return notes;
    }
}
