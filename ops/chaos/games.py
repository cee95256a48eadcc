"""Plays games through the API, remembers all that the server acknowledged, and audits it afterwards."""

import io
import json
import re
import zipfile
from collections import Counter
from pathlib import Path

from rig import Fieldpost, MailServer

SCENARIO = Path(__file__).parents[2] / "src/main/resources/systems/platoon/scenarios/crossroads.yaml"


class Game:
    def __init__(self, server: Fieldpost, name: str) -> None:
        self.name, self.turn, self.ended = name, 1, False
        self.orders: list[tuple[int, str, str]] = []  # turn, seat, text
        self.reports: dict[tuple[int, str], bytes] = {}
        made = server.ask("POST", "/api/games", SCENARIO.read_text(encoding="utf-8"), "application/yaml")
        self.path = "/api/games/" + json.loads(made)["id"]
        self.seats = {seat["id"]: seat["side"] for seat in self.state(server)["seats"]}
        for seat in self.seats:
            server.ask("PUT", f"{self.path}/seats/{seat}", {"email": self.address(seat)})
        server.ask("POST", f"{self.path}/start")

    def address(self, seat: str) -> str:
        return f"{seat}.{self.name}@example.org"

    def state(self, server: Fieldpost) -> dict:
        return json.loads(server.ask("GET", self.path))

    def play_turn(self, server: Fieldpost) -> None:
        turn = f"{self.path}/turns/{self.turn}"
        for version in ("first thoughts", "second thoughts"):
            for seat in self.seats:
                text = f"# {version} of {seat} in turn {self.turn}"
                server.ask("PUT", f"{turn}/orders/{seat}", text)
                self.orders.append((self.turn, seat, text))
        server.ask("POST", f"{turn}/resolve")
        server.ask("POST", f"{turn}/publish")
        for side in set(self.seats.values()):
            self.reports[self.turn, side] = server.ask("GET", f"{turn}/reports/{side}")
        self.ended = self.state(server)["phase"] == "ended"
        self.turn += 1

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
        for step in ("was resolved", "was published"):
            times = Counter(row["turn"] for row in rows("journal_entry") if step in row["text"])
            faults += [f"turn {turn} {step} {times[turn]} times" for turn in range(self.turn) if times[turn] != 1]
        for (turn, side), report in self.reports.items():
            if server.ask("GET", f"{self.path}/turns/{turn}/reports/{side}") != report:
                faults.append(f"changed the report of turn {turn} for {side}")
        return [f"{self.name}: {fault}" for fault in faults]

    def report_ids(self, mail: MailServer) -> dict[tuple[str, int], list[str]]:
        """The Message-ID of each copy that came, for every report that is owed."""
        ids: dict[tuple[str, int], list[str]] = {
            (self.address(seat), turn): [] for seat in self.seats for turn in range(self.turn)
        }
        for recipient, subject, message_id in list(mail.taken):
            if report := re.search(r"Opening report|Report of turn (\d+)", subject):
                ids.get((recipient, int(report[1] or 0)), []).append(message_id)
        return ids
