package fieldpost.systems.skirmish.umpire;

import static fieldpost.systems.common.umpire.CommonRulingSyntax.SIDE;
import static fieldpost.systems.common.umpire.CommonRulingSyntax.UNIT;
import static fieldpost.systems.skirmish.rules.SkirmishMessages.say;

import fieldpost.engine.Ruling;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Grammar;
import fieldpost.engine.orders.Order;
import fieldpost.engine.orders.Slot;
import fieldpost.engine.orders.Slots;
import fieldpost.engine.orders.Vocabulary;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.wording.Words;
import fieldpost.systems.common.rules.CommonMessages;
import fieldpost.systems.common.rules.Spacing;
import fieldpost.systems.common.rules.SyntaxBook;
import fieldpost.systems.common.umpire.CommonRulingSyntax;
import fieldpost.systems.common.umpire.CommonRulings;
import fieldpost.systems.skirmish.report.SectionFacts.Fate;
import fieldpost.systems.skirmish.rules.Man;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SectionMorale;
import java.util.List;
import java.util.Optional;

/** Carries out the referee’s rulings on a field. */
public final class SkirmishRulings extends CommonRulings<SkirmishArmy> {
    private static final SyntaxBook BOOK = new SyntaxBook("skirmish");
    private static final Slot<SectionMorale> MORALE =
            Slots.choice("Morale", List.of(SectionMorale.STEADY, SectionMorale.SHAKEN, SectionMorale.FALLING_BACK));
    private static final Slot<Integer> MAN =
            Slots.number("Man", "MAN", 1, Section.MOST_MEN).after("man");
    private static final Slot<Man.Health> HEALTH = Slots.choice("State", List.of(Man.Health.values()));

    private record SetMorale(String side, String section, SectionMorale nerve) implements Order {}

    private record SetHealth(String side, String section, int man, Man.Health health) implements Order {}

    public static final Grammar GRAMMAR = CommonRulingSyntax.grammar(
            BOOK.from("morale", SetMorale::new, SIDE, UNIT, MORALE),
            BOOK.of(
                    "casualty",
                    values -> new SetHealth(values.of(SIDE), values.of(UNIT), values.of(MAN), values.of(HEALTH)),
                    SIDE,
                    UNIT,
                    MAN,
                    HEALTH));

    private final SkirmishBattlefield field;

    SkirmishRulings(SkirmishBattlefield field) {
        super(field, GRAMMAR);
        this.field = field;
    }

    @Override
    protected Vocabulary vocabulary(SkirmishArmy army) {
        return field.knowledge(army).vocabulary(section -> true);
    }

    @Override
    public List<Finding> apply(Ruling ruling) {
        List<Finding> faults = super.apply(ruling);
        field.part();
        return faults;
    }

    @Override
    protected Optional<Words> carryOut(Order order) {
        if (order instanceof CommonRulingSyntax.Put put) {
            return place(field.army(put.side()), put);
        }
        if (order instanceof SetHealth set) {
            return setHealth(field.army(set.side()), set);
        }
        if (order instanceof SetMorale set) {
            Section section = field.army(set.side()).get(set.section());
            if (section.isLost()) {
                return Optional.of(say("ruling.gone", section.id()));
            }
            field.army(set.side()).put(section.feeling(set.nerve()));
        } else if (order instanceof CommonRulingSyntax.Remove remove) {
            SkirmishArmy army = field.army(remove.side());
            army.put(army.get(remove.unit()).feeling(SectionMorale.ROUTED));
            army.journal.headline(army.get(remove.unit()), Fate.REMOVED);
        } else if (order instanceof CommonRulingSyntax.Tell tell) {
            field.army(tell.side()).journal.headline(Words.verbatim(tell.text()));
        }
        return Optional.empty();
    }

    private Optional<Words> place(SkirmishArmy army, CommonRulingSyntax.Put put) {
        Section section = army.get(put.unit());
        List<Hex> held = field.enemyOf(army).occupied();
        String label = field.ground.map().label(put.hex());
        if (section.isLost()) {
            return Optional.of(say("ruling.gone", section.id()));
        }
        if (held.contains(put.hex())) {
            return Optional.of(say("ruling.hex-held", label));
        }
        Area theirs = field.turn() == 0 ? field.enemyOf(army).setup.setUp().whole() : Area.NONE;
        if (theirs.contains(put.hex())) {
            return Optional.of(CommonMessages.say("ruling.enemy-set-up", label));
        }
        if (!field.ground.canStand(section.troops(), put.hex())) {
            return Optional.of(say("ruling.cannot-stand", section.id(), label));
        }
        Spacing spacing = section.spacingAmong(army.sections());
        army.put(field.ground.drawnUp(
                section.arriving(0),
                put.hex(),
                field.ground.map().grid().opposite(army.setup.base()),
                hex -> held.contains(hex) || theirs.contains(hex) || !spacing.fits(hex)));
        return Optional.empty();
    }

    private Optional<Words> setHealth(SkirmishArmy army, SetHealth set) {
        Section section = army.get(set.section());
        if (set.man() > section.men().size()) {
            return Optional.of(say(
                    "ruling.too-few", section.id(), Man.MEN.count(section.men().size())));
        }
        Man man = section.man(set.man());
        Man after = new Man(man.number(), man.hex(), set.health(), man.jams(), man.drawn());
        if (after.stands() && field.enemyOf(army).occupied().contains(man.hex())) {
            return Optional.of(say("ruling.overrun"));
        }
        army.put(section.with(after));
        return Optional.empty();
    }
}
