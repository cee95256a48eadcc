package fieldpost.systems.platoon.staff;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.map.HexMap;
import fieldpost.engine.map.LineOfSight;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.orders.VocabularyTerm;
import fieldpost.engine.view.Contact;
import fieldpost.engine.wording.Words;
import fieldpost.systems.platoon.rules.Occasion;
import fieldpost.systems.platoon.rules.RulesInForce;
import fieldpost.systems.platoon.rules.SideSetup;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import fieldpost.systems.platoon.rules.UnitKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A side's knowledge while a turn is played or its orders are checked. The umpire tells it what it learns. */
public final class Headquarters {
    private static final int CONTACT_RANGE = 8;

    private final Theatre theatre;
    private final SideSetup side;
    private final int turn;
    private final SideJournal journal = new SideJournal();
    private final ConditionRunner triggers = new ConditionRunner(this);
    private final UnitRoster roster;
    private final Intelligence intelligence;
    private final KnownWire wire;
    private final KnownMines mines;
    private final Plans plans;
    private final ContactCounts standoffs;
    private final SupportRequests requests;
    private final CardHands cards;
    private Directives directives;

    public Headquarters(Theatre theatre, SideSetup side, Knowledge knowledge, int turn) {
        this.theatre = theatre;
        this.side = side;
        this.turn = turn;
        roster = new UnitRoster(knowledge.roster(), theatre);
        intelligence = new Intelligence(theatre, turn, knowledge.contacts(), knowledge.smoke(), triggers::stir);
        roster.watch(triggers::stir);
        wire = new KnownWire(knowledge.wire(), theatre, roster);
        mines = new KnownMines(knowledge.mines());
        cards = new CardHands(knowledge.cards(), journal);
        plans = new Plans(knowledge.plans(), roster, journal, cards, theatre, turn);
        requests = new SupportRequests(knowledge.requests(), turn);
        directives = knowledge.directives();
        standoffs = new ContactCounts(knowledge.standoffs(), this);
    }

    public Knowledge save() {
        return new Knowledge(
                roster.save(),
                intelligence.contacts(),
                intelligence.smoke(),
                wire.save(),
                mines.save(),
                plans.save(),
                standoffs.save(),
                requests.save(),
                directives,
                cards.save());
    }

    public Theatre theatre() {
        return theatre;
    }

    public RulesInForce rules() {
        return theatre.rules();
    }

    public HexMap map() {
        return theatre.map();
    }

    public SideSetup side() {
        return side;
    }

    public int turn() {
        return turn;
    }

    public UnitRoster roster() {
        return roster;
    }

    public Intelligence intelligence() {
        return intelligence;
    }

    public KnownWire wire() {
        return wire;
    }

    public KnownMines mines() {
        return mines;
    }

    public Plans plans() {
        return plans;
    }

    public ContactCounts standoffs() {
        return standoffs;
    }

    public SupportRequests requests() {
        return requests;
    }

    public CardHands cards() {
        return cards;
    }

    public SideJournal journal() {
        return journal;
    }

    public Directives directives() {
        return directives;
    }

    public void direct(Directives changed) {
        directives = changed;
    }

    public Boundaries boundaries() {
        return new Boundaries(this);
    }

    public FireEligibility gunnery() {
        return new FireEligibility(this);
    }

    public ConditionRunner triggers() {
        return triggers;
    }

    /** Of some of the side's units, in this turn. */
    public Occasion occasion(List<Occasion.Party> actors, List<Occasion.Party> targets) {
        return new Occasion(theatre, turn, side.number(), actors, targets, Occasion.Circumstances.NONE);
    }

    public boolean sees(Unit unit, Hex hex) {
        return sees(unit, hex, intelligence.sight());
    }

    public boolean sees(Unit unit, Hex hex, LineOfSight sight) {
        return unit.isOnMap() && (unit.isHidden() ? unit.hex().equals(hex) : sight.isClear(unit.hex(), hex));
    }

    /** The ground that its standing requests will light in a turn, if they are granted. */
    public Area toBeLit(int when) {
        if (!theatre.timetable().isNight(when) || !requests.hasIllum()) {
            return Area.NONE;
        }
        return requests.standing().stream()
                .map(SupportRequests.Asked::request)
                .filter(request -> request.isIllum() && request.from() <= when && when <= request.lastTurn())
                .map(request -> theatre.litFrom(request.hex()))
                .reduce(Area.NONE, Area::plus);
    }

    /** The spotted contacts that a unit sees from near enough to be in contact. */
    public List<Contact> facedBy(Unit unit) {
        return intelligence.near(unit.hex(), CONTACT_RANGE, contact -> isFaced(unit, contact));
    }

    private boolean isFaced(Unit unit, Contact contact) {
        return contact.current() && sees(unit, contact.hex());
    }

    /** While a turn is played, "the last turn" is the one before it. */
    public boolean isInContact(Unit unit) {
        return isInContactSince(unit, turn - 1);
    }

    public boolean isInContactSince(Unit unit, int lastTurn) {
        return unit.isOnMap()
                && (unit.wasEngagedSince(lastTurn)
                        || intelligence.anyNear(unit.hex(), CONTACT_RANGE, contact -> isFaced(unit, contact)));
    }

    /** An observer that needs no opsheet and ignores boundaries. */
    public boolean roamsFree(Unit unit) {
        return unit.kind() == UnitKind.OBSERVER && rules().support().needsObservers();
    }

    /** Also true of a company that contact has halted on its march. */
    public boolean actsWithoutOrders(Unit unit) {
        return !roamsFree(unit) && (plans.of(unit).isEmpty() || standoffs.halts(unit));
    }

    /** Whole companies by their name, other units singly. */
    public Words nameOf(List<Unit> units) {
        return Names.list(namesOf(units), "and");
    }

    public List<Words> namesOf(List<Unit> units) {
        Set<Unit> meant = Unit.newSet();
        meant.addAll(units);
        List<Words> names = new ArrayList<>();
        for (Unit unit : units) {
            List<Unit> company = roster.companyOf(unit, other -> !other.isGone() && other.isDue() == unit.isDue());
            boolean whole = !unit.company().isEmpty() && company.size() > 1 && meant.containsAll(company);
            names.add(whole ? side.nameOfCompany(unit.company()) : Words.verbatim(unit.toString()));
        }
        return names.stream().distinct().toList();
    }

    public Vocabulary vocabulary() {
        List<VocabularyTerm> terms = new ArrayList<>();
        terms.add(new VocabularyTerm(VocabularyTerm.Sort.SIDE, side.id(), side.name(), side.id()));
        side.formations()
                .forEach(formation -> terms.add(new VocabularyTerm(
                        VocabularyTerm.Sort.FORMATION, formation.id(), formation.name(), formation.id())));
        Set<List<String>> companies = new HashSet<>();
        for (Unit unit : roster.living()) {
            if (!unit.company().isEmpty() && companies.add(List.of(unit.formation(), unit.company()))) {
                terms.add(new VocabularyTerm(
                        VocabularyTerm.Sort.COMPANY,
                        unit.company(),
                        side.nameOfCompany(unit.company()).toString(),
                        unit.formation()));
            }
            terms.add(new VocabularyTerm(
                    VocabularyTerm.Sort.UNIT, unit.id(), unit.badge().name(), unit.formation()));
        }
        requests.batteries()
                .forEach(battery -> terms.add(
                        new VocabularyTerm(VocabularyTerm.Sort.ASSET, battery.id(), battery.id(), side.id())));
        return new Vocabulary(map(), terms);
    }
}
