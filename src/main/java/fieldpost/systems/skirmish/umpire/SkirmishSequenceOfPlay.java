package fieldpost.systems.skirmish.umpire;

import fieldpost.engine.Event;
import fieldpost.engine.Ruling;
import fieldpost.engine.map.Area;
import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.orders.Submission;
import fieldpost.engine.rules.Working;
import fieldpost.systems.common.rules.Spacing;
import fieldpost.systems.common.umpire.CommonRulingSyntax;
import fieldpost.systems.common.umpire.SequenceOfPlay;
import fieldpost.systems.skirmish.report.SectionFacts.Entered;
import fieldpost.systems.skirmish.report.SectionFacts.LedBy;
import fieldpost.systems.skirmish.rules.Section;
import fieldpost.systems.skirmish.rules.SkirmishRule;
import fieldpost.systems.skirmish.staff.SkirmishKnowledge;
import fieldpost.systems.skirmish.staff.SkirmishOrderCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** One turn, step by step. */
final class SkirmishSequenceOfPlay extends SequenceOfPlay<SkirmishArmy, SkirmishBattlefield> {
    /** Loaded dice could tie for ever. After so many ties the scenario’s first side wins. */
    private static final int MOST_TIES = 8;

    SkirmishSequenceOfPlay(SkirmishBattlefield field, List<Submission> orders, List<Ruling> rulings) {
        super(field, orders, rulings);
    }

    @Override
    protected List<Step> steps() {
        return List.of(
                everyTurn("Rulings", () -> new SkirmishRulings(field).apply(rulings)),
                everyTurn("Orders", bothSides(this::takeOrders)),
                inBattle("Reinforcements", bothSides(this::arrive)),
                everyTurn("Spotting", field::look),
                inBattle("Conditions", new ConditionStep(field)::play),
                inBattle("Initiative and action phases", this::actionPhases),
                inBattle("Morale", bothSides(army -> new MoralePhase(field, army).play())),
                inBattle("Melees end", field::part),
                inBattle("Spotting", field::look),
                inBattle("Conditions", new ConditionStep(field)::play),
                everyTurn("Objectives", field::claimObjectives));
    }

    /** Each side acts twice, the winner of the initiative first. */
    private void actionPhases() {
        SkirmishArmy winner = initiative();
        field.actsFirst(winner);
        for (SkirmishArmy army : List.of(winner, field.enemyOf(winner))) {
            actionPhase(army, true);
            actionPhase(army, false);
        }
    }

    private void takeOrders(SkirmishArmy army) {
        SkirmishKnowledge known = field.knowledge(army);
        SkirmishOrderCheck intake =
                SkirmishOrderCheck.of(known, orders, CommonRulingSyntax.returned(rulings, known.vocabulary()));
        army.findings = intake.findings();
        army.book = intake.knowledge().book();
        army.conditions = intake.knowledge().conditions();
        for (Section section : intake.knowledge().sections()) {
            if (!section.hero().equals(army.get(section.id()).hero())) {
                army.journal.headline(section, new LedBy(section.hero()));
                field.log(field.event("hero", army, section.name(), section.hero()));
            }
            army.put(section);
        }
    }

    private void arrive(SkirmishArmy army) {
        List<Hex> held = field.enemyOf(army).occupied();
        for (Section section : army.sections()) {
            if (section.arrives() == 0 || section.arrives() > field.turn() || section.isLost()) {
                continue;
            }
            Spacing spacing = section.spacingAmong(army.sections());
            Predicate<Hex> isUsable = hex -> field.ground.canStand(section.troops(), hex) && !held.contains(hex);
            Hex entry = spacing.roomAt(Area.of(section.hex()), isUsable).stream()
                    .findFirst()
                    .orElse(section.hex());
            if (held.contains(section.hex())) {
                army.journal.headline(section, new Entered(section.hex(), true));
            } else {
                army.put(field.ground.drawnUp(
                        section.arriving(0),
                        entry,
                        field.ground.map().grid().opposite(army.setup.base()),
                        hex -> held.contains(hex) || !spacing.fits(hex)));
                army.journal.headline(section, new Entered(entry, false));
                field.log(field.event(
                                "arrival",
                                army,
                                section.name(),
                                field.ground.map().describe(entry))
                        .at(entry));
            }
        }
    }

    private SkirmishArmy initiative() {
        List<Integer> dice = new ArrayList<>();
        int lead = 0;
        for (int ties = 0; lead == 0 && ties < MOST_TIES; ties++) {
            field.armies().forEach(army -> dice.add(field.roll("initiative", army, army.id(), 6)));
            lead = dice.get(dice.size() - 2) - dice.get(dice.size() - 1);
        }
        SkirmishArmy winner = field.armies().get(lead < 0 ? 1 : 0);
        field.log(field.event(Event.INITIATIVE, winner, winner.name())
                .explainedBy(Working.under(SkirmishRule.TURN)
                        .given(field.words("DiceInTurnFor"), Names.list(field.armies(), SkirmishArmy::id, "and"))
                        .rolling(dice)
                        .giving(field.words("acts-first", winner.id()))));
        field.armies().forEach(army -> army.journal.initiative(army.equals(winner)));
        return winner;
    }

    private void actionPhase(SkirmishArmy army, boolean isFirst) {
        for (Section section : army.onField()) {
            if (army.get(section.id()).isOnField()) {
                new SectionAction(field, army, section.id()).take(isFirst);
                new ConditionStep(field).play();
            }
        }
        new Melee(field).fight();
        new ConditionStep(field).play();
    }
}
