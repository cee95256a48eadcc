package fieldpost.game;

import fieldpost.render.MapSheet;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** The picture that a game's ground may be seen through. Like the ground, both sides know it. */
@Service
@Transactional
public class Backdrops {
    private final JdbcClient sql;

    /** It covers the whole sheet. Its opacity is in per cent. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Picture(byte[] jpeg, int opacity) {}

    Backdrops(JdbcClient sql) {
        this.sql = sql;
    }

    public void lay(Desk desk, Picture picture) {
        sql.sql("insert into backdrop (game_id, opacity, jpeg) values (?, ?, ?)")
                .params(desk.game(), picture.opacity(), picture.jpeg())
                .update();
    }

    /** The game's ground as SVG, with its backdrop if it has one. */
    public String ground(RulesInForce rules) {
        MapSheet sheet = MapSheet.of(rules.map());
        return sql.sql("select jpeg, opacity from backdrop where game_id = ?")
                .param(rules.progress().game())
                .query((row, number) -> sheet.ground(row.getBytes(1), row.getInt(2) / 100.0))
                .optional()
                .orElseGet(sheet::ground);
    }
}
