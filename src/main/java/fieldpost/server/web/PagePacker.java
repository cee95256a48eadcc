package fieldpost.server.web;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import org.jspecify.annotations.Nullable;

/** Gzips a page at the quickest setting, but its {@link SettledPart} once, and well. */
final class PagePacker {
    private static final String MARK = "<!--settled-->";

    private static final int BUFFER = 16_384;
    private static final byte[] HEADER = HexFormat.of().parseHex("1f8b08000000000000ff");
    private static final byte[] LAST_BLOCK = {3, 0};

    private PagePacker() {}

    static byte[] gzip(byte[] page, @Nullable SettledPart settled) {
        String letters = new String(page, StandardCharsets.ISO_8859_1);
        int start = letters.indexOf(MARK);
        int end = start < 0 ? -1 : letters.indexOf(MARK, start + 1);
        var packed = new ByteArrayOutputStream();
        packed.writeBytes(HEADER);
        var sum = new CRC32();
        int length = page.length;
        if (end < 0 || settled == null) {
            packed.writeBytes(blocks(page, 0, page.length, Deflater.BEST_SPEED));
            sum.update(page);
        } else {
            SettledPart.Kept kept = settled.orFirst(() -> new SettledPart.Kept(
                    Arrays.copyOfRange(page, start, end), blocks(page, start, end, Deflater.DEFAULT_COMPRESSION)));
            packed.writeBytes(blocks(page, 0, start, Deflater.BEST_SPEED));
            packed.writeBytes(kept.packed());
            packed.writeBytes(blocks(page, end, page.length, Deflater.BEST_SPEED));
            sum.update(page, 0, start);
            sum.update(kept.plain());
            sum.update(page, end, page.length - end);
            length += kept.plain().length - (end - start);
        }
        packed.writeBytes(LAST_BLOCK);
        packed.writeBytes(ByteBuffer.allocate(2 * Integer.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt((int) sum.getValue())
                .putInt(length)
                .array());
        return packed.toByteArray();
    }

    /** They refer to nothing before them and end on a whole byte, so they can stand anywhere in a stream. */
    private static byte[] blocks(byte[] page, int start, int end, int level) {
        var deflater = new Deflater(level, true);
        try {
            deflater.setInput(page, start, end - start);
            var blocks = new ByteArrayOutputStream();
            byte[] buffer = new byte[BUFFER];
            for (int length = BUFFER; length == BUFFER; ) {
                length = deflater.deflate(buffer, 0, BUFFER, Deflater.SYNC_FLUSH);
                blocks.write(buffer, 0, length);
            }
            return blocks.toByteArray();
        } finally {
            deflater.end();
        }
    }
}
