package fieldpost.systems.platoon;

import fieldpost.engine.dice.RollKey;
import fieldpost.engine.dice.Seed;
import fieldpost.engine.rules.Rule;
import fieldpost.systems.platoon.rules.CommandRule;
import java.util.List;
import java.util.Random;

/** The order cards, flares and headquarters of a {@link RandomBattle}. */
final class RandomCommand {

    static final List<Rule> RULES = List.of(CommandRule.ORDER_CARDS, CommandRule.SIGNAL_FLARES);

    private static final List<String> FLARES =
            List.of("flare attack", "flare attack", "flare defend", "flare withdraw");

    private final Random random;
    private final boolean cards;
    private final boolean flares;

    RandomCommand(long number) {
        random = new Random(
                Seed.ofPhrase("command " + number).draw(0, new RollKey("battle", "", "", ""), 0, Integer.MAX_VALUE));
        cards = random.nextInt(3) == 0;
        flares = random.nextBoolean();
    }

    String switches(String others) {
        return (cards ? others.replace("opsheet-delay: true", "opsheet-delay: false") : others) + ", order-cards: "
                + cards + ", signal-flares: " + flares;
    }

    String sideKeys(String side) {
        return side.equals("blue") ? "    nation: german\n" : "    nation: french\n    jungle: true\n";
    }

    String unitKeys(boolean isSenior, int unit) {
        if (unit == 0 && isSenior && random.nextBoolean()) {
            return ", hq: regiment";
        }
        return unit == 3 && random.nextInt(4) > 0 ? ", hq: battalion" : "";
    }

    /** They end a formation's orders for a turn, and may go on to the overall commander's. */
    String orders(String side, String formation, boolean isSenior, int turn) {
        String own = "";
        if (cards && turn == 0 && random.nextBoolean()) {
            own = "hand attack 1 rally 1 withdraw 1\n";
        } else if (flares && random.nextInt(6) == 0) {
            own = oneOf(FLARES) + "\n";
        }
        if (!isSenior || random.nextInt(3) > 0) {
            return own;
        }
        String overall = oneOf(List.of(
                "give " + formation + " attack",
                "give " + formation + " withdraw",
                "take-over " + formation,
                oneOf(FLARES)));
        return own + "seat " + side + "\nturn " + turn + "\n" + overall + "\n";
    }

    private String oneOf(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
