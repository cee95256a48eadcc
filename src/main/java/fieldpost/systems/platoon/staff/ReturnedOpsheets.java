package fieldpost.systems.platoon.staff;

import fieldpost.systems.platoon.rules.orders.Opsheet;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The opsheets that the referee has sent back. Each keeps its date, but does not lend it to another plan. */
public final class ReturnedOpsheets {
    /**
     * One return.
     *
     * @param turn in which it was returned
     * @param date from which its wait counts: earlier, if it had been returned before
     * @param sheet null in a game of the first release
     */
    public record Saved(
            String formation,
            String name,
            int turn,
            int date,
            @Nullable Opsheet sheet) {
        private boolean is(String otherFormation, String otherName) {
            return formation.equals(otherFormation) && name.equals(otherName);
        }
    }

    private final Plans plans;
    private final int turn;
    private final List<Saved> returned;

    ReturnedOpsheets(List<Saved> saved, Plans plans, int turn) {
        this.plans = plans;
        this.turn = turn;
        returned = new ArrayList<>(saved);
    }

    List<Saved> save() {
        return List.copyOf(returned);
    }

    public void note(String formation, Opsheet sheet) {
        int date = takeDate(formation, sheet);
        returned.add(new Saved(formation, sheet.name(), turn, date, sheet));
    }

    /** The turn from which the wait of an opsheet that is sent now counts. */
    int takeDate(String formation, Opsheet sheet) {
        int date = returned.stream()
                .filter(back -> back.is(formation, sheet.name()) && comesAgain(back, sheet))
                .mapToInt(Saved::date)
                .min()
                .orElse(turn);
        returned.removeIf(back -> back.is(formation, sheet.name()));
        return date;
    }

    /** The next turn is for mending it. After that, a change that would wait is a new idea. */
    private boolean comesAgain(Saved back, Opsheet sheet) {
        Opsheet first = back.sheet();
        return first == null
                || (first.type() == sheet.type()
                        && first.objectiveArea().equals(sheet.objectiveArea())
                        && first.units().containsAll(sheet.units())
                        && (turn <= back.turn() + 1
                                || !new OpsheetRevision(
                                                plans, Plan.waiting(0, back.formation(), sheet, 0), first, sheet)
                                        .waits()));
    }
}
