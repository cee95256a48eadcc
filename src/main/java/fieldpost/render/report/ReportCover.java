package fieldpost.render.report;

import static fieldpost.render.report.ReportReader.TEXTS;

import fieldpost.engine.view.ReportHeading;
import fieldpost.engine.wording.Language;

/** What a report is called and whom it is for. Its heading is enough for that, however long the rest is. */
public record ReportCover(ReportHeading heading, String seat, Language language) {
    /** Of its mail. */
    public String subject(boolean isBriefing) {
        String title = title(isBriefing);
        return (heading.title().isEmpty()
                        ? title
                        : TEXTS.say("led", heading.title(), title).in(language)) + " (" + addressee() + ")";
    }

    String title(boolean isBriefing) {
        return (isBriefing ? TEXTS.say("title.briefing") : TEXTS.say("title.report", heading.turn())).in(language);
    }

    String addressee() {
        String side = heading.sideName();
        return seat.equals(heading.side())
                ? TEXTS.say("addressee.overall", side).in(language)
                : nameOf(seat) + ", " + side;
    }

    String nameOf(String formation) {
        return heading.formations().stream()
                .filter(named -> named.id().equals(formation))
                .map(ReportHeading.Formation::name)
                .findFirst()
                .orElse(heading.sideName());
    }
}
