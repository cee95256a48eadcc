package fieldpost.server.campaign.rules;

import static fieldpost.server.PageTexts.say;

import fieldpost.engine.dice.Dice;
import fieldpost.engine.dice.DiceSource;
import fieldpost.engine.dice.RollKey;
import fieldpost.engine.rules.Working;
import fieldpost.engine.wording.Words;
import java.util.List;
import java.util.Optional;

/**
 * Something that may befall a side before a battle.
 *
 * @param repeats whether it is rolled for again after it has happened
 * @param open whether the enemy is told at once, and not only when the battle is over
 * @param effects what a second die may give; together they cover all its faces, unless there are none
 */
public record CampaignEvent(
        String title,
        String side,
        String text,
        List<Chance> chances,
        boolean repeats,
        boolean open,
        boolean losesHeroes,
        List<Effect> effects) {
    static final int FACES = 6;
    private static final String RULE = "campaign-events";

    /** Before this battle it happens on a d6 of so much or more. */
    public record Chance(int battle, int needs) {
        public String words() {
            return needs == FACES ? "6" : needs + "+";
        }
    }

    /** The morale modifier holds for one battle. */
    public record Effect(int from, int to, int morale, String text) {
        public String faces() {
            return from == to ? String.valueOf(from) : from + "–" + to;
        }

        public Words words() {
            return morale == 0
                    ? say("campaign.same-morale")
                    : say("campaign.morale", (morale < 0 ? "−" : "+") + Math.abs(morale));
        }
    }

    /** Nothing, if it has no chance before that battle. The battle's number stands for the turn in each die's key. */
    Optional<EventRoll> roll(int battle, DiceSource luck) {
        return chances.stream()
                .filter(chance -> chance.battle() == battle)
                .findFirst()
                .map(chance -> roll(chance, new Dice(luck, battle)));
    }

    private EventRoll roll(Chance chance, Dice dice) {
        var key = new RollKey(RULE, side, title, "");
        List<Working.Input> needs = List.of(new Working.Input(Words.term("Needs"), Words.verbatim(chance.words())));
        int first = dice.roll(key, FACES);
        if (first < chance.needs()) {
            return new EventRoll(
                    this,
                    false,
                    "",
                    0,
                    new Working(RULE, needs, List.of(), List.of(first), say("campaign.event-fails")));
        }
        if (effects.isEmpty()) {
            return new EventRoll(
                    this,
                    true,
                    text,
                    0,
                    new Working(RULE, needs, List.of(), List.of(first), say("campaign.event-happens")));
        }
        int second = dice.roll(key, FACES);
        Effect effect = effects.stream()
                .filter(each -> each.from() <= second && second <= each.to())
                .findFirst()
                .orElseThrow();
        var working = new Working(
                RULE,
                needs,
                List.of(),
                List.of(first, second),
                say("campaign.event-effect", effect.faces(), effect.words()));
        return new EventRoll(this, true, (text + " " + effect.text()).strip(), effect.morale(), working);
    }
}
