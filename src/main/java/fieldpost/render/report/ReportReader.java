package fieldpost.render.report;

import static java.util.Comparator.comparingInt;

import fieldpost.engine.map.HexMap;
import fieldpost.engine.view.Observation;
import fieldpost.engine.view.Observation.Topic;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.wording.Language;
import fieldpost.engine.wording.Texts;
import fieldpost.engine.wording.Words;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Who reads a report: which of its news is his, and in what language. */
record ReportReader(Report report, HexMap map, String seat, Language language) {
    static final Texts TEXTS = new Texts("render.report");

    String say(String key, Object... arguments) {
        return TEXTS.say(key, arguments).in(language);
    }

    String read(Words words) {
        return words.in(language);
    }

    ReportHeading heading() {
        return report.heading();
    }

    ReportCover cover() {
        return new ReportCover(heading(), seat, language);
    }

    boolean isOverall() {
        return seat.equals(heading().side());
    }

    /** The overall commander has the whole front. */
    boolean isHis(String formation) {
        return isOverall() || formation.equals(seat) || formation.isEmpty();
    }

    /** What is his of a topic: first what is addressed to him, then the whole side's. */
    List<Observation> news(Topic topic) {
        return own(report.events(), Observation::formation)
                .filter(event -> event.topic() == topic)
                .toList();
    }

    List<Observation> news(Topic topic, String formation) {
        return report.events().stream()
                .filter(event -> event.topic() == topic && event.formation().equals(formation))
                .toList();
    }

    <T> Stream<T> own(List<T> things, Function<T, String> formation) {
        return things.stream()
                .filter(thing -> isHis(formation.apply(thing)))
                .sorted(comparingInt(thing -> rank(formation.apply(thing))));
    }

    private int rank(String formation) {
        return formation.equals(seat) ? 0 : formation.isEmpty() ? 1 : 2;
    }

    /** His own, or for the overall commander all. */
    Stream<String> formations() {
        return heading().formations().stream().map(ReportHeading.Formation::id).filter(this::isHis);
    }

    Stream<String> neighbours() {
        return heading().formations().stream().map(ReportHeading.Formation::id).filter(id -> !isHis(id));
    }

    /** The name of a formation, unless it goes without saying. */
    String lead(String formation) {
        return rank(formation) < 2 || heading().formations().size() == 1 ? "" : nameOf(formation);
    }

    String nameOf(String formation) {
        return cover().nameOf(formation);
    }

    /** "Name: words", or the words alone. */
    String led(String lead, String words) {
        return lead.isEmpty() ? words : say("led", lead, words);
    }
}
