"""The things that the chaos run breaks: a Fieldpost process, its PostgreSQL, and a mail server. All on loopback."""

import email
import email.policy
import http.client
import json
import os
import re
import secrets
import signal
import socket
import socketserver
import subprocess
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

TOKEN = secrets.token_hex(16)
REFEREE = "referee@example.org"


def within(seconds: float, holds: Callable[[], object]) -> bool:
    end = time.monotonic() + seconds
    while not holds() and time.monotonic() < end:
        time.sleep(0.1)
    return bool(holds())


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Letter(NamedTuple):
    recipient: str
    subject: str
    message_id: str
    reply_to: str
    in_reply_to: str
    text: str
    size: int

    @staticmethod
    def read(raw: bytes) -> "Letter":
        mail = email.message_from_bytes(raw, policy=email.policy.default)
        headers = (str(mail.get(name, "")) for name in ("To", "Subject", "Message-ID", "Reply-To", "In-Reply-To"))
        return Letter(*headers, mail.get_body(("plain",)).get_content(), len(raw))


class MailServer(socketserver.ThreadingTCPServer):
    """Its mood is "up", "down" (it hangs up at once) or "forgetful" (it takes a mail and never says so)."""

    daemon_threads = True

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), MailSession)
        self.mood = "up"
        self.taken: list[Letter] = []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def letters(self, recipient: str, subject: str) -> list[Letter]:
        """Those whose subject matches a pattern, oldest first."""
        return [each for each in list(self.taken) if each.recipient == recipient and re.search(subject, each.subject)]

    def await_letter(self, recipient: str, subject: str) -> Letter:
        assert within(300, lambda: self.letters(recipient, subject)), f"{recipient} got no letter about {subject}"
        return self.letters(recipient, subject)[-1]

    def handle_error(self, request: object, client_address: object) -> None:
        """A killed client resets its connection."""


class MailSession(socketserver.StreamRequestHandler):
    server: MailServer

    def handle(self) -> None:
        if self.server.mood == "down":
            return
        self.wfile.write(b"220 chaos\r\n")
        for line in self.rfile:
            if line.upper().startswith(b"QUIT"):
                self.wfile.write(b"221 bye\r\n")
                return
            if line.upper().startswith(b"DATA") and not self.take():
                return
            self.wfile.write(b"250 ok\r\n")

    def take(self) -> bool:
        self.wfile.write(b"354 go on\r\n")
        lines = []
        for line in self.rfile:
            if line == b".\r\n":
                self.server.taken.append(Letter.read(b"".join(lines)))
                return self.server.mood == "up"
            lines.append(line)
        return False


class Fieldpost:
    """A server with an embedded database in a folder of its own."""

    def __init__(self, command: list[str], folder: Path, mail: MailServer) -> None:
        self.command, self.folder, self.mail, self.port = command, folder, mail, free_port()
        self.process: subprocess.Popen[bytes] | None = None
        folder.mkdir()
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("SPRING_", "FIELDPOST_", "SERVER_"))}
        self.settings = inherited | {
            "SERVER_PORT": str(self.port),
            "FIELDPOST_DATA_DIR": str(folder / "data"),
            "FIELDPOST_ADMIN_TOKEN": TOKEN,
            # Every player signs in from this machine.
            "FIELDPOST_SIGN_IN_PER_ADDRESS": "100000",
            "SPRING_MAIL_HOST": "127.0.0.1",
            "SPRING_MAIL_PORT": str(mail.server_address[1]),
            "FIELDPOST_BASE_URL": f"http://127.0.0.1:{self.port}",
            "FIELDPOST_ADMIN_EMAIL": REFEREE,
        }

    def run(self, *arguments: str) -> None:
        subprocess.run([*self.command, *arguments], env=self.settings, cwd=self.folder, check=True)

    def start(self) -> None:
        with open(self.folder / "server.log", "ab") as log:
            self.process = subprocess.Popen(self.command, env=self.settings, cwd=self.folder, stdout=log, stderr=log)

    def await_ready(self) -> None:
        while self.attempt("GET", "/actuator/health")[0] != 200:
            if self.process is None or self.process.poll() is not None:
                raise SystemExit(f"The server did not start. See {self.folder / 'server.log'}")
            time.sleep(0.2)

    def end(self, how: signal.Signals) -> None:
        if self.process:
            self.process.send_signal(how)
            self.process.wait()

    def crash_database(self) -> None:
        """With one of its processes killed, PostgreSQL drops every connection and recovers from its log."""
        postmaster = (self.folder / "data/database/cluster/postmaster.pid").read_text().split()[0]
        children = subprocess.run(["pgrep", "-P", postmaster], capture_output=True, text=True, check=True)
        os.kill(int(children.stdout.split()[0]), signal.SIGKILL)

    def attempt(self, method: str, path: str, body: object = "", kind: str = "text/plain") -> tuple[int, bytes]:
        """The status is 0 if no whole answer came."""
        if not isinstance(body, str):
            body, kind = json.dumps(body), "application/json"
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request(method, path, body.encode(), {"Authorization": f"Bearer {TOKEN}", "Content-Type": kind})
            answer = connection.getresponse()
            return answer.status, answer.read()
        except (OSError, http.client.HTTPException):
            return 0, b""
        finally:
            connection.close()

    def ask(self, method: str, path: str, body: object = "", kind: str = "text/plain") -> bytes:
        """Tries until the server answers, as a person would. A refusal is a fault."""
        while True:
            status, answer = self.attempt(method, path, body, kind)
            if 200 <= status < 300:
                return answer
            if 0 < status < 500:
                raise AssertionError(f"{method} {path}: {status} {answer!r}")
            time.sleep(0.2)
