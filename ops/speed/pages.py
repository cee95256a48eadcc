"""The rows that are measured through the server's pages and API."""

import itertools
import json
import random
import re
import statistics
import textwrap
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from commands import seconds
from people import Commander
from rig import Fieldpost
from workbench import Row, Workbench

STONNE = (Path(__file__).parents[2] / "src/main/resources/systems/platoon/scenarios/stonne.yaml").read_text("utf-8")
SEAT = "first"
PEOPLE = 50
TURNS_PLAYED = 8
AT_MOST = {"The report page": 3, "The live check": 4}
KEYSTROKES = itertools.count()
STANDBY = "opsheet later attack\nstandby\nunits a b c\nzone 2110-3326\nobjective Stonne\nfailure 2817\nend"

Request = Callable[[Commander], float | None]


def new_game(server: Fieldpost, scenario: str, turns: int, orders: str = "") -> str:
    game = json.loads(server.ask("POST", "/api/games", scenario, "application/yaml"))["id"]
    server.ask("POST", f"/api/games/{game}/start")
    for turn in range(1, turns + 1):
        path = f"/api/games/{game}/turns/{turn}"
        if orders:
            server.ask("PUT", f"{path}/orders/{SEAT}", orders)
        server.ask("POST", f"{path}/resolve")
        server.ask("POST", f"{path}/publish")
    return game


def orders_being_typed() -> dict[str, object]:
    """A battalion's attack, never twice with the same text."""
    number = next(KEYSTROKES)
    text = f"""\
        opsheet push-{number} attack
          units a b c d ig
          zone 2110-3326
          objective {21 + number % 8}{22 + number % 5}
          failure 2817 Bois Carré
          if losses over {20 + number % 50}% then declare-failure
        end
        artillery cover-{number} 2625 he 2"""
    return {"turn": TURNS_PLAYED + 1, "version": 0, "text": textwrap.dedent(text)}


REQUESTS: dict[str, Request] = {
    "bare": lambda person: person.seconds("/sign-in"),
    "The report page": lambda person: person.seconds(person.seat),
    "The live check": lambda person: person.seconds(f"{person.seat}/orders/check", orders_being_typed()),
}


def crowd(people: list[Commander], request: Request, rounds: int) -> list[float | None]:
    """Each asks at a random moment of every second. The time that he is kept from asking counts too."""
    began = time.perf_counter()

    def visit(number: int) -> list[float | None]:
        moments, times = random.Random(number), []
        for second in range(rounds):
            free, due = time.perf_counter(), began + second + moments.random()
            time.sleep(max(0, due - free))
            taken = request(people[number])
            times.append(taken and taken + max(0, free - due))
        return times

    with ThreadPoolExecutor(len(people)) as pool:
        return list(itertools.chain(*pool.map(visit, range(len(people)))))


def warm(people: list[Commander], duration: int) -> None:
    """One request at a time, which leaves a core to Java's compiler."""
    until = time.monotonic() + duration
    for person in itertools.cycle(people):
        for request in REQUESTS.values():
            request(person)
        if time.monotonic() > until and person is people[-1]:
            return


def heap_used(server: Fieldpost) -> tuple[int, int]:
    """The most, in MB, before a collection and after one."""
    heaps = [(int(a), int(b)) for a, b in re.findall(r"(\d+)M->(\d+)M", (server.folder / "gc.log").read_text())]
    return max(before for before, _ in heaps), max(after for _, after in heaps)


def load(bench: Workbench) -> Iterator[Row]:
    server = bench.server()
    stored = 100 if bench.quick else 1_000
    stock = [str(server.folder / "data"), new_game(server, STONNE, TURNS_PLAYED), str(stored - 1), SEAT]
    games = re.findall(r"^[0-9a-f-]{36}$", bench.run("java", *bench.classpath, "fieldpost.speed.BenchmarkGames", *stock), re.M)
    with ThreadPoolExecutor(10) as pool:
        people = list(pool.map(lambda n: Commander(server, f"player{n + 1}@example.org", games[n], SEAT), range(PEOPLE)))
    assert f"Report of turn {TURNS_PLAYED}" in people[0].read(people[0].seat), "the report page shows no report"
    assert "<svg" in people[0].read(f"{people[0].seat}/orders/check", orders_being_typed()), "the check shows no map"
    warm(people, 15 if bench.quick else 50)

    # One kind at a time, or the light pages would wait behind the heavy ones and flatter them. The kinds take turns, so
    # that a slow spell of the machine falls on all.
    times: dict[str, list[float | None]] = {name: [] for name in REQUESTS}
    for _ in range(1 if bench.quick else 5):
        for name, request in REQUESTS.items():
            times[name] += crowd(people, request, 4)
    errors = sum(each.count(None) for each in times.values())
    cuts = {name: statistics.quantiles([1000 * t for t in each if t], n=20) for name, each in times.items()}
    bare = cuts.pop("bare")
    for name, cut in cuts.items():
        yield Row(
            f"{name}, beside the barest signed-in page",
            f"95th percentile {cut[-1]:.1f} ms beside {bare[-1]:.1f} ms: **{cut[-1] / bare[-1]:.1f} times**;"
            f" median {cut[9]:.1f} ms beside {bare[9]:.1f} ms: {cut[9] / bare[9]:.1f} times",
            f"at most {AT_MOST[name]} times",
            cut[-1] <= AT_MOST[name] * bare[-1],
        )
    peak, kept = heap_used(server)
    yield Row(
        f"That load: {stored:,} games, {PEOPLE} people",
        f"**{errors} errors** in {sum(map(len, times.values())):,} requests; heap at most **{peak} MB**, and {kept} MB"
        " after a collection",
        "no errors; heap under 512 MB",
        errors == 0 and peak < 512,
    )


def history(bench: Workbench) -> Iterator[Row]:
    """Stonne's forces stand where they are set up, out of each other's sight, and one commander sends orders each turn."""
    server = bench.server()
    still = re.sub(r"        variants:\n(          - .*\n)+", "", STONNE[: STONNE.index("orders: |")])
    german, french = still.replace("turns: 21", "turns: 50").split("  - id: french")
    french = re.sub(r"(?<=hex: \d\d)[12]\d", lambda row: str(int(row[0]) + 20), french)
    still = re.sub(r"arrives: \d+", "arrives: 50", f"{german}  - id: french{french}")
    games = {turns: new_game(server, still, turns, STANDBY) for turns in (2, 40)}
    people, positions = {}, []
    for turns, game in games.items():
        report = json.loads(server.ask("GET", f"/api/games/{game}/turns/{turns}/reports/german"))
        positions.append({(unit["id"], unit["hex"], unit["steps"]) for unit in report["units"]})
        server.ask("PUT", f"/api/games/{game}/seats/{SEAT}", {"email": f"after{turns}@example.org"})
        people[turns] = Commander(server, f"after{turns}@example.org", game, SEAT)
    assert positions[0] == positions[1], f"the positions differ: {positions[0] ^ positions[1]}"

    def opening(turns: int) -> float:
        person = people[turns]
        return seconds(lambda: (person.read(person.seat), person.read(f"{person.seat}/orders")))

    def resolving(turns: int) -> float:
        path = f"/api/games/{games[turns]}/turns/{turns + 1}"
        taken = seconds(lambda: server.ask("POST", f"{path}/resolve"))
        server.ask("POST", f"{path}/reopen")
        return taken

    for name, work in (("Opening", opening), ("Resolving", resolving)):
        pairs = [(work(40), work(2)) for _ in range(10 if bench.quick else 60)]
        long, short = (1000 * statistics.median(times) for times in zip(*pairs[len(pairs) // 3 :]))
        yield Row(
            f"{name} a position after 40 turns, beside 2",
            f"{long:.1f} ms beside {short:.1f} ms: **{long / short:.2f} times**",
            "at most 1.5 times",
            long <= 1.5 * short,
        )


def rehearsal(bench: Workbench) -> Iterator[Row]:
    """From the press of the button until a page shows results, asking as often as the page's script does."""
    server = bench.server()
    game = new_game(server, STONNE, TURNS_PLAYED)
    server.ask("PUT", f"/api/games/{game}/seats/{SEAT}", {"email": "rehearser@example.org"})
    person = Commander(server, "rehearser@example.org", game, SEAT)
    page = f"{person.seat}/rehearsal"

    def wait_for(enough: Callable[[dict], bool]) -> None:
        while not enough(json.loads(person.read(f"{page}/progress"))):
            time.sleep(0.2)

    def rehearse(revision: int) -> tuple[float, float]:
        began = time.perf_counter()
        status, _ = person.ask(f"{person.seat}/orders/rehearse", orders_being_typed() | {"revision": revision})
        assert status == 302, f"the rehearsal was answered with {status}"
        person.read(page)
        wait_for(lambda job: job["done"] or not job["unfinished"])
        assert "data-cloud" in person.read(page), "the rehearsal shows no result"
        first = time.perf_counter() - began
        wait_for(lambda job: not job["unfinished"])
        return first, time.perf_counter() - began

    times = [rehearse(revision) for revision in range(2 if bench.quick else 4)]
    first, whole = map(statistics.median, zip(*times[1:]))
    yield Row(
        "A rehearsal at Stonne",
        f"**first results in {first:.1f} s**, all 100 runs in {whole:.1f} s; a server's first, {times[0][0]:.1f} s",
        "about a second",
        first <= 1.2,
    )
