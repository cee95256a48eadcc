package fieldpost.testing;

import com.icegreen.greenmail.Managers;
import com.icegreen.greenmail.imap.ImapHandler;
import com.icegreen.greenmail.server.AbstractServer;
import com.icegreen.greenmail.server.ProtocolHandler;
import com.icegreen.greenmail.smtp.SmtpServer;
import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.SocketException;
import java.util.Map;

/**
 * GreenMail on loopback. Its own servers write their answers in pieces, and TCP holds the last piece back for 40 ms:
 * once for each letter, and many times for each look at the mailbox.
 */
final class PromptMail extends GreenMail {
    PromptMail(int smtpPort, int imapPort) {
        super(new ServerSetup[] {
            new ServerSetup(smtpPort, "127.0.0.1", ServerSetup.PROTOCOL_SMTP),
            new ServerSetup(imapPort, "127.0.0.1", ServerSetup.PROTOCOL_IMAP)
        });
    }

    @Override
    protected Map<String, AbstractServer> createServices(ServerSetup[] setups, Managers managers) {
        AbstractServer smtp = new SmtpServer(setups[0], managers) {
            @Override
            protected ProtocolHandler createProtocolHandler(Socket client) {
                return super.createProtocolHandler(withoutDelay(client));
            }
        };
        // ImapServer is final.
        AbstractServer imap = new AbstractServer(setups[1], managers) {
            @Override
            protected ProtocolHandler createProtocolHandler(Socket client) {
                return new ImapHandler(managers.getUserManager(), managers.getImapHostManager(), withoutDelay(client));
            }
        };
        return Map.of(ServerSetup.PROTOCOL_SMTP, smtp, ServerSetup.PROTOCOL_IMAP, imap);
    }

    private static Socket withoutDelay(Socket client) {
        try {
            client.setTcpNoDelay(true);
            return client;
        } catch (SocketException closed) {
            throw new UncheckedIOException(closed);
        }
    }
}
