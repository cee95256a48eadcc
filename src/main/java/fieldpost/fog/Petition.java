package fieldpost.fog;

/**
 * What one formation asks of a neighbour, and has not yet been given.
 *
 * @param key stays the same for as long as the same is asked
 * @param host the seat that is asked
 * @param agreed the host's orders as they were checked, with his agreement written in
 */
public record Petition(String key, String host, String words, Mark ground, String agreed) {}
