package fieldpost.server.game.turns;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** What the referee's steps should leave, for one player, one house rule and one kind of ruling: ending the game. */
final class GameModel {
    static final int LAST_TURN = 40;

    /** All that belongs to one turn. */
    static final class Turn {
        boolean lanterns = true;
        boolean ordersSent;
        boolean endRuled;
        boolean ruledInThisStretch;

        /** The first turn of the stretch in which it was published. */
        int publishedFrom;
    }

    final List<Turn> turns =
            IntStream.rangeClosed(0, LAST_TURN).mapToObj(any -> new Turn()).toList();
    final List<String> notices = new ArrayList<>();
    final List<Integer> electorates = new ArrayList<>();
    final Set<String> heldSeats = new HashSet<>(Set.of("watch"));
    int turn = 1;
    int reach = 1;
    boolean inReview;
    private int heldFrom = 1;

    void run(int until) {
        inReview = true;
        while (reach < until && !turns.get(reach).endRuled) {
            reach++;
        }
    }

    void rule() {
        turns.get(reach).endRuled = true;
        turns.get(reach).ruledInThisStretch = reach > turn;
    }

    void withdraw(int number) {
        turns.get(number).endRuled = false;
        turns.get(number).ruledInThisStretch = false;
    }

    void publish() {
        notices.clear();
        for (int each = turn; each <= reach; each++) {
            turns.get(each).publishedFrom = turn;
            if (turns.get(each).lanterns != turns.get(each + 1).lanterns) {
                notices.add(vote(each + 1));
            }
        }
        open(reach + 1);
    }

    void reopen() {
        IntStream.rangeClosed(turn, reach)
                .filter(each -> turns.get(each).ruledInThisStretch)
                .forEach(this::withdraw);
        open(turn);
    }

    void takeBack(String reason) {
        reopen();
        open(turn - 1);
        notices.clear();
        notices.add(reason);
    }

    void carryVote() {
        boolean on = !turns.get(turn).lanterns;
        turns.subList(turn, turns.size()).forEach(each -> each.lanterns = on);
        notices.add(vote(turn));
        electorates.add(0, heldSeats.size());
    }

    void replacePlayer() {
        heldFrom = inReview ? reach + 1 : turn;
    }

    /** Of each published turn that the player was asked for, whether orders came. */
    List<Boolean> attendance() {
        return IntStream.range(Math.max(1, heldFrom), turn)
                .filter(each -> turns.get(each).publishedFrom == each)
                .mapToObj(each -> turns.get(each).ordersSent)
                .toList();
    }

    List<Integer> turnsRuledOn() {
        return IntStream.rangeClosed(turn, LAST_TURN)
                .filter(each -> turns.get(each).endRuled)
                .boxed()
                .toList();
    }

    private void open(int number) {
        turn = number;
        reach = number;
        inReview = false;
        heldFrom = Math.min(heldFrom, number);
    }

    private String vote(int from) {
        return "“Lanterns” is %s from turn %d.".formatted(turns.get(from).lanterns ? "on" : "off", from);
    }
}
