package fieldpost.systems.initiative.staff;

import static fieldpost.systems.initiative.rules.InitiativeMessages.say;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.orders.VocabularyTerm;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.Contact;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.view.ReturnedOpsheet;
import fieldpost.systems.common.rules.Spacing;
import fieldpost.systems.common.rules.StandingOpsheet;
import fieldpost.systems.common.staff.FieldedArmy;
import fieldpost.systems.common.staff.OpsheetBook;
import fieldpost.systems.common.staff.OpsheetIntake;
import fieldpost.systems.common.staff.OpsheetIntake.Caution;
import fieldpost.systems.initiative.rules.Battalion;
import fieldpost.systems.initiative.rules.BrigadeConduct;
import fieldpost.systems.initiative.rules.DivisionSetup;
import fieldpost.systems.initiative.rules.InitiativeRule;
import fieldpost.systems.initiative.rules.InitiativeRulesInForce;
import fieldpost.systems.initiative.rules.ScoreTally;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One side during a turn: its battalions, its orders, and the enemy as it knows him. */
public final class Division implements FieldedArmy {
    private final InitiativeRulesInForce rules;
    private final ReportHeading heading;
    private final DivisionSetup setup;
    private final Map<String, Battalion> battalions = new LinkedHashMap<>();
    private final DivisionJournal journal = new DivisionJournal();
    private OpsheetBook<BrigadeConduct> opsheets;
    private ScoreTally tally;
    private boolean hasInitiative;
    private final List<Contact> contactsAtStart;
    private List<Contact> contacts;
    private List<Finding> findings = List.of();

    public Division(
            InitiativeRulesInForce rules,
            ReportHeading heading,
            DivisionSetup setup,
            DivisionKnowledge records,
            List<Contact> contacts) {
        this.rules = rules;
        this.heading = heading;
        this.setup = setup;
        this.contacts = contacts;
        this.contactsAtStart = contacts;
        records.battalions().forEach(this::update);
        opsheets = records.opsheets();
        tally = records.tally();
        hasInitiative = records.hasInitiative();
    }

    public DivisionKnowledge records() {
        return new DivisionKnowledge(all(), opsheets(), tally, hasInitiative);
    }

    @Override
    public String id() {
        return heading.side();
    }

    @Override
    public String name() {
        return heading.sideName();
    }

    @Override
    public List<Hex> hexes() {
        return onMap().stream().map(Battalion::hex).toList();
    }

    @Override
    public boolean isBeaten() {
        return battalions.values().stream().allMatch(battalion -> battalion.stands() == 0);
    }

    /** The faults of the orders that it has received in this turn. */
    public List<Finding> findings() {
        return findings;
    }

    public InitiativeRulesInForce rules() {
        return rules;
    }

    public ReportHeading heading() {
        return heading;
    }

    public DivisionSetup setup() {
        return setup;
    }

    public DivisionJournal journal() {
        return journal;
    }

    public List<Battalion> all() {
        return List.copyOf(battalions.values());
    }

    public List<Battalion> onMap() {
        return battalions.values().stream().filter(Battalion::isOnMap).toList();
    }

    public Battalion battalion(String id) {
        return Objects.requireNonNull(battalions.get(id));
    }

    public void update(Battalion battalion) {
        battalions.put(battalion.id(), battalion);
    }

    public void step(String id, Hex hex) {
        update(battalion(id).at(hex));
        opsheets = opsheets.reaching(id, hex, BattalionMarch.NEAR_ENOUGH);
        if (conduct(battalion(id)).closes() && isBesideEnemy(hex)) {
            opsheets = opsheets.overtaking(id, hex);
        }
    }

    /** A battalion fills its hex. */
    public Spacing spacingFor(Battalion battalion) {
        return Spacing.oneToAHex(hex -> battalions.values().stream()
                .anyMatch(other -> other.isOnMap()
                        && other.hex().equals(hex)
                        && !other.id().equals(battalion.id())));
    }

    public OpsheetBook<BrigadeConduct> opsheets() {
        return opsheets.keeping(id -> battalion(id).stands() > 0);
    }

    public BrigadeConduct conduct(Battalion battalion) {
        return opsheets.of(battalion.id()).map(StandingOpsheet::terms).orElse(BrigadeConduct.WITHOUT_ORDERS);
    }

    public boolean liesLow(Battalion battalion) {
        return battalion.hidden() && conduct(battalion).holdsFire();
    }

    public ScoreTally tally() {
        return tally;
    }

    public void score(UnaryOperator<ScoreTally> change) {
        tally = change.apply(tally);
    }

    public boolean hasInitiative() {
        return hasInitiative;
    }

    public void swapInitiative() {
        hasInitiative = !hasInitiative;
    }

    public List<Contact> contacts() {
        return contacts;
    }

    public List<Contact> contactsAtStart() {
        return contactsAtStart;
    }

    public List<Contact> inSight() {
        return contacts.stream().filter(Contact::current).toList();
    }

    public void learn(List<Contact> known) {
        contacts = known;
    }

    public boolean isBesideEnemy(Hex hex) {
        return contacts.stream()
                .anyMatch(contact -> contact.current() && contact.hex().distanceTo(hex) <= 1);
    }

    /** Whom a battalion would fire at now. */
    public Optional<Contact> targetOf(Battalion firer) {
        return inSight().stream()
                .filter(contact -> !liesLow(firer) && rules.canFire(firer.hex(), contact.hex()))
                .min(conduct(firer).ranking(firer.hex()));
    }

    public Vocabulary vocabulary() {
        Stream<VocabularyTerm> units = all().stream()
                .map(each -> new VocabularyTerm(VocabularyTerm.Sort.UNIT, each.id(), each.name(), each.brigade()));
        return new Vocabulary(
                rules.map(), Stream.concat(heading.terms().stream(), units).toList());
    }

    /** Enters the side's sound orders, and gives their faults. */
    public List<Finding> receive(List<Submission> orders, int turn, List<ReturnedOpsheet> returned) {
        var intake = new OpsheetIntake<>(
                BrigadeConduct.FORM,
                opsheets,
                vocabulary(),
                rules::canStand,
                returned,
                (sheet, clauses) -> cautions(sheet));
        intake.take(BrigadeConduct.GRAMMAR, rule -> true, orders, turn);
        opsheets = intake.book();
        findings = intake.findings();
        return findings;
    }

    private List<Caution> cautions(StandingOpsheet<BrigadeConduct> sheet) {
        List<Caution> cautions = new ArrayList<>();
        if (sheet.terms().rallies() && !rules.hasRallyZone()) {
            cautions.add(new Caution(InitiativeRule.RALLY, say("opsheet.no-rally")));
        }
        if (sheet.terms().holdsFire()
                && sheet.units().stream().noneMatch(id -> battalion(id).hidden())) {
            cautions.add(new Caution(InitiativeRule.HIDDEN, say("opsheet.none-hidden")));
        }
        return cautions;
    }
}
