"""The rows that time whole commands, from the start of Java to the end."""

import os
import shutil
import statistics
import time
from collections.abc import Callable, Iterator

from workbench import Row, Workbench


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def balance(bench: Workbench) -> Iterator[Row]:
    """Each run is held to its cores, or Java's compiler and collector would use a second one for nothing."""
    assert shutil.which("taskset") and len(os.sched_getaffinity(0)) >= 2, "it needs taskset and two cores"
    games = 10 if bench.quick else 200

    def play(threads: int) -> float:
        cores = ",".join(map(str, sorted(os.sched_getaffinity(0))[:threads]))
        command = ["balance", "stonne", "--games", str(games), "--threads", str(threads)]
        return seconds(lambda: bench.run("taskset", "-c", cores, "java", *bench.jar, *command))

    bench.stop_server()
    one, two = play(1), play(2)
    yield Row(
        f"`balance`, {games} games of Stonne on two cores, beside one",
        f"{two:.1f} s beside {one:.1f} s: **{one / two:.2f} times as fast**",
        "at least 1.8 times",
        one >= 1.8 * two,
    )


def check(bench: Workbench) -> Iterator[Row]:
    """The server's first start, which makes its database, is not counted."""
    bench.server()
    starts = []
    for _ in range(1 if bench.quick else 2):
        bench.stop_server()
        starts.append(seconds(bench.server))
    bench.stop_server()
    checking = statistics.median(seconds(lambda: bench.run("java", *bench.jar, "check", "crossroads")) for _ in range(5))
    starting = min(starts)
    yield Row(
        "`check crossroads`, beside starting the server",
        f"{checking:.2f} s beside {starting:.1f} s: **{checking / starting:.2f} of the time**",
        "at most 0.2",
        checking <= starting / 5,
    )
