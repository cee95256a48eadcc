package fieldpost.systems.skirmish.umpire;

import fieldpost.engine.Event;
import fieldpost.engine.Ruling;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.Finding;
import fieldpost.engine.rules.Working;
import fieldpost.systems.common.umpire.CommonRulings;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SkirmishRule;
import fieldpost.systems.skirmish.staff.SkirmishKnowledge;
import fieldpost.systems.skirmish.staff.SkirmishOrderCheck;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A turn, from the orders to the morale phase. */
final class SkirmishSequenceOfPlay {
    /** Loaded dice could tie for ever. After so many ties the scenario’s first side wins. */
    private static final int MOST_TIES = 8;

    private final SkirmishBattlefield field;
    private final Map<String, List<Finding>> findings = new HashMap<>();
    private @Nullable String first;

    SkirmishSequenceOfPlay(SkirmishBattlefield field) {
        this.field = field;
    }

    List<Finding> findings(String side) {
        return findings.getOrDefault(side, List.of());
    }

    /** The side that won the initiative; null in turn 0. */
    @Nullable
    String first() {
        return first;
    }

    void play(List<Submission> orders, List<Ruling> rulings) {
        field.armies.forEach(army -> takeIn(army, orders, rulings));
        if (field.turn == 0) {
            field.look();
            return;
        }
        field.armies.forEach(this::arrive);
        field.look();
        SkirmishArmy winner = initiative();
        first = winner.id();
        for (SkirmishArmy army : List.of(winner, field.enemyOf(winner))) {
            actionPhase(army, true);
            actionPhase(army, false);
        }
        field.armies.forEach(army -> new MoralePhase(field, army).play());
        field.part();
        field.look();
    }

    private void takeIn(SkirmishArmy army, List<Submission> orders, List<Ruling> rulings) {
        SkirmishKnowledge known = field.knowledge(army);
        SkirmishOrderCheck intake =
                SkirmishOrderCheck.of(known, orders, CommonRulings.returned(rulings, known.vocabulary()));
        findings.put(army.id(), intake.findings());
        army.book = intake.knowledge().book();
        for (Section section : intake.knowledge().sections()) {
            if (!section.hero().equals(army.get(section.id()).hero())) {
                army.journal.headline(section, "is led by " + section.hero() + ".");
                field.events.add(Event.of("hero", army.id(), section.name() + " is led by " + section.hero() + "."));
            }
            army.put(section);
        }
    }

    private void arrive(SkirmishArmy army) {
        List<Hex> held = field.enemyOf(army).hexes();
        for (Section section : army.sections()) {
            if (section.arrives() == 0 || section.arrives() > field.turn || section.isLost()) {
                continue;
            }
            String where = field.ground.map().describe(section.hex());
            if (held.contains(section.hex())) {
                army.journal.headline(section, "cannot enter, since the enemy holds " + where + ".");
            } else {
                army.put(field.ground.drawnUp(
                        section.arriving(0),
                        section.hex(),
                        field.ground.map().grid().opposite(army.camp.base()),
                        held::contains));
                army.journal.headline(section, "has arrived at " + where + ".");
                field.events.add(Event.of("arrival", army.id(), section.name() + " arrives at " + where + ".")
                        .at(section.hex()));
            }
        }
    }

    private SkirmishArmy initiative() {
        List<Integer> dice = new ArrayList<>();
        int lead = 0;
        for (int ties = 0; lead == 0 && ties < MOST_TIES; ties++) {
            field.armies.forEach(army -> dice.add(field.roll("initiative", army, army.id(), 6)));
            lead = dice.get(dice.size() - 2) - dice.get(dice.size() - 1);
        }
        SkirmishArmy winner = field.armies.get(lead < 0 ? 1 : 0);
        field.events.add(Event.of("initiative", winner.id(), "The initiative goes to " + winner.camp.name() + ".")
                .explainedBy(Working.under(SkirmishRule.TURN)
                        .given(
                                "Dice in turn for",
                                field.armies.get(0).id() + " and "
                                        + field.armies.get(1).id())
                        .rolling(dice)
                        .giving(winner.id() + " acts first")));
        field.armies.forEach(army -> army.journal.initiative(army.equals(winner)));
        return winner;
    }

    private void actionPhase(SkirmishArmy army, boolean isFirst) {
        for (Section section : army.onField()) {
            if (army.get(section.id()).isOnField()) {
                new SectionAction(field, army, section.id()).take(isFirst);
            }
        }
        new Melee(field).fight();
    }
}
