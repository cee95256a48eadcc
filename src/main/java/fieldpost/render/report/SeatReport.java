package fieldpost.render.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import fieldpost.engine.map.HexMap;
import fieldpost.engine.view.Report;
import fieldpost.engine.wording.Language;
import fieldpost.engine.wording.Words;
import fieldpost.render.map.MapKey;
import fieldpost.render.map.MapLegend;
import fieldpost.render.map.MapPicture;
import fieldpost.render.map.MapSheet;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A side's report as one seat reads it, in one language. It keeps what it has drawn, and is safe to share between threads. */
public final class SeatReport {
    /** Gmail clips a mail whose HTML passes 102 KB as it is sent, and encoding adds to it. */
    private static final int LARGEST_MAIL = 85_000;

    /** How many sections and items a mail keeps at each attempt to make it fit. */
    private static final int[] CUTS = {1000, 20, 8, 3};

    private final ReportReader reader;
    private final boolean isBriefing;
    private final Map<Part, String> parts = new ConcurrentHashMap<>();
    private @Nullable ReportOutline outline;
    private @Nullable MapPicture picture;
    private byte @Nullable [] png;

    private record Part(String name, String rulesPage, String due) {}

    /** The two bodies of one mail. The HTML has its styles inline, and shows the {@link #png} as {@code cid:map}. */
    public record Mail(String text, String html) {}

    private SeatReport(ReportReader reader, boolean isBriefing) {
        this.reader = reader;
        this.isBriefing = isBriefing;
    }

    /** The seat is a formation's id, or the side's for its overall commander. */
    public static SeatReport report(Report report, HexMap map, String seat, Language language) {
        return new SeatReport(new ReportReader(report, map, seat, language), false);
    }

    /** The side's situation before turn 0, which asks for the opening plan. */
    public static SeatReport briefing(Report situation, HexMap map, String seat, Language language) {
        return new SeatReport(new ReportReader(situation, map, seat, language), true);
    }

    /** Such as "Report of turn 3". */
    public String title() {
        return reader.cover().title(isBriefing);
    }

    /** The clock and the turn. */
    public String dateline() {
        return outline().dateline();
    }

    public String legend() {
        return reader.read(MapLegend.of(reader.report()));
    }

    public List<MapKey> key() {
        return MapSheet.of(reader.map()).key();
    }

    public String subject() {
        return reader.cover().subject(isBriefing);
    }

    /** The sentences with which it opens. */
    public List<String> inBrief() {
        return outline().opening().sentences("");
    }

    private synchronized ReportOutline outline() {
        if (outline == null) {
            outline = ReportOutline.of(reader, isBriefing);
        }
        return outline;
    }

    public synchronized MapPicture picture() {
        if (picture == null) {
            picture = MapSheet.of(reader.map()).in(reader.language()).showing(reader.report(), reader.seat());
        }
        return picture;
    }

    public synchronized byte[] png() {
        if (png == null) {
            png = picture().png();
        }
        return png.clone();
    }

    /** All of it, as plain text. */
    public String text(ReportPostscript postscript) {
        return TextReport.of(outline(), postscript);
    }

    /** One that would be clipped leaves out its annex, and then its longest lists. */
    public Mail mail(ReportPostscript postscript) {
        ReportOutline shown = outline();
        for (int attempt = 0; ; attempt++) {
            String text = TextReport.of(shown, postscript);
            boolean isLast = attempt == CUTS.length;
            // The HTML is the longer, and takes far longer to make.
            if (isLast || text.length() <= LARGEST_MAIL) {
                String html = HtmlReport.letter(shown, postscript, "cid:map", false);
                if (isLast || html.getBytes(UTF_8).length <= LARGEST_MAIL) {
                    return new Mail(text, html);
                }
            }
            shown = outline().cutTo(CUTS[attempt]);
        }
    }

    /** A whole HTML document with the map and the workings inside it. */
    public String standalone() {
        return HtmlReport.letter(
                outline(),
                ReportPostscript.NONE,
                "data:image/png;base64," + Base64.getEncoder().encodeToString(png()),
                true);
    }

    /**
     * For a web page with {@code report.css}: the HTML that goes above the map.
     *
     * @param due when orders are due; null if there is no deadline
     */
    public String opening(String rulesPage, @Nullable Words due) {
        return part("opening", rulesPage, due == null ? "" : reader.read(due));
    }

    /** For a web page with {@code report.css}: the HTML that goes below the map. */
    public String details(String rulesPage) {
        return part("details", rulesPage, "");
    }

    /** For a web page with {@code report.css}: only what happened. */
    public String story(String rulesPage) {
        return part("story", rulesPage, "");
    }

    private String part(String name, String rulesPage, String due) {
        return parts.computeIfAbsent(
                new Part(name, rulesPage, due), part -> HtmlReport.part(name, outline(), rulesPage, due));
    }
}
