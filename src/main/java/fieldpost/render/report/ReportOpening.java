package fieldpost.render.report;

import fieldpost.engine.view.Observation;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.wording.Paragraph;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The five sentences with which a report opens: who is winning, what changed, what threatens, and what to decide. */
final class ReportOpening {
    static final int MOST_SENTENCES = 5;

    private final ReportReader reader;
    private final boolean isBriefing;
    private final List<Observation> news = new ArrayList<>();
    private final Optional<Observation> decision;

    ReportOpening(ReportReader reader, boolean isBriefing) {
        this.reader = reader;
        this.isBriefing = isBriefing;
        decision = reader.news(Topic.DECISION).stream()
                .filter(question -> !isBriefing && isOneSentence(question))
                // A formation's questions are for its own commander.
                .filter(question -> reader.lead(question.formation()).isEmpty())
                .findFirst();
        List<Observation> standing = reader.news(Topic.STANDING);
        List<Observation> threat = reader.news(Topic.THREAT, reader.seat());
        List<Observation> gists = reader.news(Topic.GIST);
        Stream<Observation> headlines = reader.news(Topic.HEADLINE).stream().filter(ReportOpening::isOneSentence);
        news.addAll(standing);
        Stream.of(gists.stream().limit(1), headlines, gists.stream().skip(1))
                .flatMap(changes -> changes)
                .limit(MOST_SENTENCES - 1 - standing.size() - threat.size())
                .forEach(news::add);
        news.addAll(threat);
    }

    /** The referee's own words may run to any length. */
    private static boolean isOneSentence(Observation event) {
        return !event.words().isVerbatim() && !event.words().key().equals(Paragraph.class.getSimpleName());
    }

    boolean tells(Observation event) {
        return news.contains(event) || decision.equals(Optional.of(event));
    }

    /** @param due when orders are due, in words; empty if there is no deadline */
    List<String> sentences(String due) {
        Stream<String> told =
                news.stream().map(event -> reader.led(reader.lead(event.formation()), reader.read(event.words())));
        return Stream.concat(told, reader.report().result() == null ? Stream.of(question(due)) : Stream.empty())
                .toList();
    }

    private String question(String due) {
        int next = reader.heading().turn() + 1;
        if (isBriefing) {
            return reader.say("opening.plan", due.isEmpty(), due);
        }
        boolean hasError = reader.report().findings().stream()
                .anyMatch(finding -> finding.isError() && finding.seat().equals(reader.seat()));
        return decision.map(question -> reader.say("opening.decide", due.isEmpty(), due, next, question.words()))
                .orElseGet(() -> hasError
                        ? reader.say("opening.mend", due.isEmpty(), due, next)
                        : reader.say("opening.nothing", due.isEmpty(), due, next));
    }
}
