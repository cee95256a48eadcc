package fieldpost.systems.skirmish.umpire;

import static java.util.Objects.requireNonNull;

import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.view.Contact;
import fieldpost.systems.common.staff.ContactBook;
import fieldpost.systems.common.staff.FieldedArmy;
import fieldpost.systems.common.staff.OpsheetBook;
import fieldpost.systems.skirmish.report.SkirmishJournal;
import fieldpost.systems.skirmish.rules.Man;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionConduct;
import fieldpost.systems.skirmish.rules.SectionMorale;
import fieldpost.systems.skirmish.rules.SkirmishGround;
import fieldpost.systems.skirmish.rules.SkirmishSide;
import fieldpost.systems.skirmish.staff.ConditionBook;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** One side while a turn is played. */
final class SkirmishArmy implements FieldedArmy {
    final SkirmishSide setup;
    final SkirmishJournal journal;
    final SortedMap<String, Integer> lastFired;

    /** The sections that must check morale in this turn. */
    final Set<String> tried = new HashSet<>();

    /** The sections that have fired on opportunity in this turn. */
    final Set<String> opportunists = new HashSet<>();

    /** For each enemy section in sight, the hexes in which its men are seen. */
    final Map<String, Area> seen = new HashMap<>();

    /** By section, the hexes that it has passed through since the conditions were last read. */
    final Map<String, Area> trodden = new HashMap<>();

    OpsheetBook<SectionConduct> book;
    ConditionBook conditions;
    ContactBook sightings;
    List<Finding> findings = List.of();

    /** Its sections as the turn began. */
    final List<Section> atStart;

    final List<Contact> contactsAtStart;

    private final Map<String, Section> sections = new LinkedHashMap<>();
    private final Map<SkirmishState.Fighter, Integer> spent = new HashMap<>();
    private final boolean heroesCount;
    private final boolean hadLostHero;

    SkirmishArmy(SkirmishSide setup, SkirmishState.Force force, SkirmishGround ground) {
        this.setup = setup;
        journal = new SkirmishJournal();
        lastFired = new TreeMap<>(force.lastFired());
        book = force.book();
        conditions = force.conditions();
        sightings = force.sightings();
        force.sections().stream().map(ground.rules()::cleared).forEach(this::put);
        atStart = sections();
        contactsAtStart = sightings.contacts();
        heroesCount = ground.rules().hasHeroes();
        hadLostHero = hasLostHero();
    }

    @Override
    public String id() {
        return setup.id();
    }

    @Override
    public String name() {
        return setup.name();
    }

    @Override
    public boolean isBeaten() {
        return sections.values().stream().allMatch(Section::isLost);
    }

    int losses() {
        return sections.values().stream().mapToInt(Section::losses).sum();
    }

    Section get(String id) {
        return requireNonNull(sections.get(id));
    }

    void put(Section section) {
        sections.put(section.id(), section);
    }

    void put(String section, Man man) {
        put(get(section).with(man));
    }

    List<Section> sections() {
        return List.copyOf(sections.values());
    }

    List<Section> onField() {
        return sections.values().stream().filter(Section::isOnField).toList();
    }

    /** A section that is falling back has given up the fight. */
    @Override
    public List<Hex> hexes() {
        return hexesOf(section -> section.nerve() != SectionMorale.FALLING_BACK);
    }

    List<Hex> occupied() {
        return hexesOf(section -> true);
    }

    private List<Hex> hexesOf(Predicate<Section> which) {
        return onField().stream()
                .filter(which)
                .flatMap(section -> section.hexes().stream())
                .distinct()
                .toList();
    }

    SkirmishState.Fighter fighter(String section, Man man) {
        return new SkirmishState.Fighter(id(), section, man.number());
    }

    boolean hasAction(String section, Man man) {
        return spent.getOrDefault(fighter(section, man), 0) < man.actions();
    }

    void spendAction(String section, Man man) {
        spent.merge(fighter(section, man), 1, Integer::sum);
    }

    boolean hasLostHero() {
        return heroesCount
                && sections.values().stream()
                        .anyMatch(section ->
                                !section.hero().isEmpty() && section.commander().health() == Man.Health.KILLED);
    }

    boolean hasJustLostHero() {
        return !hadLostHero && hasLostHero();
    }

    /** It has given itself away by firing or fighting. */
    void betray(String section, int turn) {
        put(get(section).revealed());
        lastFired.put(section, turn);
    }

    SkirmishState.Force save() {
        return new SkirmishState.Force(
                sections(), book.keeping(id -> !get(id).isLost()), conditions, sightings, new TreeMap<>(lastFired));
    }
}
