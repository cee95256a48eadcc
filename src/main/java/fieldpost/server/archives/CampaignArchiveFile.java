package fieldpost.server.archives;

import static java.util.Objects.requireNonNull;

import fieldpost.engine.dice.Seed;
import fieldpost.files.TextFile;
import fieldpost.files.Zip;
import fieldpost.files.saves.Saves;
import fieldpost.server.Refusal;
import fieldpost.server.campaign.WholeCampaign;
import fieldpost.server.campaign.rules.Campaign;
import fieldpost.server.campaign.rules.CampaignBattle;
import fieldpost.server.campaign.rules.CampaignHistory;
import fieldpost.server.game.BackdropRepository;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A campaign's archive: a zip of a manifest, each battle's scenario, and its game's archive or its backdrop. */
record CampaignArchiveFile(Map<String, byte[]> files, Manifest manifest) {
    private static final String MANIFEST = "fieldpost-campaign.json";
    private static final int FORMAT = 1;
    private static final int MOST_FILES = 1_000;
    private static final int MOST_BATTLES = 20;
    private static final long LONGEST_UNPACKED = 64_000_000;

    /**
     * The plan and the chapters are as {@link Saves} writes them. The maps go by the numbers of the battles.
     *
     * @param games the battles whose games are in the archive
     * @param backdrops the opacity of each picture that is
     */
    private record Manifest(
            int format,
            String seed,
            JsonNode plan,
            List<JsonNode> chapters,
            List<Integer> games,
            Map<Integer, Integer> backdrops,
            Map<String, List<String>> reserve) {
        Manifest {
            chapters = List.copyOf(chapters);
            games = List.copyOf(games);
            requireNonNull(backdrops);
            requireNonNull(reserve);
        }
    }

    static byte[] write(WholeCampaign whole, Function<UUID, byte[]> archiveOfGame) {
        Map<String, byte[]> files = new HashMap<>();
        for (int battle = 1; battle <= whole.scenarios().size(); battle++) {
            files.put(name(battle, "yaml"), whole.scenarios().get(battle - 1).getBytes(StandardCharsets.UTF_8));
        }
        whole.games().forEach((battle, game) -> files.put(name(battle, "zip"), archiveOfGame.apply(game)));
        Map<Integer, Integer> opacities = new TreeMap<>();
        whole.pictures().forEach((battle, picture) -> {
            files.put(name(battle, "jpg"), picture.jpeg());
            opacities.put(battle, picture.opacity());
        });
        var manifest = new Manifest(
                FORMAT,
                whole.seed().hex(),
                saved(whole.chronicle().campaign()),
                whole.chronicle().chapters().stream()
                        .map(CampaignArchiveFile::saved)
                        .toList(),
                whole.games().keySet().stream().sorted().toList(),
                opacities,
                whole.reserve());
        files.put(MANIFEST, JsonMapper.shared().writeValueAsBytes(manifest));
        return Zip.of(files);
    }

    /** Empty if it is no campaign's. Then it may be a game's, whose reader names what is wrong with it. */
    static Optional<CampaignArchiveFile> read(byte[] packed) {
        Map<String, byte[]> files = new HashMap<>();
        // A zip's table of contents is not compressed.
        if (!Zip.is(packed) || !new String(packed, StandardCharsets.ISO_8859_1).contains(MANIFEST)) {
            return Optional.empty();
        }
        try {
            Zip.read(packed, MOST_FILES, LONGEST_UNPACKED, (path, content) -> {
                if (files.put(Zip.fileName(path), content.readAllBytes()) != null) {
                    throw damaged(Zip.fileName(path) + " is in it more than once");
                }
            });
        } catch (Zip.TooBig tooBig) {
            throw Refusal.tooLong(
                    "A campaign’s archive may hold 1,000 files and unpack to 64 MB, and this one is past that.");
        } catch (IOException damaged) {
            throw Refusal.faulty("The archive is damaged, is cut short or has a password. Export the campaign again.");
        }
        return Optional.ofNullable(files.get(MANIFEST))
                .map(manifest -> new CampaignArchiveFile(files, manifestOf(TextFile.decode(manifest))));
    }

    private static Manifest manifestOf(String text) {
        JsonNode tree = readable(text, JsonMapper.shared()::readTree);
        int format = tree.path("format").asInt(0);
        if (format > FORMAT) {
            throw Refusal.faulty("This archive has format %d, and this Fieldpost reads up to %d. Upgrade the server."
                    .formatted(format, FORMAT));
        }
        return readable(tree, json -> JsonMapper.shared().treeToValue(json, Manifest.class));
    }

    /** @param importGame stores a game's archive, and gives the new game's id */
    WholeCampaign unpack(Function<byte[], UUID> importGame) {
        CampaignHistory chronicle = readable(
                manifest,
                read -> new CampaignHistory(
                        Saves.read(read.plan().toString(), Campaign.class),
                        read.chapters().stream()
                                .map(chapter -> Saves.read(chapter.toString(), CampaignBattle.class))
                                .toList()));
        Seed seed = readable(manifest.seed(), Seed::ofHex);
        int battles = readable(chronicle, read -> read.campaign().fixtures().size());
        if (battles > MOST_BATTLES) {
            throw damaged("it has more than " + MOST_BATTLES + " battles");
        }
        List<String> scenarios = new ArrayList<>();
        Map<Integer, BackdropRepository.Picture> pictures = new HashMap<>();
        Map<Integer, UUID> games = new HashMap<>();
        for (int battle = 1; battle <= battles; battle++) {
            scenarios.add(TextFile.decode(file(name(battle, "yaml"))));
            Integer opacity = manifest.backdrops().get(battle);
            if (opacity != null) {
                pictures.put(
                        battle,
                        new BackdropRepository.Picture(file(name(battle, "jpg")), Math.max(0, Math.min(100, opacity))));
            }
            if (manifest.games().contains(battle)) {
                games.put(battle, game(battle, importGame));
            }
        }
        return new WholeCampaign(chronicle, seed, scenarios, pictures, games, manifest.reserve());
    }

    private UUID game(int battle, Function<byte[], UUID> importGame) {
        byte[] archive = file(name(battle, "zip"));
        try {
            return importGame.apply(archive);
        } catch (Refusal refusal) {
            throw new Refusal(refusal.kind(), name(battle, "zip") + ": " + refusal.reason());
        }
    }

    private byte[] file(String name) {
        return Optional.ofNullable(files.get(name)).orElseThrow(() -> damaged(name + " is missing"));
    }

    private static String name(int battle, String ending) {
        return "battle-" + battle + "." + ending;
    }

    private static JsonNode saved(Object record) {
        return JsonMapper.shared().readTree(Saves.write(record));
    }

    private static <F, T> T readable(F from, Function<F, T> reading) {
        try {
            return requireNonNull(reading.apply(from));
        } catch (RuntimeException unreadable) {
            throw Refusal.faulty("The campaign’s archive is damaged, or was made by a newer Fieldpost: " + MANIFEST
                    + " cannot be read.");
        }
    }

    private static Refusal damaged(String how) {
        return Refusal.faulty("The campaign’s archive is damaged: " + how + ".");
    }
}
