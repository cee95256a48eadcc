package fieldpost.systems.platoon.commander;

import java.util.ArrayList;
import java.util.List;

/** Puts a seat's statements through the ordinary check before they are sent. */
record Proofreading(Briefing briefing) {

    /**
     * Orders with no error.
     *
     * @param after how things stand once they are sent
     */
    record Sound(String text, Briefing after) {}

    /** Without the statements that draw an error. */
    Sound sound(List<String> statements) {
        List<String> left = new ArrayList<>(statements);
        while (!left.isEmpty()) {
            String text = String.join("", left);
            Briefing after = briefing.after(text);
            if (after.errors().isEmpty()) {
                return new Sound(text, after);
            }
            left.remove(indexOfLine(left, after.errors().get(0).line()));
        }
        return new Sound("", briefing);
    }

    private static int indexOfLine(List<String> statements, int line) {
        long lines = 0;
        for (int index = 0; index < statements.size(); index++) {
            lines += statements.get(index).lines().count();
            if (lines >= line) {
                return index;
            }
        }
        return statements.size() - 1;
    }
}
