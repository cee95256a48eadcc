package fieldpost.systems.initiative.commander;

import fieldpost.engine.map.Area;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.view.Contact;
import fieldpost.systems.common.commander.CommonBriefing;
import fieldpost.systems.common.commander.CommonBriefing.Enemy;
import fieldpost.systems.common.commander.CommonBriefing.Prize;
import fieldpost.systems.common.commander.CommonBriefing.Troop;
import fieldpost.systems.common.commander.Posting;
import fieldpost.systems.common.commander.SystemDoctrine;
import fieldpost.systems.common.rules.Mission;
import fieldpost.systems.initiative.report.InitiativeView;
import fieldpost.systems.initiative.rules.Arm;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.BattalionType;
import fieldpost.systems.initiative.rules.DivisionSetup;
import fieldpost.systems.initiative.rules.InitiativeNumber;
import fieldpost.systems.initiative.rules.InitiativeRulesInForce;
import fieldpost.systems.initiative.staff.Division;
import java.util.ArrayList;
import java.util.List;

/** How battalions are weighed and handled. Ground gives no cover, so close combat goes to the stronger. */
public final class InitiativeDoctrine implements SystemDoctrine {
    private static final double ODDS_TO_SALLY = 1.3;

    private final Division division;
    private final InitiativeRulesInForce rules;
    private final CommonBriefing briefing;

    public InitiativeDoctrine(InitiativeView view, List<Submission> colleagues) {
        division = view.division();
        division.receive(colleagues, view.comingTurn(), List.of());
        rules = view.rules();
        briefing = new CommonBriefing(
                view.heading(),
                view.comingTurn(),
                division.vocabulary(),
                view.setup().base(),
                division.all().stream()
                        .filter(each -> each.stands() > 0
                                && each.arrives() <= view.heading().lastTurn())
                        .map(this::troop)
                        .toList(),
                view.contacts().stream()
                        .map(contact -> new Enemy(contact, power(contact)))
                        .toList(),
                prizes(view.setup()),
                division.opsheets());
    }

    /** A side can count on half of the cycles. */
    private Troop troop(Battalion battalion) {
        return new Troop(
                battalion.id(),
                battalion.brigade(),
                battalion.hex(),
                power(battalion.companies()),
                Math.max(1, rules.hexes(InitiativeNumber.MOVE) * rules.number(InitiativeNumber.CYCLES) / 2.0),
                battalion.arrives(),
                battalion.hidden(),
                rules::canStand);
    }

    /** The hits that it can expect in a close combat, in hundredths. */
    private double power(List<Battalion.Company> companies) {
        return Math.max(
                1, companies.stream().mapToInt(company -> company.chance(rules)).sum());
    }

    private double power(Contact contact) {
        double whole = Arm.of(contact).stream()
                .mapToInt(arm -> new Battalion.Company(arm, BattalionType.STANDS).chance(rules))
                .average()
                .orElse(1);
        return whole * contact.strength() / BattalionType.STANDS;
    }

    /** Objectives that lie beyond the line of a breakthrough draw the battalions over it. With none, the area itself does. */
    private List<Prize> prizes(DivisionSetup setup) {
        Area beyond = setup.breakthrough();
        int each = rules.number(InitiativeNumber.BREAKTHROUGH);
        List<Prize> prizes = new ArrayList<>();
        setup.objectives().stream()
                .map(Prize::of)
                .forEach(prize -> prizes.add(new Prize(
                        prize.name(), prize.area(), prize.points(), beyond.containsAll(prize.area()) ? each : 0)));
        if (!beyond.isEmpty() && prizes.stream().allMatch(prize -> prize.pointsEach() == 0)) {
            prizes.add(new Prize(rules.map().grid().label(beyond), beyond, 0, each));
        }
        return prizes;
    }

    @Override
    public CommonBriefing briefing() {
        return briefing;
    }

    /** A tie throws the attacker back. */
    @Override
    public double defendersEdge() {
        return 1.1;
    }

    @Override
    public List<String> clauses(Posting posting, boolean isPlain) {
        if (isPlain) {
            return posting.task() == Mission.Task.ATTACK ? List.of("close") : List.of();
        }
        List<String> clauses = new ArrayList<>(List.of("targets weakest"));
        if (closes(posting)) {
            clauses.add("close");
        }
        if (rallies(posting)) {
            clauses.add("rally");
        }
        return clauses;
    }

    /** An attack into the enemy's half must close to get anywhere. Elsewhere a fight is sought only at good odds. */
    private boolean closes(Posting posting) {
        Troop troop = posting.troop();
        double usualEnemy =
                briefing.enemies().stream().mapToDouble(Enemy::power).average().orElse(0);
        return switch (posting.task()) {
            case ATTACK -> isInvading(posting) || troop.power() >= usualEnemy;
            case DEFEND -> !troop.isIn(posting.prize().area()) && troop.power() >= ODDS_TO_SALLY * usualEnemy;
            case RESERVE -> false;
        };
    }

    /** Where failures score for the enemy, nobody rallies in the last turn, nor an invader before each company is hit. */
    private boolean rallies(Posting posting) {
        Battalion battalion = division.battalion(posting.troop().id());
        boolean isWorn = battalion.missing() >= battalion.type().companies().size();
        return rules.hasRallyZone()
                && (!rules.scoresDeeds() || (briefing.turnsLeft() > 1 && (isWorn || !isInvading(posting))));
    }

    private boolean isInvading(Posting posting) {
        return briefing.isOnFarSide(posting.prize().area());
    }
}
