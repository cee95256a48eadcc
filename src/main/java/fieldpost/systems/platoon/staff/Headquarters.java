package fieldpost.systems.platoon.staff;

import fieldpost.fog.Contact;
import fieldpost.map.Hex;
import fieldpost.map.HexMap;
import fieldpost.orders.Names;
import fieldpost.orders.Term;
import fieldpost.orders.Vocabulary;
import fieldpost.systems.platoon.rules.InForce;
import fieldpost.systems.platoon.rules.Kind;
import fieldpost.systems.platoon.rules.Side;
import fieldpost.systems.platoon.rules.Theatre;
import fieldpost.systems.platoon.rules.Unit;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A side's knowledge while a turn is played or its orders are checked. The umpire tells it what it learns. */
public final class Headquarters {
    private static final int CONTACT_RANGE = 8;

    private final Theatre theatre;
    private final Side side;
    private final int turn;
    private final Journal journal = new Journal();
    private final Triggers triggers = new Triggers(this);
    private final Roster roster;
    private final Intelligence intelligence;
    private final Wire wire;
    private final Plans plans;
    private final Standoffs standoffs;
    private final Requests requests;
    private final Cards cards;
    private Directives directives;

    public Headquarters(Theatre theatre, Side side, Knowledge knowledge, int turn) {
        this.theatre = theatre;
        this.side = side;
        this.turn = turn;
        roster = new Roster(knowledge.roster(), theatre);
        intelligence = new Intelligence(theatre, turn, knowledge.contacts(), knowledge.smoke(), triggers::stir);
        roster.watch(triggers::stir);
        wire = new Wire(knowledge.wire(), theatre, roster);
        plans = new Plans(knowledge.plans(), roster, journal, theatre, turn);
        requests = new Requests(knowledge.requests(), turn);
        directives = knowledge.directives();
        cards = new Cards(knowledge.cards(), journal);
        standoffs = new Standoffs(knowledge.standoffs(), this);
    }

    public Knowledge save() {
        return new Knowledge(
                roster.save(),
                intelligence.contacts(),
                intelligence.smoke(),
                wire.save(),
                plans.save(),
                standoffs.save(),
                requests.save(),
                directives,
                cards.save());
    }

    public Theatre theatre() {
        return theatre;
    }

    public InForce rules() {
        return theatre.rules();
    }

    public HexMap map() {
        return theatre.map();
    }

    public Side side() {
        return side;
    }

    public int turn() {
        return turn;
    }

    public Roster roster() {
        return roster;
    }

    public Intelligence intelligence() {
        return intelligence;
    }

    public Wire wire() {
        return wire;
    }

    public Plans plans() {
        return plans;
    }

    public Standoffs standoffs() {
        return standoffs;
    }

    public Requests requests() {
        return requests;
    }

    public Cards cards() {
        return cards;
    }

    public Journal journal() {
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

    public Gunnery gunnery() {
        return new Gunnery(this);
    }

    public Triggers triggers() {
        return triggers;
    }

    public boolean sees(Unit unit, Hex hex) {
        return unit.isOnMap()
                && (unit.isHidden()
                        ? unit.hex().equals(hex)
                        : intelligence.sight().isClear(unit.hex(), hex));
    }

    /** The spotted contacts that a unit sees from near enough to be in contact. */
    public List<Contact> facedBy(Unit unit) {
        return intelligence.near(unit.hex(), CONTACT_RANGE, contact -> contact.current() && sees(unit, contact.hex()));
    }

    /** While a turn is played, "the last turn" is the one before it. */
    public boolean isInContact(Unit unit) {
        return isInContactSince(unit, turn - 1);
    }

    public boolean isInContactSince(Unit unit, int lastTurn) {
        return unit.isOnMap()
                && (unit.wasEngagedSince(lastTurn) || !facedBy(unit).isEmpty());
    }

    /** An observer that needs no opsheet and ignores boundaries. */
    public boolean roamsFree(Unit unit) {
        return unit.kind() == Kind.OBSERVER && rules().support().needsObservers();
    }

    /** Also true of a company that contact has halted on its march. */
    public boolean actsWithoutOrders(Unit unit) {
        return !roamsFree(unit) && (plans.of(unit).isEmpty() || standoffs.halts(unit));
    }

    /** Whole companies by their name, other units singly. */
    public String nameOf(List<Unit> units) {
        List<String> names = new ArrayList<>();
        for (Unit unit : units) {
            List<Unit> company = roster.companyOf(unit).stream()
                    .filter(other -> other.isDue() == unit.isDue())
                    .toList();
            boolean whole = !unit.company().isEmpty() && company.size() > 1 && units.containsAll(company);
            names.add(whole ? side.nameOfCompany(unit.company()) : unit.toString());
        }
        return Names.list(names.stream().distinct().toList(), "and");
    }

    public Vocabulary vocabulary() {
        Set<Term> terms = new LinkedHashSet<>();
        terms.add(new Term(Term.Sort.SIDE, side.id(), side.name(), side.id()));
        side.formations()
                .forEach(formation ->
                        terms.add(new Term(Term.Sort.FORMATION, formation.id(), formation.name(), formation.id())));
        for (Unit unit : roster.living()) {
            if (!unit.company().isEmpty()) {
                terms.add(new Term(
                        Term.Sort.COMPANY, unit.company(), side.nameOfCompany(unit.company()), unit.formation()));
            }
            terms.add(new Term(Term.Sort.UNIT, unit.id(), unit.badge().name(), unit.formation()));
        }
        requests.batteries()
                .forEach(battery -> terms.add(new Term(Term.Sort.ASSET, battery.id(), battery.id(), side.id())));
        return new Vocabulary(map(), List.copyOf(terms));
    }
}
