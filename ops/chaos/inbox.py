"""The mailbox that players reply to: as much of IMAP as Fieldpost asks for, on loopback."""

import email.utils
import re
import socketserver
import threading
import time

from rig import Letter

ADDRESS = "orders@example.org"


class Inbox(socketserver.ThreadingTCPServer):
    """While it is down, it hangs up at the next command. A mail's number is its UID."""

    daemon_threads = True

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), InboxSession)
        self.down = False
        self.mails: list[tuple[str, bytes]] = []  # when it came, and all of it
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, request: object, client_address: object) -> None:
        """A killed client resets its connection."""

    def settings(self) -> dict[str, str]:
        imap = {"HOST": "127.0.0.1", "PORT": str(self.server_address[1]), "SECURITY": "none", "INTERVAL": "300ms"}
        imap |= {"USERNAME": "orders", "PASSWORD": "chaos"}
        return {"FIELDPOST_REPLY_ADDRESS": ADDRESS} | {f"FIELDPOST_IMAP_{key}": value for key, value in imap.items()}

    def reply(self, to: Letter, text: str, copies: int) -> str:
        """Returns the reply's Message-ID."""
        message_id = email.utils.make_msgid(domain="example.org")
        mail = (
            f"From: {to.recipient}\r\nTo: {to.reply_to}\r\nSubject: Re: report\r\nDate: {email.utils.formatdate()}\r\n"
            f"Message-ID: {message_id}\r\nIn-Reply-To: {to.message_id}\r\nContent-Type: text/plain\r\n\r\n{text}\r\n"
        )
        self.mails.extend([(time.strftime("%d-%b-%Y %H:%M:%S +0000", time.gmtime()), mail.encode())] * copies)
        return message_id


class InboxSession(socketserver.StreamRequestHandler):
    server: Inbox

    def handle(self) -> None:
        self.wfile.write(b"* OK chaos\r\n")
        self.mails = list(self.server.mails)
        for line in self.rfile:
            if self.server.down:
                return
            tag, command = line.decode().strip().split(" ", 1)
            self.wfile.write(self.answer(command) + f"{tag} OK done\r\n".encode())

    def answer(self, command: str) -> bytes:
        count = len(self.mails)
        if command == "CAPABILITY":
            return b"* CAPABILITY IMAP4rev1\r\n"
        if command.startswith("LIST"):
            return b'* LIST () "/" INBOX\r\n'
        if command.startswith(("SELECT", "EXAMINE")):
            return f"* {count} EXISTS\r\n* OK [UIDVALIDITY 1] .\r\n* OK [UIDNEXT {count + 1}] .\r\n".encode()
        if later := re.match(r"UID FETCH (\d+):\*", command):
            return "".join(f"* {n} FETCH (UID {n})\r\n" for n in range(int(later[1]), count + 1)).encode()
        if fetch := re.match(r"FETCH (\d+) (.*)", command):
            return f"* {fetch[1]} FETCH (".encode() + self.part(fetch[2], *self.mails[int(fetch[1]) - 1]) + b")\r\n"
        return b""

    @staticmethod
    def part(asked: str, came: str, mail: bytes) -> bytes:
        if piece := re.search(r"BODY\.PEEK\[\](?:<(\d+))?", asked):
            start = int(piece[1] or 0)
            return f"BODY[]<{start}> {{{len(mail[start:])}}}\r\n".encode() + mail[start:]
        return f'FLAGS () ENVELOPE ({" ".join(["NIL"] * 10)}) INTERNALDATE "{came}" RFC822.SIZE {len(mail)}'.encode()
