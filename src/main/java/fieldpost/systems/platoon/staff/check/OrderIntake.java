package fieldpost.systems.platoon.staff.check;

import static fieldpost.systems.platoon.rules.PlatoonMessages.say;
import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.ParsedOrders;
import fieldpost.engine.orders.Statement;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.MapMark;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.MissionOrder;
import fieldpost.systems.common.rules.StandingOpsheetSyntax;
import fieldpost.systems.platoon.rules.BaseRule;
import fieldpost.systems.platoon.rules.HouseRule;
import fieldpost.systems.platoon.rules.orders.Action;
import fieldpost.systems.platoon.rules.orders.Barrage;
import fieldpost.systems.platoon.rules.orders.Clause;
import fieldpost.systems.platoon.rules.orders.Deploy;
import fieldpost.systems.platoon.rules.orders.DeployMines;
import fieldpost.systems.platoon.rules.orders.Directive;
import fieldpost.systems.platoon.rules.orders.HqOrder;
import fieldpost.systems.platoon.rules.orders.Instruction;
import fieldpost.systems.platoon.rules.orders.Interdict;
import fieldpost.systems.platoon.rules.orders.Opsheet;
import fieldpost.systems.platoon.rules.orders.OrderSyntax;
import fieldpost.systems.platoon.rules.orders.Request;
import fieldpost.systems.platoon.staff.Headquarters;
import fieldpost.systems.platoon.staff.OpsheetAcceptance;
import fieldpost.systems.platoon.staff.OpsheetFacts.FailureCause;
import fieldpost.systems.platoon.staff.Plan;
import fieldpost.systems.platoon.staff.RepealedRules;
import fieldpost.systems.platoon.staff.cards.CardPlay;
import fieldpost.systems.platoon.staff.cards.DefaultOrders;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Takes in one side's orders for a turn. The live check runs this on a headquarters that it then throws away, so it
 * cannot differ from what happens when the turn is resolved. Of two seats that claim the same, the later sender takes
 * the error. Nothing else hangs on who sent first: what is sound is entered in the scenario's order of seats.
 */
public final class OrderIntake {
    private final Headquarters hq;
    private final OrderRulings verdicts;
    private final List<CheckedStatement> statements = new ArrayList<>();
    private final Map<String, Submission> submissions = new LinkedHashMap<>();
    private final List<ParsedOrders> scripts = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();
    private final Attachments attachments;
    private Area minesPlaced = Area.NONE;

    public OrderIntake(Headquarters hq, OrderRulings verdicts) {
        this.hq = hq;
        this.verdicts = verdicts;
        this.attachments = new Attachments(hq);
    }

    /** Orders of the other side's seats are passed over unread. */
    public void take(List<Submission> orders) {
        new RepealedRules(hq).apply();
        read(orders.stream().filter(this::isOurs).toList());
        statements.forEach(this::checkWriter);

        each(Directive.class, new DirectiveCheck(hq, attachments)::take);
        DirectiveCheck.warnOfOverruled(sound(Directive.class));
        each(MissionOrder.class, new MissionCheck(hq)::take);
        Deployment deployment = new Deployment(hq, attachments);
        eachAsSent(Deploy.class, deployment::read);
        MineCheck mines = new MineCheck(hq, deployment);
        eachAsSent(DeployMines.class, mines::take);
        minesPlaced = mines.placed();
        deployment.carryOut();
        if (!hq.rules().command().byCards()) {
            each(
                    Action.DeclareFailure.class,
                    (checked, order) -> inEffect(checked, order)
                            .forEach(plan -> hq.plans()
                                    .failures()
                                    .declare(plan, hq.plans().members(plan), FailureCause.DECLARED)));
        }
        each(Action.Cancel.class, this::cancel);
        List<SentOpsheet> accepted = takeOpsheets();
        each(Action.Start.class, this::start);
        if (hq.turn() == 0) {
            attachments.takeEffect();
        }
        hq.plans().putIntoEffect();
        if (hq.rules().command().byCards()) {
            playCards();
        }
        each(Opsheet.Head.class, new AmendmentCheck(hq)::advise);
        each(HqOrder.Flare.class, new FlareCheck(hq)::take);
        each(Instruction.For.class, new InstructionCheck(hq)::take);
        RequestCheck requests = new RequestCheck(hq);
        each(Request.class, requests::take);
        eachAsSent(Barrage.class, requests::take);
        each(Interdict.class, requests::take);
        ObservationCheck observation = new ObservationCheck(hq);
        each(Request.class, observation::check);
        sound(Opsheet.Head.class).forEach(observation::checkConditions);
        IdleConditionCheck.checkAll(hq, accepted);

        new SpanCheck(hq, attachments).check(sound(Order.class));
        statements.forEach(checked -> findings.addAll(checked.findings()));
        findings.stream()
                .distinct()
                .sorted(bySeat(Finding::seat).thenComparingInt(Finding::line))
                .map(finding -> requireNonNull(submissions.get(finding.seat())).quotedIn(finding))
                .forEach(hq.journal()::note);
        statements.forEach(requests::tellIfSetAside);
    }

    /** The attachments ordered in this turn, which take effect at its end. */
    public Attachments attachments() {
        return attachments;
    }

    public Area minesPlaced() {
        return minesPlaced;
    }

    /** The orders as they were read, with what was set aside. */
    public List<ParsedOrders> scripts() {
        return List.copyOf(scripts);
    }

    /** Where on the map the findings lie. */
    public List<MapMark> faults() {
        return statements.stream()
                .flatMap(checked -> checked.marks().stream())
                .distinct()
                .toList();
    }

    /** What the commanders have written for the referee to rule on. */
    public List<String> notes() {
        return statements.stream()
                .sorted(bySeat(CheckedStatement::seat))
                .flatMap(checked -> checked.statement().clauses().stream()
                        .map(Statement::order)
                        .flatMap(clause -> clause instanceof Clause.Note note
                                ? Stream.of("Note from " + checked.seat() + ": " + note.text())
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
        script.sound()
                .forEach(statement -> statements.add(new CheckedStatement(submission.seat(), statement, verdicts)));
    }

    private void checkWriter(CheckedStatement checked) {
        boolean overall = checked.seat().equals(hq.side().id());
        Order order = checked.order();
        if (order instanceof Directive directive && !overall) {
            checked.error(DirectiveCheck.ruleOf(directive), say("cards.overall-only"));
        } else if (order instanceof Request request && overall) {
            checked.error(request.isAir() ? HouseRule.AIR_SUPPORT : BaseRule.ARTILLERY, say("order.battalions-ask"));
        } else if (overall
                && !(order instanceof Directive
                        || order instanceof Interdict
                        || order instanceof DeployMines
                        || order instanceof HqOrder
                        || order instanceof MissionOrder)) {
            checked.error(BaseRule.OPSHEET, say("order.no-own-units"));
        }
    }

    /** The overall commander first. */
    private <T> Comparator<T> bySeat(Function<T, String> seat) {
        return comparing(seat, comparingInt(hq.side().formationIds()::indexOf));
    }

    private Stream<CheckedStatement> soundAsSent(Class<?> kind) {
        return statements.stream().filter(checked -> checked.isSound() && kind.isInstance(checked.order()));
    }

    private List<CheckedStatement> sound(Class<?> kind) {
        return soundAsSent(kind).sorted(bySeat(CheckedStatement::seat)).toList();
    }

    private <T> void eachAsSent(Class<T> kind, BiConsumer<CheckedStatement, T> take) {
        soundAsSent(kind).toList().forEach(checked -> take.accept(checked, kind.cast(checked.order())));
    }

    private <T> void each(Class<T> kind, BiConsumer<CheckedStatement, T> take) {
        sound(kind).forEach(checked -> take.accept(checked, kind.cast(checked.order())));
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
                (checked, order) -> inEffect(checked, order).forEach(plan -> check.withdraw(checked, plan)));
        play.playFreeCards();
        each(Opsheet.Head.class, (checked, head) -> check.advise(checked, head.name()));
        each(Action.Start.class, (checked, start) -> check.advise(checked, start.opsheet()));
        new DefaultOrders(hq).defendWhereIdle();
    }

    private List<Plan> inEffect(CheckedStatement checked, Action.DeclareFailure order) {
        List<Plan> active = hq.plans().named(checked.seat(), order.opsheet()).stream()
                .filter(Plan::isActive)
                .toList();
        if (active.isEmpty()) {
            checked.error(
                    BaseRule.OPSHEET, say("order.not-in-effect", order.opsheet(), choices(checked, Plan::isActive)));
        }
        return active;
    }

    private void cancel(CheckedStatement checked, Action.Cancel order) {
        if (!hq.triggers().cancel(checked.seat(), order.name())) {
            checked.error(
                    BaseRule.OPSHEET,
                    say(
                            "order.nothing-to-cancel",
                            order.name(),
                            choices(
                                    checked,
                                    plan -> plan.isPending()
                                            || hq.plans().amendments().of(plan).isPresent())));
        }
    }

    private void start(CheckedStatement checked, Action.Start order) {
        if (hq.plans().named(checked.seat(), order.opsheet()).stream().noneMatch(Plan::isPending)) {
            checked.error(
                    BaseRule.OPSHEET, say("order.not-standing-by", order.opsheet(), choices(checked, Plan::isPending)));
        } else if (hq.plans().named(checked.seat(), order.opsheet()).stream()
                .noneMatch(plan -> plan.sheet().isStandby())) {
            checked.warn(BaseRule.OPSHEET, say("idle.no-standby", order.opsheet()));
        }
        hq.plans().start(checked.seat(), order.opsheet());
    }

    private Words choices(CheckedStatement checked, Predicate<Plan> which) {
        List<String> names = hq.plans().where(which.and(plan -> plan.formation().equals(checked.seat()))).stream()
                .map(Plan::name)
                .toList();
        return names.isEmpty() ? say("name.no-choice") : say("name.choices", Names.list(names, "or"));
    }

    private List<SentOpsheet> takeOpsheets() {
        List<SentOpsheet> drafts = new ArrayList<>();
        OpsheetCheck check = new OpsheetCheck(hq, attachments);
        eachAsSent(Opsheet.Head.class, (checked, head) -> {
            SentOpsheet draft = check.draft(checked, head, textOf(checked));
            if (drafts.stream()
                    .anyMatch(earlier -> earlier.formation().equals(checked.seat())
                            && earlier.sheet().name().equals(head.name()))) {
                checked.error(BaseRule.OPSHEET, say("order.same-name", head.name()));
            }
            verdicts.returned().stream()
                    .filter(back ->
                            back.seat().equals(checked.seat()) && back.opsheet().equals(head.name()))
                    .forEach(back -> {
                        checked.error(BaseRule.OPSHEET, say("order.returned", back.comment()));
                        hq.plans().returned().note(checked.seat(), draft.sheet());
                    });
            drafts.add(draft);
        });
        ZoneCheck zones = new ZoneCheck(hq, drafts);
        zones.check();
        List<SentOpsheet> sound = drafts.stream()
                .filter(draft -> draft.checked().isSound())
                .sorted(bySeat(SentOpsheet::formation))
                .toList();
        List<NeighbourAgreements> agreements =
                sound.stream().map(draft -> NeighbourAgreements.of(hq, draft)).toList();
        sound.forEach(draft -> new OpsheetAcceptance(hq, draft.formation()).accept(draft.sheet()));
        agreements.forEach(change -> change.spread(sound));
        sound.forEach(new AgreementCheck(hq, drafts, plan -> !zones.isLeftBehind(plan))::check);
        sound.forEach(draft -> new WaypointCheck(hq, draft).check());
        sound.forEach(new ReachCheck(hq)::check);
        sound.forEach(draft -> check.checkAgainstOthers(draft, sound));
        return sound;
    }

    private String textOf(CheckedStatement checked) {
        return StandingOpsheetSyntax.quote(checked.statement(), requireNonNull(submissions.get(checked.seat()))) + "\n";
    }
}
