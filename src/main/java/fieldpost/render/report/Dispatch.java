package fieldpost.render.report;

import fieldpost.fog.Report;
import fieldpost.fog.Strength;
import fieldpost.map.HexMap;
import fieldpost.render.Legend;
import fieldpost.render.MapSheet;
import fieldpost.render.Picture;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A side's report as one seat reads it, with his own formation first. It keeps what it has drawn, and is safe to share between threads. */
public final class Dispatch {
    private final Summary summary;
    private final Map<Part, String> parts = new ConcurrentHashMap<>();
    private @Nullable Picture picture;
    private byte @Nullable [] png;

    private record Part(String name, String rulesPage) {}

    private Dispatch(Summary summary) {
        this.summary = summary;
    }

    /** The seat is a formation's id, or the side's for its overall commander. */
    public static Dispatch report(Report report, HexMap map, String seat) {
        return new Dispatch(new Summary(report, map, seat, false));
    }

    /** The side's situation before turn 0, which asks for the opening plan. */
    public static Dispatch briefing(Report situation, HexMap map, String seat) {
        return new Dispatch(new Summary(situation, map, seat, true));
    }

    /** Such as "Report of turn 3". */
    public String title() {
        return summary.title();
    }

    /** The clock and the turn. */
    public String dateline() {
        return summary.dateline();
    }

    public Strength strength() {
        return summary.strength();
    }

    public String legend() {
        return Legend.of(summary.report());
    }

    public String subject() {
        return summary.report().heading().title() + ": " + summary.title() + " (" + summary.addressee() + ")";
    }

    public synchronized Picture picture() {
        if (picture == null) {
            picture = MapSheet.of(summary.map()).showing(summary.report(), summary.seat());
        }
        return picture;
    }

    public synchronized byte[] png() {
        if (png == null) {
            png = picture().png();
        }
        return png.clone();
    }

    public String text(Postscript postscript) {
        return PlainText.of(summary, postscript);
    }

    /** A whole HTML document with its styles inline, which shows the {@link #png} as {@code cid:map}. */
    public String mail(Postscript postscript) {
        return Html.letter(summary, postscript, "cid:map", false);
    }

    /** A whole HTML document with the map and the workings inside it. */
    public String standalone() {
        return Html.letter(
                summary,
                Postscript.NONE,
                "data:image/png;base64," + Base64.getEncoder().encodeToString(png()),
                true);
    }

    /** For a web page with {@code report.css}: the HTML that goes above the map. */
    public String opening(String rulesPage) {
        return part("opening", rulesPage);
    }

    /** For a web page with {@code report.css}: the HTML that goes below the map. */
    public String details(String rulesPage) {
        return part("details", rulesPage);
    }

    /** For a web page with {@code report.css}: only what happened. */
    public String story(String rulesPage) {
        return part("story", rulesPage);
    }

    private String part(String name, String rulesPage) {
        return parts.computeIfAbsent(new Part(name, rulesPage), part -> Html.part(name, summary, rulesPage));
    }
}
