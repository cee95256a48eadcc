package fieldpost.inbox;

import fieldpost.outbox.SentLetter;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A mail's text without the letters of ours that it quotes. Every other line of it is in one of these.
 *
 * @param typed what is to be read as orders
 * @param quoted order text in a quote that is not ours as it stands
 * @param changesQuote whether any of that is in the midst of our letter, and so was typed by the commander
 * @param prose other words in a quote, or under the heading of one
 */
record Reply(String typed, List<String> quoted, boolean changesQuote, List<String> prose) {
    static final Reply NONE = new Reply("", List.of(), false, List.of());

    static Reply of(List<String> texts, List<SentLetter> letters, Predicate<String> beginsLikeOrders) {
        List<Reply> parts = texts.stream()
                .map(text -> new QuoteFilter(MailLine.allIn(text, beginsLikeOrders), letters).reply())
                .toList();
        return new Reply(
                parts.stream()
                        .map(Reply::typed)
                        .collect(Collectors.joining("\n\n"))
                        .strip(),
                parts.stream().flatMap(part -> part.quoted().stream()).toList(),
                parts.stream().anyMatch(Reply::changesQuote),
                parts.stream().flatMap(part -> part.prose().stream()).toList());
    }

    Reply naming(String words) {
        return new Reply(
                typed,
                quoted,
                changesQuote,
                Stream.concat(Stream.of(words), prose.stream()).toList());
    }
}
