package fieldpost.engine.wording;

/**
 * Something that a side is told, or a part of it: a record or an enum, with no words of its own. Its pattern stands in
 * the {@code wording.properties} of its system, or of the engine, under {@code RecordName} or {@code EnumName.CONSTANT}.
 *
 * <p>Components are names, whole numbers, booleans, enums, hexes, other facts, lists of these, or null. All of them are
 * stored with the side's report, so none may be a secret.
 */
public interface Fact {}
