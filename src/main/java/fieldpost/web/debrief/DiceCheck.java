package fieldpost.web.debrief;

import fieldpost.dice.Roll;
import fieldpost.dice.RollKey;
import fieldpost.dice.Seed;
import fieldpost.engine.Truth;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One turn's stored dice, each beside what the seed gives for it. */
record DiceCheck(int turn, List<Die> dice) {
    record Die(int turn, Roll roll, int due) {
        public boolean agrees() {
            return roll.value() == due;
        }

        /** For a shell. Players name some of the actors, so every line is quoted. */
        public String printf() {
            RollKey key = roll.key();
            return Stream.of("" + turn, key.purpose(), key.side(), key.actor(), key.hex(), "" + roll.count())
                    .map(line -> "'" + line.replace("'", "'\\''") + "'")
                    .collect(Collectors.joining(" ", "printf '%s\\n%s\\n%s\\n%s\\n%s\\n%s' ", ""));
        }
    }

    static DiceCheck of(Truth truth, Seed seed) {
        int turn = truth.turn();
        return new DiceCheck(
                turn,
                truth.rolls().stream()
                        .map(roll -> new Die(turn, roll, seed.draw(turn, roll.key(), roll.count(), roll.faces())))
                        .toList());
    }

    public long agreeing() {
        return dice.stream().filter(Die::agrees).count();
    }
}
