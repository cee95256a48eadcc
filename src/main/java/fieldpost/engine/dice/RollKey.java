package fieldpost.engine.dice;

/**
 * What a roll is for. Side, actor and hex are empty where they do not apply.
 *
 * @param actor the id of the unit, battery or opsheet that rolls
 * @param hex the label of the target hex
 */
public record RollKey(String purpose, String side, String actor, String hex) {}
