package fieldpost.files.tiled;

import fieldpost.engine.scenario.ScenarioFault;
import io.airlift.compress.MalformedInputException;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import tools.jackson.databind.JsonNode;

/** A rectangle of one layer's cells: all of a finite layer, or a chunk of an infinite one. */
@SuppressWarnings("ArrayRecordComponent") // Chunks are never compared.
record LayerChunk(int left, int top, int width, int[] tiles) {
    /** The four bits above these flip and turn a tile's picture. */
    private static final int TILE_BITS = 0x0FFF_FFFF;

    @FunctionalInterface
    interface Visit {
        void cell(int x, int y, int tile);
    }

    /** The part is the layer itself or a chunk of it, and may have as many cells as there is room for. */
    static LayerChunk read(JsonNode layer, JsonNode part, String owner, int room) {
        int width = TiledDocuments.number(part, "width", owner);
        int height = TiledDocuments.number(part, "height", owner);
        if (width < 0 || height < 0 || (long) width * height > room) {
            throw new ScenarioFault("At " + width + " by " + height + " cells, " + owner
                    + " cannot be read. A map's layers may have 2,000,000 cells in all.");
        }
        JsonNode data = part.path("data");
        int[] tiles;
        if (data.isArray()) {
            tiles = numbers(
                    data.valueStream().map(cell -> cell.isString() ? cell.asString() : cell.toString()),
                    width * height,
                    owner);
        } else {
            String text = TiledDocuments.text(part, "data", "");
            String encoding = TiledDocuments.text(layer, "encoding", "csv");
            tiles = switch (encoding) {
                case "csv" ->
                    numbers(
                            Pattern.compile("[,\\s]+").splitAsStream(text).filter(cell -> !cell.isEmpty()),
                            width * height,
                            owner);
                case "base64" -> unpacked(text, TiledDocuments.text(layer, "compression", ""), width * height, owner);
                default ->
                    throw new ScenarioFault(
                            "The encoding of " + owner + " is \"" + encoding + "\"; it must be csv or base64.");
            };
        }
        if (tiles.length != width * height) {
            throw new ScenarioFault("There should be " + width + " by " + height + " cells in " + owner
                    + ", but there are " + (tiles.length > width * height ? "more." : tiles.length + "."));
        }
        boolean chunk = !layer.has("data");
        return new LayerChunk(
                chunk ? TiledDocuments.number(part, "x", owner) : 0,
                chunk ? TiledDocuments.number(part, "y", owner) : 0,
                width,
                tiles);
    }

    private static int[] numbers(Stream<String> cells, int wanted, String owner) {
        return cells.limit(wanted + 1L)
                .mapToInt(cell -> {
                    try {
                        return Integer.parseUnsignedInt(cell);
                    } catch (NumberFormatException notATile) {
                        throw new ScenarioFault("In " + owner + ", \"" + cell + "\" is no tile's number.");
                    }
                })
                .toArray();
    }

    /** Never more than one cell beyond those wanted, however far the data would unpack. */
    private static int[] unpacked(String text, String compression, int wanted, String owner) {
        int most = Integer.BYTES * (wanted + 1);
        try {
            byte[] packed = Base64.getDecoder().decode(text.replaceAll("\\s+", ""));
            byte[] bytes = switch (compression) {
                case "" -> packed;
                case "gzip" -> take(new GZIPInputStream(new ByteArrayInputStream(packed)), most);
                case "zlib" -> take(new InflaterInputStream(new ByteArrayInputStream(packed)), most);
                case "zstd" -> {
                    byte[] room = new byte[most];
                    yield Arrays.copyOf(
                            room, new ZstdDecompressor().decompress(packed, 0, packed.length, room, 0, most));
                }
                default ->
                    throw new ScenarioFault("The compression of " + owner + " is \"" + compression
                            + "\"; it must be gzip, zlib, zstd or none.");
            };
            int[] tiles = new int[bytes.length / Integer.BYTES];
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(tiles);
            return tiles;
        } catch (IOException
                | IllegalArgumentException
                | IllegalStateException
                | IndexOutOfBoundsException
                | MalformedInputException damaged) {
            throw new ScenarioFault(
                    "The data of " + owner + " is damaged, and cannot be unpacked. Save the map again.");
        }
    }

    private static byte[] take(InputStream stream, int most) throws IOException {
        try (stream) {
            return stream.readNBytes(most);
        }
    }

    int size() {
        return tiles.length;
    }

    /** Those that have a tile, in Tiled's coordinates. */
    void forEachCell(Visit visit) {
        for (int i = 0; i < tiles.length; i++) {
            if ((tiles[i] & TILE_BITS) != 0) {
                visit.cell(left + i % width, top + i / width, tiles[i] & TILE_BITS);
            }
        }
    }
}
