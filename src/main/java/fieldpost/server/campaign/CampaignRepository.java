package fieldpost.server.campaign;

import fieldpost.engine.dice.Seed;
import fieldpost.files.saves.Saves;
import fieldpost.server.Refusal;
import fieldpost.server.campaign.rules.Campaign;
import fieldpost.server.campaign.rules.CampaignBattle;
import fieldpost.server.campaign.rules.CampaignFile;
import fieldpost.server.campaign.rules.CampaignHistory;
import fieldpost.server.game.BackdropRepository;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Campaigns in the database. Whoever changes one holds the lock of its latest game. */
@Repository
record CampaignRepository(JdbcClient sql) {

    /** The games are by the numbers of their battles. One that was deleted is missing. */
    record Stored(UUID id, Seed seed, UUID latest, CampaignHistory chronicle, Map<Integer, UUID> games) {}

    record Row(
            UUID id,
            String plan,
            String seed,
            UUID latest,
            int number,
            @Nullable UUID gameId,
            String chapter) {}

    UUID add(
            CampaignFile file,
            Seed seed,
            UUID firstGame,
            Function<String, Optional<BackdropRepository.Picture>> pictures) {
        UUID id = insert(file.campaign(), seed, firstGame);
        int number = 0;
        for (CampaignFile.Source source : file.scenarios()) {
            insertBattle(id, ++number, source.text(), pictures.apply(source.name()));
        }
        return id;
    }

    void add(WholeCampaign whole, UUID latest) {
        CampaignHistory chronicle = whole.chronicle();
        UUID id = insert(chronicle.campaign(), whole.seed(), latest);
        for (int number = 1; number <= whole.scenarios().size(); number++) {
            insertBattle(
                    id,
                    number,
                    whole.scenarios().get(number - 1),
                    Optional.ofNullable(whole.pictures().get(number)));
        }
        for (int number = 1; number <= chronicle.battle(); number++) {
            sql.sql("update campaign_battle set game_id = ?, chapter = ?::jsonb where campaign_id = ? and number = ?")
                    .param(whole.games().get(number))
                    .params(Saves.write(chronicle.chapters().get(number - 1)), id, number)
                    .update();
        }
        whole.reserve().forEach((side, addresses) -> keepInReserve(id, side, addresses));
    }

    private UUID insert(Campaign campaign, Seed seed, UUID latest) {
        UUID id = UUID.randomUUID();
        sql.sql("insert into campaign (id, title, plan, seed, latest) values (?, ?, ?::jsonb, ?, ?)")
                .params(id, campaign.title(), Saves.write(campaign), seed.hex(), latest)
                .update();
        return id;
    }

    private void insertBattle(UUID id, int number, String scenario, Optional<BackdropRepository.Picture> picture) {
        sql.sql("insert into campaign_battle (campaign_id, number, scenario, jpeg, opacity) values (?, ?, ?, ?, ?)")
                .params(id, number, scenario)
                .param(picture.map(BackdropRepository.Picture::jpeg).orElse(null))
                .param(picture.map(BackdropRepository.Picture::opacity).orElse(null))
                .update();
    }

    WholeCampaign whole(Stored stored) {
        Campaign campaign = stored.chronicle().campaign();
        Map<Integer, BackdropRepository.Picture> pictures = new HashMap<>();
        sql.sql(
                        "select number, jpeg, opacity from campaign_battle where campaign_id = ? and chapter is null and jpeg is not null")
                .param(stored.id())
                .query(row -> {
                    pictures.put(row.getInt(1), new BackdropRepository.Picture(row.getBytes(2), row.getInt(3)));
                });
        return new WholeCampaign(
                stored.chronicle(),
                stored.seed(),
                IntStream.rangeClosed(1, campaign.fixtures().size())
                        .mapToObj(battle -> scenario(stored.id(), battle))
                        .toList(),
                pictures,
                stored.games(),
                campaign.sides().stream()
                        .collect(Collectors.toMap(Campaign.Side::id, side -> reserve(stored.id(), side.id()))));
    }

    /** Records the chronicle's present battle as played in this game, and gives the game its backdrop. */
    void begin(UUID id, CampaignHistory chronicle, UUID game) {
        sql.sql("update campaign set latest = ? where id = ?").params(game, id).update();
        sql.sql("update campaign_battle set game_id = ? where campaign_id = ? and number = ?")
                .params(game, id, chronicle.battle())
                .update();
        sql.sql("""
                insert into backdrop (game_id, opacity, jpeg)
                select game_id, opacity, jpeg from campaign_battle where game_id = ? and jpeg is not null""").param(game).update();
        write(game, chronicle.present());
    }

    void write(UUID game, CampaignBattle chapter) {
        sql.sql("update campaign_battle set chapter = ?::jsonb where game_id = ?")
                .params(Saves.write(chapter), game)
                .update();
    }

    Optional<Stored> of(UUID game) {
        List<Row> rows = sql.sql("""
                select c.id, c.plan::text, c.seed, c.latest, b.number, b.game_id, b.chapter::text
                from campaign c join campaign_battle b on b.campaign_id = c.id
                where c.id = (select campaign_id from campaign_battle where game_id = ?) and b.chapter is not null
                order by b.number""").param(game).query(Row.class).list();
        Map<Integer, UUID> games = new HashMap<>();
        rows.forEach(row -> Optional.ofNullable(row.gameId()).ifPresent(id -> games.put(row.number(), id)));
        return rows.stream()
                .findFirst()
                .map(first -> new Stored(
                        first.id(),
                        Seed.ofHex(first.seed()),
                        first.latest(),
                        new CampaignHistory(
                                Saves.read(first.plan(), Campaign.class),
                                rows.stream()
                                        .map(row -> Saves.read(row.chapter(), CampaignBattle.class))
                                        .toList()),
                        games));
    }

    Stored read(UUID game) {
        return of(game).orElseThrow(() -> Refusal.outOfTurn("This game is no part of a campaign."));
    }

    /** Of those games that have one. */
    Map<UUID, CampaignPosition> campaignPositions(List<UUID> games) {
        return sql
                .sql("""
                select b.game_id, c.title, b.number,
                    (select count(*) from campaign_battle where campaign_id = c.id), c.latest = b.game_id
                from campaign c join campaign_battle b on b.campaign_id = c.id where b.game_id = any (?::uuid[])""")
                .param(games.stream().map(UUID::toString).collect(Collectors.joining(",", "{", "}")))
                .query((row, number) -> Map.entry(
                        row.getObject(1, UUID.class),
                        new CampaignPosition(row.getString(2), row.getInt(3), row.getInt(4), row.getBoolean(5))))
                .list()
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    String scenario(UUID id, int battle) {
        return sql.sql("select scenario from campaign_battle where campaign_id = ? and number = ?")
                .params(id, battle)
                .query(String.class)
                .single();
    }

    /** Addresses. */
    List<String> reserve(UUID id, String side) {
        return sql.sql("""
                select email from campaign_reserve join account on id = account_id
                where campaign_id = ? and side = ? order by email""")
                .params(id, side)
                .query((row, number) -> row.getString(1))
                .list();
    }

    void keepInReserve(UUID id, String side, List<String> addresses) {
        sql.sql("delete from campaign_reserve where campaign_id = ? and side = ?")
                .params(id, side)
                .update();
        addresses.forEach(address -> sql.sql("""
                insert into campaign_reserve (campaign_id, account_id, side)
                select ?, id, ? from account where email = ? on conflict do nothing""").params(id, side, address).update());
    }
}
