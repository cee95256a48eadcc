"""The rows of a game at the stated limits: 200 by 200 hexes, 5,000 units and four seats."""

import json
import os
import re
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from commands import seconds
from pages import SEAT, STONNE, TURNS_PLAYED, heap_used, new_game
from people import Commander
from rig import REFEREE, Fieldpost
from workbench import Row, Workbench

HEAP = 640
SIZE, UNITS_A_SIDE, STRIP = 200, 2_500, 10
SEATS = ("blue", "first", "red", "second")
TYPES = ("rifle-platoon", "rifle-platoon", "rifle-platoon", "mg-section")


def tiled(key: str) -> str:
    rows = re.findall(rf"  {key}: \|\n((?:    .*\n)+)", STONNE)[0].splitlines()
    return f"  {key}: |\n" + "".join("   " + f" {row.strip()}" * 4 + "\n" for row in rows if "#" not in row[:5]) * 4


def side(name: str, formation: str, front: int, rearward: int) -> str:
    """Its companies stand in columns, along the whole width of the map."""
    units = ""
    for n in range(UNITS_A_SIDE):
        column, depth = n % SIZE + 1, n // SIZE
        company, place = f"{name[0]}{column}-{depth // 4}", f"{column:03}{front + rearward * depth:03}"
        units += f"          - {{id: {name[0]}{n}, company: {company}, type: {TYPES[depth % 4]}, hex: {place}}}\n"
    return f"  - id: {name}\n    formations:\n      - id: {formation}\n        units:\n{units}"


def attacks(letter: str, front: int, ahead: int) -> str:
    """The two front companies of every column attack, with an opsheet for each strip."""
    return "".join(
        f"opsheet push-{left} attack\n"
        f"units {' '.join(f'{letter}{column}-{line}' for column in range(left, left + STRIP) for line in (0, 1))}\n"
        f"zone {left:03}080-{left + STRIP - 1:03}120\nobjective {left + 5:03}{front + 8 * ahead:03}\n"
        f"failure {left + 5:03}{front - 10 * ahead:03}\nend\n"
        for left in range(1, SIZE, STRIP)
    )


class LargeGame:
    """On sixteen copies of Stonne's ground, with a player in every seat. The fronts are four hexes apart."""

    def __init__(self, server: Fieldpost, name: str) -> None:
        scenario = f"format: 1\ntitle: {name}\nturns: 20\nrules: {{preset: full}}\nmap:\n{tiled('terrain')}{tiled('height')}"
        scenario += f"sides:\n{side('blue', 'first', 98, -1)}{side('red', 'second', 102, 1)}"
        self.server, self.addresses = server, {seat: f"{seat}.{name}@example.org" for seat in SEATS}
        self.id = json.loads(server.ask("POST", "/api/games", scenario, "application/yaml"))["id"]
        self.path = f"/api/games/{self.id}"
        self.orders = {"first": attacks("b", 98, 1), "second": attacks("r", 102, -1)}
        for seat, address in self.addresses.items():
            server.ask("PUT", f"{self.path}/seats/{seat}", {"email": address})
        server.ask("POST", f"{self.path}/brief")
        for seat, text in self.orders.items():
            server.ask("PUT", f"{self.path}/turns/0/orders/{seat}", text)
        server.ask("POST", f"{self.path}/start")
        self.letters("Opening report")

    def step(self, turn: int, step: str) -> None:
        self.server.ask("POST", f"{self.path}/turns/{turn}/{step}")

    def letters(self, subject: str) -> list[int]:
        """Their sizes, once all have come."""
        return [self.server.mail.await_letter(address, subject).size for address in self.addresses.values()]


class Cost(NamedTuple):
    """In seconds: the CPU time of the whole Java process and of its compilers alone, and what the referee waits."""

    whole: float
    compiling: float
    wait: float


def cpu_seconds(process_or_thread: Path) -> float:
    user, system = (process_or_thread / "stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def compilers_seconds(process: Path) -> Counter[Path]:
    used: Counter[Path] = Counter()
    for thread in process.glob("task/*"):
        with suppress(OSError):  # It may have just ended.
            if "CompilerThre" in (thread / "comm").read_text():
                used[thread] = cpu_seconds(thread)
    return used


def cost_of(game: LargeGame, turn: int, step: str) -> Cost:
    process = Path(f"/proc/{game.server.process.pid}")
    whole, compiling = cpu_seconds(process), compilers_seconds(process)
    wait = seconds(lambda: game.step(turn, step))
    if step == "publish":
        game.letters(f"Report of turn {turn}")
    return Cost(cpu_seconds(process) - whole, (compilers_seconds(process) - compiling).total(), wait)


def figures(costs: Sequence[Cost]) -> str:
    whole, compiling, waits = (", ".join(f"{each:.1f}" for each in column) for column in zip(*costs))
    return f"**{whole} CPU s**, of which Java's compilers take {compiling}; the referee waits {waits} s"


def limits(bench: Workbench) -> Iterator[Row]:
    server = bench.server(HEAP)
    game = LargeGame(server, "limits")
    turns = (1, 2, 3)
    resolving, publishing = zip(*((cost_of(game, turn, "resolve"), cost_of(game, turn, "publish")) for turn in turns))
    largest = max(max(game.letters(f"Report of turn {turn}")) for turn in turns) / 1e6
    yield Row(
        "At the limits: resolving and storing a new server's first three turns",
        figures(resolving),
        "at most 9 s each",
        max(resolving).whole <= 9,
    )
    yield Row(
        "At the limits: publishing them, and mailing four seats",
        f"{figures(publishing)}; the largest mail is **{largest:.2f} MB**",
        "at most 10 s each, and 1 MB",
        max(publishing).whole <= 10 and largest <= 1,
    )

    person = Commander(server, game.addresses["first"], game.id, "first")
    typed = {"turn": turns[-1] + 1, "version": 0, "text": "unit b1 hold"}
    person.seconds(f"{person.seat}/orders/check", typed | {"text": ""})
    asked = {"report": ("", None), "orders": ("/orders", None), "live check": ("/orders/check", typed)}
    sizes = {name: len(person.read(person.seat + path, fields)) / 1e6 for name, (path, fields) in asked.items()}
    times = {name: person.seconds(person.seat + path, fields) for name, (path, fields) in asked.items()}
    assert all(times.values()), f"a page failed: {times}"
    yield Row(
        "At the limits: a seat's pages",
        "; ".join(f"{name} **{times[name]:.1f} s**, {sizes[name]:.1f} MB unpacked" for name in asked)
        + f"; {heap_used(server)[1]} MB in use after a collection, in a heap of {HEAP} MB",
        "at most 2 s each",
        max(times.values()) <= 2,
    )


def paused_seconds(server: Fieldpost) -> float:
    """For how long Java's collector has stopped all threads so far."""
    return sum(map(float, re.findall(r"Pause .* ([\d.]+)ms", (server.folder / "gc.log").read_text()))) / 1000


def neighbours(bench: Workbench) -> Iterator[Row]:
    """One player reads his report of Stonne ten times a second, on a quiet server and then during three busy spells."""
    server = bench.server(HEAP)
    game = new_game(server, STONNE, TURNS_PLAYED)
    server.ask("PUT", f"/api/games/{game}/seats/{SEAT}", {"email": "neighbour@example.org"})
    large = LargeGame(server, "neighbours")
    thinking = [new_game(server, STONNE, TURNS_PLAYED) for _ in range(3)]
    person = Commander(server, "neighbour@example.org", game, SEAT)
    for _ in range(300 if bench.quick else 2_000):
        person.seconds(person.seat)

    def read_while(goes_on: Callable[[], bool]) -> list[float]:
        times = []
        while goes_on():
            times.append(person.seconds(person.seat))
            time.sleep(0.1)
        assert all(times), "a page failed"
        return [1000 * each for each in times]

    def keep_busy(turn: int, computers: str) -> None:
        for seat in json.loads(server.ask("GET", f"/api/games/{computers}"))["seats"]:
            server.ask("PUT", f"/api/games/{computers}/seats/{seat['id']}", {"computer": True})
        large.step(turn, "publish")
        large.letters(f"Report of turn {turn}")

    until = time.monotonic() + 15
    quiet = statistics.quantiles(read_while(lambda: time.monotonic() < until), n=20)
    referee = Commander(server, REFEREE, game, SEAT)
    balance = f"/games/{game}/desk/balance"
    assert referee.ask(balance, {"games": 1_000})[0] == 302, "the balance did not begin"
    times, lasted, paused = [], 0.0, 0.0
    with ThreadPoolExecutor(1) as pool:
        for turn, computers in enumerate(thinking, start=1):
            large.step(turn, "resolve")
            began, before = time.monotonic(), paused_seconds(server)
            work = pool.submit(keep_busy, turn, computers)
            times += read_while(lambda: not work.done())
            work.result()
            lasted += time.monotonic() - began
            paused += paused_seconds(server) - before
    referee.connection.close()  # The server may have dropped it as idle.
    referee.ask(f"{balance}/cancel", {})
    busy = statistics.quantiles(times, n=20)
    yield Row(
        "A report page while a large game publishes, a balance runs and the computer thinks, beside a quiet server",
        f"median {busy[9]:.1f} ms beside {quiet[9]:.1f} ms: **{busy[9] / quiet[9]:.1f} times**",
        "at most twice",
        busy[9] <= 2 * quiet[9],
    )
    yield Row(
        "The same, at the 95th percentile",
        f"{busy[-1]:.1f} ms beside {quiet[-1]:.1f} ms: **{busy[-1] / quiet[-1]:.1f} times**;"
        f" Java's collector stops all threads for {paused / lasted:.1%} of that time",
        "at most twice",
        busy[-1] <= 2 * quiet[-1],
    )
