package fieldpost.render.report;

import fieldpost.engine.map.HexMap;
import fieldpost.engine.view.Report;
import fieldpost.engine.view.StrengthUnit;
import fieldpost.render.map.MapKey;
import fieldpost.render.map.MapLegend;
import fieldpost.render.map.MapPicture;
import fieldpost.render.map.MapSheet;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A side's report as one seat reads it, with his own formation first. It keeps what it has drawn, and is safe to share between threads. */
public final class SeatReport {
    private final ReportOutline summary;
    private final Map<Part, String> parts = new ConcurrentHashMap<>();
    private @Nullable MapPicture picture;
    private byte @Nullable [] png;

    private record Part(String name, String rulesPage) {}

    private SeatReport(ReportOutline summary) {
        this.summary = summary;
    }

    /** The seat is a formation's id, or the side's for its overall commander. */
    public static SeatReport report(Report report, HexMap map, String seat) {
        return new SeatReport(new ReportOutline(report, map, seat, false));
    }

    /** The side's situation before turn 0, which asks for the opening plan. */
    public static SeatReport briefing(Report situation, HexMap map, String seat) {
        return new SeatReport(new ReportOutline(situation, map, seat, true));
    }

    /** Such as "Report of turn 3". */
    public String title() {
        return summary.title();
    }

    /** The clock and the turn. */
    public String dateline() {
        return summary.dateline();
    }

    public StrengthUnit strength() {
        return summary.strength();
    }

    public String legend() {
        return MapLegend.of(summary.report());
    }

    public List<MapKey> key() {
        return MapSheet.of(summary.map()).key();
    }

    public String subject() {
        return summary.report().heading().title() + ": " + summary.title() + " (" + summary.addressee() + ")";
    }

    public synchronized MapPicture picture() {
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

    public String text(ReportPostscript postscript) {
        return TextReport.of(summary, postscript);
    }

    /** A whole HTML document with its styles inline, which shows the {@link #png} as {@code cid:map}. */
    public String mail(ReportPostscript postscript) {
        return HtmlReport.letter(summary, postscript, "cid:map", false);
    }

    /** A whole HTML document with the map and the workings inside it. */
    public String standalone() {
        return HtmlReport.letter(
                summary,
                ReportPostscript.NONE,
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
        return parts.computeIfAbsent(new Part(name, rulesPage), part -> HtmlReport.part(name, summary, rulesPage));
    }
}
