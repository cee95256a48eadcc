package fieldpost.engine.view;

import fieldpost.engine.wording.Words;

/**
 * What one formation asks of a neighbour.
 *
 * @param key stays the same for as long as the same is asked
 * @param host the seat that is asked
 * @param words as the host is told it
 * @param matter what is asked for, in words that suit either of them
 * @param agreed the host's orders as they were checked, with his agreement written in
 * @param isOpen whether it still lacks his agreement
 */
public record BoundaryRequest(
        String key,
        String asker,
        String host,
        Words words,
        Words matter,
        MapMark ground,
        String agreed,
        boolean isOpen) {}
