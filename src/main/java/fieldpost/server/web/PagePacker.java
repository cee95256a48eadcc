package fieldpost.server.web;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * Gzips a page at the quickest setting. What it has between two {@code <!--settled-->} is the same at every visit, so
 * that part is packed once, well, and kept under its digest.
 */
final class PagePacker {
    private static final String MARK = "<!--settled-->";
    private static final int KEPT_BYTES = 16_000_000;
    private static final int BUFFER = 16_384;
    private static final byte[] HEADER = HexFormat.of().parseHex("1f8b08000000000000ff");
    private static final byte[] LAST_BLOCK = {3, 0};

    private final Cache<String, byte[]> settled = Caffeine.newBuilder()
            .maximumWeight(KEPT_BYTES)
            .weigher((String digest, byte[] packed) -> packed.length)
            .build();

    byte[] gzip(byte[] page) {
        String letters = new String(page, StandardCharsets.ISO_8859_1);
        int start = letters.indexOf(MARK);
        int end = start < 0 ? -1 : letters.indexOf(MARK, start + 1);
        var packed = new ByteArrayOutputStream();
        packed.writeBytes(HEADER);
        if (end < 0) {
            packed.writeBytes(blocks(page, 0, page.length, Deflater.BEST_SPEED));
        } else {
            packed.writeBytes(blocks(page, 0, start, Deflater.BEST_SPEED));
            packed.writeBytes(settled.get(
                    digest(page, start, end), unknown -> blocks(page, start, end, Deflater.DEFAULT_COMPRESSION)));
            packed.writeBytes(blocks(page, end, page.length, Deflater.BEST_SPEED));
        }
        packed.writeBytes(LAST_BLOCK);
        var sum = new CRC32();
        sum.update(page);
        packed.writeBytes(ByteBuffer.allocate(2 * Integer.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt((int) sum.getValue())
                .putInt(page.length)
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

    private static String digest(byte[] page, int start, int end) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            digest.update(page, start, end - start);
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
