package fieldpost.systems.platoon.staff.check;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.ParsedOrders;
import fieldpost.engine.orders.Statement;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.MapMark;
import fieldpost.systems.common.rules.OpsheetForm;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.orders.Action;
import fieldpost.systems.platoon.rules.orders.Barrage;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Deploy;
import fieldpost.systems.platoon.rules.orders.Directive;
import fieldpost.systems.platoon.rules.orders.HqOrder;
import fieldpost.systems.platoon.rules.orders.Instruction;
import fieldpost.systems.platoon.rules.orders.Interdict;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.rules.orders.OrderSyntax;
import fieldpost.systems.platoon.rules.orders.Request;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.OpsheetFacts.FailureCause;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.RepealedRules;
import fieldpost.systems.platoon.staff.cards.CardPlay;
import fieldpost.systems.platoon.staff.cards.DefaultOrders;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Takes in one side's orders for a turn. The live check runs this on a headquarters that it then throws away, so it
 * cannot differ from what happens when the turn is resolved.
 */
public final class OrderIntake {
    private final Headquarters hq;
    private final OrderRulings verdicts;
    private final List<CheckedStatement> papers = new ArrayList<>();
    private final Map<String, Submission> submissions = new LinkedHashMap<>();
    private final List<ParsedOrders> scripts = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();
    private final Attachments attachments;

    public OrderIntake(Headquarters hq, OrderRulings verdicts) {
        this.hq = hq;
        this.verdicts = verdicts;
        this.attachments = new Attachments(hq);
    }

    /** Orders of the other side's seats are passed over unread. */
    public void take(List<Submission> orders) {
        new RepealedRules(hq).apply();
        read(orders.stream().filter(this::isOurs).toList());
        papers.forEach(this::checkWriter);

        each(Directive.class, new DirectiveCheck(hq, attachments)::take);
        DirectiveCheck.warnOfOverruled(sound(Directive.class));
        Deployment deployment = new Deployment(hq, attachments);
        each(Deploy.class, deployment::read);
        deployment.carryOut();
        if (!hq.rules().command().byCards()) {
            each(
                    Action.DeclareFailure.class,
                    (paper, order) -> inEffect(paper, order)
                            .forEach(plan -> hq.plans()
                                    .failures()
                                    .declare(plan, hq.plans().members(plan), FailureCause.DECLARED)));
        }
        each(Action.Cancel.class, this::cancel);
        takeOpsheets();
        each(Action.Start.class, this::start);
        if (hq.turn() == 0) {
            attachments.takeEffect();
        }
        hq.plans().putIntoEffect();
        if (hq.rules().command().byCards()) {
            playCards();
        }
        each(HqOrder.Flare.class, new FlareCheck(hq)::take);
        each(Instruction.For.class, new InstructionCheck(hq)::take);
        RequestCheck requests = new RequestCheck(hq);
        each(Request.class, requests::take);
        each(Barrage.class, requests::take);
        each(Interdict.class, requests::take);

        papers.forEach(paper -> findings.addAll(paper.findings()));
        List<String> seats = hq.side().formationIds();
        findings.stream()
                .distinct()
                .sorted(comparingInt((Finding finding) -> seats.indexOf(finding.seat()))
                        .thenComparingInt(Finding::line))
                .forEach(hq.journal()::note);
    }

    /** The attachments ordered in this turn, which take effect at its end. */
    public Attachments attachments() {
        return attachments;
    }

    /** The orders as they were read, with what was set aside. */
    public List<ParsedOrders> scripts() {
        return List.copyOf(scripts);
    }

    /** Where on the map the findings lie. */
    public List<MapMark> faults() {
        return papers.stream()
                .flatMap(paper -> paper.marks().stream())
                .distinct()
                .toList();
    }

    /** What the commanders have written for the referee to rule on. */
    public List<String> notes() {
        return papers.stream()
                .flatMap(paper -> paper.statement().clauses().stream()
                        .map(Statement::order)
                        .flatMap(clause -> clause instanceof Clause.Note note
                                ? Stream.of("Note from " + paper.seat() + ": " + note.text())
                                : Stream.empty()))
                .toList();
    }

    private boolean isOurs(Submission submission) {
        return submission.seat().equals(hq.side().id())
                || hq.side().formationIds().contains(submission.seat());
    }

    /** The vocabulary indexes every unit and place, so it is made once, and only if there is something to read. */
    private void read(List<Submission> orders) {
        if (!orders.isEmpty()) {
            Vocabulary vocabulary = hq.vocabulary();
            orders.forEach(submission -> read(submission, vocabulary));
        }
    }

    private void read(Submission submission, Vocabulary vocabulary) {
        ParsedOrders script =
                OrderSyntax.GRAMMAR.read(submission, vocabulary, hq.rules().allowsStatementsOf());
        submissions.put(submission.seat(), submission);
        scripts.add(script);
        findings.addAll(script.findings());
        findings.addAll(script.doubts());
        script.sound().forEach(statement -> papers.add(new CheckedStatement(submission.seat(), statement, verdicts)));
    }

    private void checkWriter(CheckedStatement paper) {
        boolean overall = paper.seat().equals(hq.side().id());
        Order order = paper.order();
        if (order instanceof Directive directive && !overall) {
            paper.error(
                    DirectiveCheck.ruleOf(directive),
                    "Only the overall commander can order this. Ask him for it, and remove the line.");
        } else if (order instanceof Request request && overall) {
            paper.error(
                    request.isAir() ? HouseRule.AIR_SUPPORT : BaseRule.ARTILLERY,
                    "Battalion commanders ask for fire, and you set the priorities. Have one of them ask for this.");
        } else if (overall && !(order instanceof Directive || order instanceof Interdict || order instanceof HqOrder)) {
            paper.error(
                    BaseRule.OPSHEET,
                    "The overall commander has no units of his own. Leave this to the commander of the formation.");
        }
    }

    private List<CheckedStatement> sound(Class<?> kind) {
        return papers.stream()
                .filter(paper -> paper.isSound() && kind.isInstance(paper.order()))
                .toList();
    }

    private <T> void each(Class<T> kind, BiConsumer<CheckedStatement, T> take) {
        sound(kind).forEach(paper -> take.accept(paper, kind.cast(paper.order())));
    }

    private void playCards() {
        CardCheck check = new CardCheck(hq);
        CardPlay play = new CardPlay(hq);
        play.takeBack(change -> false);
        each(HqOrder.Hand.class, check::pick);
        check.deal();
        each(HqOrder.TakeOver.class, check::takeOver);
        each(HqOrder.Give.class, check::give);
        each(
                Action.DeclareFailure.class,
                (paper, order) -> inEffect(paper, order).forEach(plan -> check.withdraw(paper, plan)));
        play.playFreeCards();
        each(Opsheet.Head.class, (paper, head) -> check.advise(paper, head.name()));
        each(Action.Start.class, (paper, start) -> check.advise(paper, start.opsheet()));
        new DefaultOrders(hq).defendWhereIdle();
    }

    private List<Plan> inEffect(CheckedStatement paper, Action.DeclareFailure order) {
        List<Plan> active = hq.plans().named(paper.seat(), order.opsheet()).stream()
                .filter(Plan::isActive)
                .toList();
        if (active.isEmpty()) {
            paper.error(
                    BaseRule.OPSHEET,
                    "No opsheet \"" + order.opsheet() + "\" of yours is in effect." + choices(paper, Plan::isActive));
        }
        return active;
    }

    private void cancel(CheckedStatement paper, Action.Cancel order) {
        if (!hq.triggers().cancel(paper.seat(), order.name())) {
            paper.error(
                    BaseRule.OPSHEET,
                    "You have no waiting opsheet or request \"" + order.name()
                            + "\". One that is in effect can only be replaced, or declared failed."
                            + choices(paper, Plan::isPending));
        }
    }

    private void start(CheckedStatement paper, Action.Start order) {
        if (hq.plans().named(paper.seat(), order.opsheet()).stream().noneMatch(Plan::isPending)) {
            paper.error(
                    BaseRule.OPSHEET,
                    "No opsheet \"" + order.opsheet() + "\" of yours is standing by."
                            + choices(paper, Plan::isPending));
        }
        hq.plans().start(paper.seat(), order.opsheet());
    }

    private String choices(CheckedStatement paper, Predicate<Plan> which) {
        List<String> names = hq.plans().where(which.and(plan -> plan.formation().equals(paper.seat()))).stream()
                .map(Plan::name)
                .toList();
        return names.isEmpty() ? " Remove the line." : " You can name " + Names.list(names, "or") + ".";
    }

    private void takeOpsheets() {
        List<SentOpsheet> drafts = new ArrayList<>();
        OpsheetCheck check = new OpsheetCheck(hq, attachments);
        each(Opsheet.Head.class, (paper, head) -> {
            SentOpsheet draft = check.draft(paper, head, textOf(paper));
            if (drafts.stream()
                    .anyMatch(earlier -> earlier.formation().equals(paper.seat())
                            && earlier.sheet().name().equals(head.name()))) {
                paper.error(
                        BaseRule.OPSHEET,
                        "Two opsheets are named \"" + head.name() + "\". Give this one another name.");
            }
            verdicts.returned().stream()
                    .filter(back ->
                            back.seat().equals(paper.seat()) && back.opsheet().equals(head.name()))
                    .forEach(back -> {
                        paper.error(
                                BaseRule.OPSHEET,
                                "The referee returns this opsheet: " + back.comment()
                                        + " Sent again, it keeps its date.");
                        hq.plans().noteReturned(paper.seat(), head.name());
                    });
            drafts.add(draft);
        });
        ZoneCheck zones = new ZoneCheck(hq, drafts);
        zones.check();
        List<SentOpsheet> sound =
                drafts.stream().filter(draft -> draft.paper().isSound()).toList();
        List<NeighbourAgreements> agreements =
                sound.stream().map(draft -> NeighbourAgreements.of(hq, draft)).toList();
        sound.forEach(draft -> hq.plans().accept(draft.formation(), draft.sheet()));
        agreements.forEach(change -> change.spread(sound));
        sound.forEach(zones::checkPassage);
        sound.forEach(draft -> check.checkAgainstOthers(draft, sound));
    }

    private String textOf(CheckedStatement paper) {
        return OpsheetForm.quote(paper.statement(), requireNonNull(submissions.get(paper.seat()))) + "\n";
    }
}
