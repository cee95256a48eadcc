package fieldpost.server.game.letters;

import fieldpost.engine.map.HexMap;
import fieldpost.engine.scenario.Seat;
import fieldpost.engine.view.Report;
import fieldpost.engine.wording.Language;
import fieldpost.files.saves.Saves;
import fieldpost.render.report.ReportPostscript;
import fieldpost.render.report.SeatReport;
import fieldpost.server.Refusal;
import fieldpost.server.game.BackdropRepository;
import fieldpost.server.game.store.BattleService;
import fieldpost.server.game.store.GameRepository;
import fieldpost.server.mail.Letter;
import fieldpost.server.mail.LetterWriter;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Words a report's letter and draws its map. That takes longer than resolving a turn, so no step waits for it. */
@Service
public record ReportLetterService(GameRepository games, BattleService battles, BackdropRepository backdrops)
        implements LetterWriter {
    /**
     * All that may change before the letter is written. A published report does not: a take-back recalls its letters.
     *
     * @param situation only for a briefing, which no turn stores
     */
    record Notes(
            UUID game,
            Seat seat,
            int turn,
            String language,
            @Nullable Report situation,
            ReportPostscript postscript) {}

    @Override
    public Letter write(String saved) {
        Notes notes = Saves.read(saved, Notes.class);
        return write(notes.game(), reportOf(notes), notes.postscript());
    }

    Letter write(UUID game, SeatReport report, ReportPostscript postscript) {
        SeatReport.Mail mail = report.mail(postscript);
        return new Letter(report.subject(), mail.text(), mail.html(), backdrops.png(game, report));
    }

    private SeatReport reportOf(Notes notes) {
        HexMap map = battles.setup(games.read(notes.game())).scenario().map();
        Language language = Language.coded(notes.language()).orElse(Language.ENGLISH);
        Report situation = notes.situation();
        if (situation != null) {
            return SeatReport.briefing(situation, map, notes.seat().id(), language);
        }
        Report report = battles.published(
                        notes.game(), notes.turn(), notes.seat().side())
                .orElseThrow(Refusal::notFound)
                .report();
        return SeatReport.report(report, map, notes.seat().id(), language);
    }
}
