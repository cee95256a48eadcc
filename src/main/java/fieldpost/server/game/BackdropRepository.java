package fieldpost.server.game;

import fieldpost.render.map.MapSheet;
import fieldpost.render.report.SeatReport;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The picture that a game's ground may be seen through. Like the ground, both sides know it. */
@Repository
public record BackdropRepository(JdbcClient sql) {

    /** It covers the whole sheet. Its opacity is in per cent. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Picture(byte[] jpeg, int opacity) {}

    public void lay(RefereeAccess desk, Picture picture) {
        sql.sql("insert into backdrop (game_id, opacity, jpeg) values (?, ?, ?)")
                .params(desk.game(), picture.opacity(), picture.jpeg())
                .update();
    }

    /** A report's map as PNG, over the game's backdrop if it has one. */
    public byte[] png(UUID game, SeatReport report) {
        return sql.sql("select jpeg, opacity from backdrop where game_id = ?")
                .param(game)
                .query((row, number) -> report.picture().png(row.getBytes(1), row.getInt(2) / 100.0))
                .optional()
                .orElseGet(report::png);
    }

    /** The game's ground as SVG, with its backdrop if it has one. */
    public String ground(RulesAccess rules) {
        MapSheet sheet = MapSheet.of(rules.map());
        return sql.sql("select jpeg, opacity from backdrop where game_id = ?")
                .param(rules.progress().game())
                .query((row, number) -> sheet.ground(row.getBytes(1), row.getInt(2) / 100.0))
                .optional()
                .orElseGet(sheet::ground);
    }
}
