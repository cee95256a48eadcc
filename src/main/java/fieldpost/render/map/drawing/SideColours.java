package fieldpost.render.map.drawing;

/** A side's colours: dark for lines and letters, bright for the reader's own counters, pale for his neighbours'. */
public enum SideColours {
    BLUE("#1b4a86", "#9cc8f2", "#dbe8f4"),
    RED("#a3241a", "#f7a698", "#f7dfd8");

    public static final String PAPER = "#fffcf4";
    public static final String BLACK = "#2a2923";
    public static final String AMBER = "#e8a013";

    public final String dark;
    public final String bright;
    public final String pale;

    SideColours(String dark, String bright, String pale) {
        this.dark = dark;
        this.bright = bright;
        this.pale = pale;
    }

    public static SideColours ofSide(int number) {
        return number == 0 ? BLUE : RED;
    }

    public SideColours enemy() {
        return this == BLUE ? RED : BLUE;
    }
}
