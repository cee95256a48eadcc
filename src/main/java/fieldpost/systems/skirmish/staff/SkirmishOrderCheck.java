package fieldpost.systems.skirmish.staff;

import static fieldpost.systems.skirmish.rules.SkirmishMessages.say;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Statement;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.ReturnedOpsheet;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.StandingOpsheet;
import fieldpost.systems.common.staff.OpsheetIntake;
import fieldpost.systems.common.staff.OpsheetIntake.Caution;
import fieldpost.systems.skirmish.rules.Drill;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionConduct;
import fieldpost.systems.skirmish.rules.SectionSyntax;
import fieldpost.systems.skirmish.rules.SectionTrigger;
import fieldpost.systems.skirmish.rules.SkirmishRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** A side as its orders leave it, and their faults. The live check and the turn both use it. */
public record SkirmishOrderCheck(SkirmishKnowledge knowledge, List<Finding> findings) {
    private static final int LONGEST_NAME = 60;

    public static SkirmishOrderCheck of(
            SkirmishKnowledge before, List<Submission> orders, List<ReturnedOpsheet> returned) {
        Predicate<Hex> canStand = hex ->
                before.sections().stream().anyMatch(section -> before.ground().canStand(section.troops(), hex));
        var opsheets = new OpsheetIntake<>(
                        SectionSyntax.FORM,
                        before.book(),
                        before.vocabulary(),
                        canStand,
                        returned,
                        (sheet, clauses) -> cautions(sheet, clauses, before))
                .refusing((sheet, clause) -> onTrigger(before, sheet, clause, Finding.Severity.ERROR));
        opsheets.take(SectionSyntax.GRAMMAR, before.rules()::allowsStatementsOf, orders, before.turn());
        List<Finding> findings = new ArrayList<>(opsheets.findings());
        List<Section> sections = new ArrayList<>(before.sections());
        SectionDeployment deployment = new SectionDeployment(before, findings);
        for (OpsheetIntake.Other other : opsheets.others()) {
            if (other.statement().order() instanceof SectionSyntax.Deploy deploy) {
                deployment.read(other, deploy);
            } else if (other.statement().order() instanceof SectionSyntax.Hero hero) {
                Optional<Words> fault = faultOf(hero, other.seat(), before, sections);
                if (fault.isPresent()) {
                    findings.add(Finding.error(
                            other.seat(),
                            SkirmishRule.HEROES.key(),
                            other.statement().line(),
                            fault.get()));
                } else {
                    String name = hero.name().isBlank() ? say("hero.unnamed").toString() : hero.name();
                    sections.replaceAll(section -> section.id().equals(hero.section()) ? section.ledBy(name) : section);
                }
            }
        }
        SkirmishKnowledge after = before.with(List.copyOf(deployment.carryOut(sections)), opsheets.book());
        for (OpsheetIntake.Entered<SectionConduct> entered : opsheets.entered()) {
            entered.clauses()
                    .forEach(clause ->
                            findings.addAll(onTrigger(after, entered.sheet(), clause, Finding.Severity.WARNING)));
        }
        return new SkirmishOrderCheck(after, List.copyOf(findings));
    }

    private static List<Finding> onTrigger(
            SkirmishKnowledge side,
            StandingOpsheet<SectionConduct> sheet,
            Statement clause,
            Finding.Severity severity) {
        if (!(clause.order() instanceof SectionTrigger trigger)) {
            return List.of();
        }
        var check = new SectionTriggerCheck(side, sheet, trigger);
        return (severity == Finding.Severity.ERROR ? check.faults() : check.cautions())
                .stream()
                        .map(message -> new Finding(
                                sheet.formation(), SkirmishRule.CONDITIONS.key(), severity, clause.line(), message))
                        .toList();
    }

    private static Optional<Words> faultOf(
            SectionSyntax.Hero hero, String seat, SkirmishKnowledge side, List<Section> sections) {
        if (side.setup().heroes() == 0) {
            return Optional.of(say("hero.none"));
        }
        if (side.turn() > 0) {
            return Optional.of(say("hero.too-late"));
        }
        List<String> his = sections.stream()
                .filter(section -> !section.isLost()
                        && (seat.equals(side.setup().id())
                                || seat.equals(section.badge().formation())))
                .map(Section::id)
                .toList();
        if (!his.contains(hero.section())) {
            return Optional.of(say("hero.no-section", hero.section(), Names.suggestion(hero.section(), his)));
        }
        if (hero.name().length() > LONGEST_NAME) {
            return Optional.of(say("hero.long-name", LONGEST_NAME));
        }
        return sections.stream()
                .filter(section -> !section.hero().isEmpty())
                .findFirst()
                .map(section -> say("hero.only-one", section.id()));
    }

    private static List<Caution> cautions(
            StandingOpsheet<SectionConduct> sheet, List<Statement> clauses, SkirmishKnowledge side) {
        SectionConduct conduct = sheet.terms();
        List<Caution> cautions = new ArrayList<>();
        boolean mayOpenFire = conduct.triggers().stream()
                .anyMatch(trigger -> conduct.after(trigger.response()).range() > 0);
        clauses.stream()
                .map(clause -> clause.syntax().keyword())
                .filter(keyword ->
                        conduct.range() == 0 && (keyword.equals("fire") || (keyword.equals("target") && !mayOpenFire)))
                .forEach(keyword -> cautions.add(new Caution(SkirmishRule.ORDERS, say("opsheet.holds-fire", keyword))));
        for (Section section : side.sections().stream()
                .filter(each -> sheet.units().contains(each.id()))
                .toList()) {
            if (conduct.drill() == Drill.LINE && section.troops().servesGun()) {
                cautions.add(new Caution(SkirmishRule.LINE, say("opsheet.gun-in-line", section.id())));
            }
            if (conduct.charges() && section.troops().servesGun()) {
                cautions.add(new Caution(SkirmishRule.MELEE, say("opsheet.gun-charges", section.id())));
            }
            if (conduct.arms() == SectionConduct.Arms.SIDEARM
                    && section.troops().sidearm() == null) {
                cautions.add(new Caution(SkirmishRule.TURN, say("opsheet.no-sidearm", section.id())));
            }
        }
        return cautions;
    }
}
