"""A commander at a browser: he signs in by the link that is mailed to him, and times what he asks for."""

import gzip
import http.client
import re
import time
from urllib.parse import urlencode

from rig import Fieldpost


class Commander:
    def __init__(self, server: Fieldpost, address: str, game: str, seat: str) -> None:
        self.connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
        self.cookies: dict[str, str] = {}
        self.csrf = self.drawn = ""
        self.seat = f"/games/{game}/seats/{seat}"
        self.csrf = re.findall(r'name="_csrf" value="([^"]+)"', self.read("/sign-in"))[0]
        self.read("/sign-in", {"email": address})
        self.ask(re.findall(r"/sign-in/\S+", server.mail.await_letter(address, "Sign in").text)[0], {})
        self.read("/time-zone")

    def read(self, path: str, fields: dict[str, object] | None = None) -> str:
        status, body = self.ask(path, fields, "identity")
        assert status == 200, f"{path} answered {status}"
        return body.decode()

    def seconds(self, path: str, fields: dict[str, object] | None = None) -> float | None:
        """Until the last byte has come. None if the request failed."""
        began = time.perf_counter()
        try:
            status, body = self.ask(path, fields)
        except (OSError, http.client.HTTPException):
            self.connection.close()
            return None
        taken = time.perf_counter() - began
        if fields is not None and status == 200:
            self.note_map(gzip.decompress(body) if body.startswith(b"\x1f\x8b") else body)
        return taken if status == 200 else None

    def note_map(self, answer: bytes) -> None:
        """A page tells each live check which layers of the map it has."""
        self.drawn = re.findall(rb'name="drawn" value="([^"]*)"', answer[-500:])[0].decode()

    def ask(self, path: str, fields: dict[str, object] | None, encoding: str = "gzip") -> tuple[int, bytes]:
        headers = {
            "Accept": "text/html, */*;q=0.8",
            "Accept-Encoding": encoding,
            "Content-Type": "application/x-www-form-urlencoded",
            "Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
        }
        if fields is not None:
            headers["X-XSRF-TOKEN"] = self.csrf
        form = None if fields is None else urlencode(fields | {"drawn": self.drawn}).encode()
        self.connection.request("GET" if form is None else "POST", path, form, headers)
        answer = self.connection.getresponse()
        for cookie in answer.headers.get_all("Set-Cookie", []):
            name, _, value = cookie.split(";")[0].partition("=")
            self.cookies[name] = value
        return answer.status, answer.read()
