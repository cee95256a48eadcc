package fieldpost.server.game.debriefing;

import fieldpost.engine.Truth;
import fieldpost.engine.dice.GameDice;
import fieldpost.engine.dice.Roll;
import fieldpost.engine.dice.RollKey;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** One turn's stored dice, each beside what the seed gives for it. */
record DiceCheck(int turn, List<Die> dice) {
    record Die(int turn, int timesRethrown, Roll roll, int due) {
        public boolean agrees() {
            return roll.value() == due;
        }

        /** For a shell. Players name some of the actors, so every line is quoted. */
        public String printf() {
            RollKey key = roll.key();
            List<String> lines = new ArrayList<>(
                    List.of("" + turn, key.purpose(), key.side(), key.actor(), key.hex(), "" + roll.count()));
            if (timesRethrown > 0) {
                lines.add("" + timesRethrown);
            }
            return lines.stream()
                    .map(line -> "'" + line.replace("'", "'\\''") + "'")
                    .collect(Collectors.joining(" ", "printf '%s" + "\\n%s".repeat(lines.size() - 1) + "' ", ""));
        }
    }

    static DiceCheck of(Truth truth, GameDice casts) {
        int turn = truth.turn();
        return new DiceCheck(
                turn,
                truth.rolls().stream()
                        .map(roll -> new Die(
                                turn,
                                casts.timesRethrown(turn),
                                roll,
                                casts.draw(turn, roll.key(), roll.count(), roll.faces())))
                        .toList());
    }

    public long agreeing() {
        return dice.stream().filter(Die::agrees).count();
    }
}
