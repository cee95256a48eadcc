package fieldpost.server.inbox;

import fieldpost.server.mail.SentLetter;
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
record ReplyText(String typed, List<String> quoted, boolean changesQuote, List<String> prose) {
    static final ReplyText NONE = new ReplyText("", List.of(), false, List.of());

    static ReplyText of(List<String> texts, List<SentLetter> letters, Predicate<String> beginsLikeOrders) {
        List<ReplyText> parts = texts.stream()
                .map(text -> new QuoteFilter(MailLine.allIn(text, beginsLikeOrders), letters).reply())
                .toList();
        return new ReplyText(
                parts.stream()
                        .map(ReplyText::typed)
                        .collect(Collectors.joining("\n\n"))
                        .strip(),
                parts.stream().flatMap(part -> part.quoted().stream()).toList(),
                parts.stream().anyMatch(ReplyText::changesQuote),
                parts.stream().flatMap(part -> part.prose().stream()).toList());
    }

    ReplyText naming(String words) {
        return new ReplyText(
                typed,
                quoted,
                changesQuote,
                Stream.concat(Stream.of(words), prose.stream()).toList());
    }
}
