package fieldpost.systems.skirmish.staff;

import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Statement;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.ReturnedOpsheet;
import fieldpost.systems.common.rules.StandingOpsheet;
import fieldpost.systems.common.staff.OpsheetIntake;
import fieldpost.systems.common.staff.OpsheetIntake.Caution;
import fieldpost.systems.skirmish.rules.Drill;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionConduct;
import fieldpost.systems.skirmish.rules.SectionSyntax;
import fieldpost.systems.skirmish.rules.SkirmishRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A side as its orders leave it, and their faults. The live check and the turn both use it. */
public record SkirmishOrderCheck(SkirmishKnowledge knowledge, List<Finding> findings) {
    private static final int LONGEST_NAME = 60;

    public static SkirmishOrderCheck of(
            SkirmishKnowledge before, List<Submission> orders, List<ReturnedOpsheet> returned) {
        Vocabulary vocabulary = before.vocabulary();
        OpsheetIntake<SectionConduct> opsheets = new OpsheetIntake<>(
                        SectionSyntax.FORM,
                        before.book(),
                        vocabulary,
                        hex -> before.sections().stream()
                                .anyMatch(section -> before.ground().canStand(section.troops(), hex)))
                .returning(returned)
                .warning((sheet, clauses) -> cautions(sheet, clauses, before))
                .under(before.rules()::allowsStatementsOf)
                .take(SectionSyntax.GRAMMAR, orders, before.turn());
        List<Finding> findings = new ArrayList<>(opsheets.findings());
        List<Section> sections = new ArrayList<>(before.sections());
        for (OpsheetIntake.Other other : opsheets.others()) {
            if (other.statement().order() instanceof SectionSyntax.Hero hero) {
                faultOf(hero, other.seat(), before, sections)
                        .ifPresentOrElse(
                                fault -> findings.add(Finding.error(
                                        other.seat(),
                                        SkirmishRule.HEROES.key(),
                                        other.statement().line(),
                                        fault)),
                                () -> sections.replaceAll(
                                        section -> section.id().equals(hero.section())
                                                ? section.ledBy(hero.name().isBlank() ? "the hero" : hero.name())
                                                : section));
            }
        }
        return new SkirmishOrderCheck(before.with(List.copyOf(sections), opsheets.book()), List.copyOf(findings));
    }

    private static Optional<String> faultOf(
            SectionSyntax.Hero hero, String seat, SkirmishKnowledge side, List<Section> sections) {
        if (side.setup().heroes() == 0) {
            return Optional.of("Your side has no hero to send. Remove this line.");
        }
        if (side.turn() > 0) {
            return Optional.of("A hero joins only with the opening orders. Remove this line.");
        }
        List<String> his = sections.stream()
                .filter(section -> !section.isLost()
                        && (seat.equals(side.setup().id())
                                || seat.equals(section.badge().formation())))
                .map(Section::id)
                .toList();
        if (!his.contains(hero.section())) {
            return Optional.of(
                    "You have no section \"" + hero.section() + "\"." + Names.suggestion(hero.section(), his));
        }
        if (hero.name().length() > LONGEST_NAME) {
            return Optional.of("Shorten his name to " + LONGEST_NAME + " letters or fewer.");
        }
        return sections.stream()
                .filter(section -> !section.hero().isEmpty())
                .findFirst()
                .map(section -> "Your side’s hero already leads " + section.id()
                        + ", and a battle has only one. Remove one of the two lines.");
    }

    private static List<Caution> cautions(
            StandingOpsheet<SectionConduct> sheet, List<Statement> clauses, SkirmishKnowledge side) {
        SectionConduct conduct = sheet.terms();
        List<Caution> cautions = new ArrayList<>();
        clauses.stream()
                .map(clause -> clause.syntax().keyword())
                .filter(keyword ->
                        conduct.range() == 0 && List.of("fire", "target").contains(keyword))
                .forEach(keyword -> cautions.add(new Caution(
                        SkirmishRule.ORDERS,
                        "With \"hold-fire\" they do not fire at all, so \"" + keyword
                                + "\" has no effect. Keep one.")));
        for (Section section : side.sections().stream()
                .filter(each -> sheet.units().contains(each.id()))
                .toList()) {
            if (conduct.drill() == Drill.LINE && section.troops().servesGun()) {
                cautions.add(
                        new Caution(SkirmishRule.LINE, section.id() + " serves a machine gun and will not form line."));
            }
            if (conduct.charges() && section.troops().servesGun()) {
                cautions.add(
                        new Caution(SkirmishRule.MELEE, section.id() + " serves a machine gun and will not charge."));
            }
            if (conduct.arms() == SectionConduct.Arms.SIDEARM
                    && section.troops().sidearm() == null) {
                cautions.add(new Caution(SkirmishRule.TURN, section.id() + " has no sidearm, and keeps its weapon."));
            }
        }
        return cautions;
    }
}
