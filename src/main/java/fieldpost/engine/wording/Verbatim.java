package fieldpost.engine.wording;

/** A user's own words, such as a name or the referee's paragraph. */
public record Verbatim(String text) implements Fact {}
