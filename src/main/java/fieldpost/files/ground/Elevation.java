package fieldpost.files.ground;

import static fieldpost.files.ground.source.GroundLimits.MEGABYTE;

import fieldpost.engine.map.Hex;
import fieldpost.engine.orders.Names;
import fieldpost.engine.scenario.ScenarioFault;
import fieldpost.files.Zip;
import fieldpost.files.ground.source.GroundFile;
import fieldpost.files.ground.source.GroundLimits;
import fieldpost.files.ground.source.SheetPlacement;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.zip.GZIPInputStream;

/** The height of each hex's centre in metres, from SRTM tiles. One tile is held at a time. */
final class Elevation {
    private static final int LONGEST_MEGABYTES = 100;
    private static final int MOST_IN_A_ZIP = 1_000;
    private static final int BEGINNING = 1_024;

    private final SheetPlacement sheet;
    private final GroundLimits limits;
    private final Map<String, List<Hex>> wanted = new TreeMap<>();
    private final Set<String> given = new TreeSet<>();
    private final Map<Hex, Double> metres = new HashMap<>();

    private Elevation(SheetPlacement sheet, GroundLimits limits) {
        this.sheet = sheet;
        this.limits = limits;
        for (Hex hex : sheet.grid().whole()) {
            wanted.computeIfAbsent(
                            SrtmTile.nameAt(sheet.latitudeOf(hex.y()), sheet.longitudeOf(hex.x())),
                            tile -> new ArrayList<>())
                    .add(hex);
        }
    }

    static Map<Hex, Double> read(List<GroundFile> files, SheetPlacement sheet, GroundLimits limits) {
        var elevation = new Elevation(sheet, limits);
        files.forEach(elevation::read);
        List<String> missing = List.copyOf(elevation.wanted.keySet());
        if (!missing.isEmpty()) {
            throw new ScenarioFault("The elevation does not cover the sheet: %s missing.%s"
                    .formatted(
                            Names.list(missing, tile -> tile + ".hgt", "and") + (missing.size() == 1 ? " is" : " are"),
                            elevation.given.isEmpty()
                                    ? ""
                                    : " What was given is " + Names.list(List.copyOf(elevation.given), "and") + "."));
        }
        return elevation.metres;
    }

    private void read(GroundFile file) {
        if (file.size() > LONGEST_MEGABYTES * MEGABYTE) {
            throw file.fault(
                    "is longer than 100 MB, which is the limit for elevation. Give only the tiles of the sheet.");
        }
        try (InputStream stream = file.open()) {
            byte[] bytes = stream.readAllBytes();
            String beginning = new String(bytes, 0, Math.min(bytes.length, BEGINNING), StandardCharsets.ISO_8859_1);
            file.requireNoWebPage(beginning);
            if (Zip.is(bytes)) {
                readZip(file, bytes);
            } else {
                InputStream content = new ByteArrayInputStream(bytes);
                String name = SrtmTile.nameIn(file.name()).orElseThrow(() -> nameless(file));
                readTile(file, name, beginning.startsWith("\037\213") ? new GZIPInputStream(content) : content);
            }
        } catch (EOFException cutOff) {
            throw file.cutOff();
        } catch (IOException damaged) {
            throw file.damaged();
        }
    }

    private void readZip(GroundFile file, byte[] bytes) {
        List<String> tiles = new ArrayList<>();
        try {
            Zip.read(bytes, MOST_IN_A_ZIP, limits.unpackedMegabytes() * MEGABYTE, (path, content) -> {
                if (path.matches("(?i).*\\.hgt")) {
                    tiles.add(path);
                    Optional<String> name = SrtmTile.nameIn(path).or(() -> SrtmTile.nameIn(file.name()));
                    readTile(file, name.orElseThrow(() -> nameless(file)), content);
                }
            });
        } catch (Zip.TooBig tooBig) {
            throw file.fault("holds too much. Unpack it, and give only the tiles of the sheet.");
        } catch (IOException unreadable) {
            throw file.fault("is cut off or damaged: it cannot be unzipped. Download it again.");
        }
        if (tiles.isEmpty()) {
            throw file.fault("holds no SRTM tile (.hgt).");
        }
    }

    private static ScenarioFault nameless(GroundFile file) {
        return file.fault(
                "is not named as an SRTM tile is, such as N49E004.hgt, and only its name tells where a tile lies.");
    }

    private void readTile(GroundFile file, String name, InputStream content) throws IOException {
        limits.requireTime();
        given.add(name);
        List<Hex> hexes = wanted.remove(name);
        if (hexes != null) {
            SrtmTile tile = SrtmTile.read(file, content);
            for (Hex hex : hexes) {
                metres.put(
                        hex,
                        tile.metresAt(sheet.latitudeOf(hex.y()), sheet.longitudeOf(hex.x()))
                                .orElseThrow(() -> file.fault("has only voids around hex "
                                        + sheet.grid().label(hex) + ". Take a tile whose voids are filled.")));
            }
        }
    }
}
