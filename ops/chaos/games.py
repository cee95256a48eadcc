"""Plays games by the API, by mail and by the computer, remembers all that was acknowledged, and audits it."""

import io
import json
import zipfile
from collections import Counter
from pathlib import Path

from inbox import Inbox
from rig import Fieldpost, MailServer, within

SCENARIO = Path(__file__).parents[2] / "src/main/resources/systems/platoon/scenarios/crossroads.yaml"
BY_MAIL, BY_COMPUTER = "first", "garrison"


def report_of(turn: int) -> str:
    return rf"Report of turn {turn}\b" if turn else "Opening report"


class Game:
    def __init__(self, server: Fieldpost, inbox: Inbox, name: str) -> None:
        self.inbox = inbox
        self.mailed: dict[str, tuple[int, str]] = {}  # turn and text, by Message-ID
        self.name, self.turn, self.ended = name, 1, False
        self.orders: list[tuple[int, str, str]] = []  # turn, seat, text
        self.reports: dict[tuple[int, str], bytes] = {}
        made = server.ask("POST", "/api/games", SCENARIO.read_text(encoding="utf-8"), "application/yaml")
        self.path = "/api/games/" + json.loads(made)["id"]
        self.seats = {seat["id"]: seat["side"] for seat in self.state(server)["seats"] if seat["id"] != BY_COMPUTER}
        server.ask("PUT", f"{self.path}/seats/{BY_COMPUTER}", {"computer": True})
        for seat in self.seats:
            server.ask("PUT", f"{self.path}/seats/{seat}", {"email": self.address(seat)})
        server.ask("POST", f"{self.path}/start")

    def address(self, seat: str) -> str:
        return f"{seat}.{self.name}@example.org"

    def state(self, server: Fieldpost) -> dict:
        return json.loads(server.ask("GET", self.path))

    def play_turn(self, server: Fieldpost) -> None:
        turn = f"{self.path}/turns/{self.turn}"
        by_api = self.seats.keys() - ({BY_MAIL} if self.order_by_mail(server) else set())
        for version in ("first thoughts", "second thoughts"):
            for seat in by_api:
                text = f"# {version} of {seat} in turn {self.turn}"
                server.ask("PUT", f"{turn}/orders/{seat}", text)
                self.orders.append((self.turn, seat, text))
        server.ask("POST", f"{turn}/resolve")
        server.ask("POST", f"{turn}/publish")
        for side in set(self.seats.values()):
            self.reports[self.turn, side] = server.ask("GET", f"{turn}/reports/{side}")
        self.ended = self.state(server)["phase"] == "ended"
        self.turn += 1

    def order_by_mail(self, server: Fieldpost) -> bool:
        """False if the last report has not come, so that there is nothing to reply to. Every other reply arrives twice."""
        report = self.address(BY_MAIL), report_of(self.turn - 1)
        if not within(60, lambda: server.mail.letters(*report)):
            return False
        name = f"mailed-in-{self.turn}"
        letter = server.mail.letters(*report)[-1]
        self.mailed[self.inbox.reply(letter, f"artillery {name} 1205 he 1", 1 + self.turn % 2)] = self.turn, name
        orders = f"{self.path}/turns/{self.turn}/orders/{BY_MAIL}"
        assert within(300, lambda: name.encode() in server.attempt("GET", orders)[1]), f"{self.name}: {name} was not taken"
        return True

    def audit(self, server: Fieldpost) -> list[str]:
        """What the server has lost, changed or done twice."""
        archive = zipfile.ZipFile(io.BytesIO(server.ask("GET", f"{self.path}/export")))

        def rows(table: str) -> list[dict]:
            return [json.loads(line) for line in archive.read(f"{table}.jsonl").splitlines()]

        stored = {(row["turn"], row["seat"], row["text"].strip()) for row in rows("orders") if row["version"]}
        faults = [f"lost the orders {orders}" for orders in self.orders if orders not in stored]
        inputs = {row["turn"]: json.dumps(row["inputs"]) for row in rows("snapshot")}
        last = {(turn, seat): text for turn, seat, text in self.orders}
        faults += [f"resolved without {text}" for (turn, _), text in last.items() if text not in inputs.get(turn, "")]
        for turn, name in self.mailed.values():
            times = sum(row["turn"] == turn and name in row["text"] for row in rows("orders"))
            if times != 1 or name not in inputs.get(turn, ""):
                faults.append(f"stored {name} {times} times, or resolved without it")
        for row in rows("snapshot"):
            played = [each["text"] for each in row["inputs"]["value"]["orders"] if each["seat"]["id"] == BY_COMPUTER]
            written = [each["text"] for each in rows("computer_orders") if each["turn"] == row["turn"]]
            if played != written or not all(written):
                faults.append(f"in turn {row['turn']} the computer wrote {written}, and {played} was played")
        for step in ("was resolved", "was published"):
            times = Counter(row["turn"] for row in rows("journal_entry") if step in row["text"])
            faults += [f"turn {turn} {step} {times[turn]} times" for turn in range(self.turn) if times[turn] != 1]
        for (turn, side), report in self.reports.items():
            if server.ask("GET", f"{self.path}/turns/{turn}/reports/{side}") != report:
                faults.append(f"changed the report of turn {turn} for {side}")
        return [f"{self.name}: {fault}" for fault in faults]

    def letter_ids(self, mail: MailServer) -> dict[tuple[str, str], list[str]]:
        """The Message-ID of each copy that came, for every report and every answer that is owed."""
        reports = [(self.address(seat), report_of(turn)) for seat in self.seats for turn in range(self.turn)]
        ids = {report: [letter.message_id for letter in mail.letters(*report)] for report in reports}
        writer = self.address(BY_MAIL)
        for reply in self.mailed:
            ids[writer, reply] = [letter.message_id for letter in mail.letters(writer, "") if letter.in_reply_to == reply]
        return ids
