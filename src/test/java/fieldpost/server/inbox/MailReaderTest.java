package fieldpost.server.inbox;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import fieldpost.server.mail.ReplyToken;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MailReaderTest {
    private static final String ORDERS = "unit a1 move La Berlière\nunit b2 hold";
    private static final String HEAD =
            "From: anna@example.org\nTo: Fieldpost <ORDERS+" + "AB".repeat(16) + "@example.org>\n";
    private static final String MIXED = HEAD + """
            Date: Wed, 15 May 2030 08:00:00 +0200
            Subject: =?utf-8?Q?Re=3A_Caf=C3=A9?=
            Content-Type: multipart/mixed; boundary=a

            --a
            Content-Type: multipart/alternative; boundary=b

            --b
            Content-Type: text/plain; charset=utf-8; format=flowed; delsp=yes
            Content-Transfer-Encoding: quoted-printable

            unit a1 move La Berli=20
            =C3=A8re
            --b
            Content-Type: text/html

            <p>unit a1 move La Berli&egrave;re</p><blockquote>old</blockquote>
            --b--
            --a
            Content-Type: image/png

            unit c3 dig
            --a
            Content-Type: application/octet-stream; name="orders.txt"
            Content-Transfer-Encoding: base64

            77u/dW5pdCBiMiBob2xk
            --a--
            """;

    @ParameterizedTest
    @CsvSource({
        "UTF-8, utf-8, true",
        "UTF-8, iso-8859-2, true",
        "UTF-8, us-ascii, false",
        "UTF-16LE, utf-8, true",
        "UTF-16BE, utf-16be, false",
        "windows-1252, utf-8, false",
        "x-MacRoman, x-MacRoman, false",
        "UTF-8, no-such-thing, false"
    })
    void everyCharsetGivesTheSameOrders(String real, String label, boolean marked) {
        byte[] body = ((marked ? "\uFEFF" : "") + ORDERS.replace("\n", "\r\n").replace(" hold", "\u00A0hold"))
                .getBytes(Charset.forName(real));

        assertThat(text(read(
                        HEAD + "Content-Type: text/plain; charset=" + label + "\nContent-Transfer-Encoding: base64\n\n"
                                + Base64.getMimeEncoder().encodeToString(body))))
                .isEqualTo(ORDERS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<style>p {}</style><div>unit a1\n move <b>La</b>&nbsp;Berli&egrave;re</div><div>unit b2 hold</div><blockquote>unit c3 dig</blockquote>",
                "<pre>unit a1 move La Berlière\nunit b2 hold</pre><blockquote type=cite><pre>unit c3 dig</pre></blockquote>",
                "unit a1 move La Berlière<blockquote style='border:none'>unit b2 hold</blockquote><blockquote><p>unit c3 dig</blockquote>"
            })
    void htmlIsReadAsItsWriterSawIt(String html) {
        assertThat(text(read(HEAD + "Content-Type: text/html\n\n" + html))).isEqualTo(ORDERS + "\n> unit c3 dig");
    }

    @Test
    void oneAlternativeAndAttachedTextFilesAreRead() {
        IncomingMail mail = read(MIXED);

        assertThat(text(mail)).isEqualTo(ORDERS.replace("\n", "\n\n"));
        assertThat(mail.parts().unread()).containsExactly("a part of type image/png");
        assertThat(mail.subject()).isEqualTo("Re: Café");
        assertThat(mail.date()).isEqualTo("2030-05-15T06:00:00Z");
        assertThat(mail.tokens()).containsExactly(new ReplyToken("ab".repeat(16)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Auto-Submitted: no                                          |                 | PERSON
            Subject: Re: Out of office                                  |                 | PERSON
            Subject: Automatische Antwort: Report                       |                 | MACHINE
            X-Apple-Action: CLIENT_MOVE                                 |                 | PERSON
            X-Apple-Action: VACATION                                    |                 | MACHINE
            Precedence: bulk                                            |                 | MACHINE
            Return-Path: <>                                             |                 | MACHINE
            X-Failed-Recipients: anna@example.org                       |                 | BOUNCE
            Content-Type: multipart/report; report-type=delivery-status | Action: failed  | BOUNCE
            Content-Type: multipart/report; report-type=delivery-status | Action: delayed | MACHINE
            """)
    void machinesAreToldFromPeople(String header, String body, MailOrigin origin) {
        assertThat(read(HEAD + header + "\n\n" + body).origin()).isEqualTo(origin);
    }

    @Test
    void whatIsTooLargeOrTooDeepGetsAMessageAndKeepsItsToken() {
        String nested = IntStream.range(0, 2_000)
                .mapToObj(depth -> "Content-Type: multipart/mixed; boundary=b%dx\n\n--b%<dx\n".formatted(depth))
                .collect(joining());
        for (String rest : List.of(
                nested + "\nhelp",
                "Content-Type: multipart/mixed; boundary=b\n\n" + "--b\n\n".repeat(100_000),
                "X: y\n".repeat(300_000),
                "Content-Type: text/html\n\n" + "<b><div>".repeat(100_000),
                "\n" + "x".repeat(MailReader.LARGEST))) {
            IncomingMail mail = read(HEAD + rest);
            assertThat(mail.fault()).isIn(MailReader.TOO_INTRICATE, MailReader.TOO_LARGE);
            assertThat(mail.tokens()).hasSize(1);
        }
        assertThat(text(read(HEAD + "Content-Type: text/html\n\n" + "<div>".repeat(20_000) + "help")))
                .isEqualTo("help");
    }

    @Test
    @Tag("random")
    void mangledMailGivesTextOrAMessageAndNeverAToken() {
        var random = new Random(1038);
        List<String> scraps = List.of(
                "\0",
                "\n",
                "\r",
                "\n\n",
                "--a",
                "=?",
                "\"",
                ";",
                "\uFEFF",
                "> ",
                "<",
                "(",
                "=",
                "\n ",
                "ab".repeat(16),
                "Content-Transfer-Encoding: x-uuencode\n",
                "Content-Type: text/html\n",
                "Content-Type: multipart/mixed\n",
                "From: mailer-daemon\n");
        int withText = 0;
        int runs = Integer.getInteger("mails", 600);
        for (int run = 0; run < runs; run++) {
            var source = new StringBuilder(MIXED);
            for (int cut = random.nextInt(8); cut >= 0; cut--) {
                int at = random.nextInt(source.length());
                source.replace(at, at + random.nextInt(12), scraps.get(random.nextInt(scraps.size())));
            }
            byte[] bytes = source.toString().getBytes(StandardCharsets.UTF_8);
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();

            IncomingMail mail = MailReader.read(bytes);

            if (mail.origin() == MailOrigin.PERSON) {
                assertThat(text(mail)).as("run %d", run).doesNotContain("\0", "\r", "\uFEFF", "ab".repeat(16));
                withText += text(mail).contains("unit") ? 1 : 0;
            }
        }
        assertThat(withText).isGreaterThan(runs / 3);
    }

    private static IncomingMail read(String source) {
        return MailReader.read(source.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_8));
    }

    private static String text(IncomingMail mail) {
        return String.join("\n\n", mail.parts().texts()).strip();
    }
}
