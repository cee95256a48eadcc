"""The rows that JMH measures. The benchmarks are in src/test/java/fieldpost/speed."""

import json
import re
import shutil
import subprocess
from collections.abc import Iterator

from workbench import Row, Workbench, build

KB, MB = 1_000, 1_000_000
FIRST_RELEASE = "249b865"


def jmh(bench: Workbench, benchmark: str, *options: str) -> tuple[dict[str, dict], dict[str, int]]:
    """The results by method and parameter, and the facts that the benchmark told."""
    file = bench.built / f"{benchmark}.json"
    quick = ["-wi", "1", "-i", "1"] if bench.quick else []
    profile = ["-prof", f"jfr:dir={bench.built}"] if bench.profile else []
    run = ["org.openjdk.jmh.Main", benchmark, "-f", "1", "-foe", "true", "-rf", "json", "-rff", str(file)]
    output = bench.run("java", *bench.classpath, *run, *options, *quick, *profile)
    results = {
        "-".join([result["benchmark"].split(".")[-1], *result.get("params", {}).values()]): result
        for result in json.loads(file.read_text())
    }
    return results, {name: int(value) for name, value in re.findall(r"^fact (\S+) (\d+)", output, re.M)}


def score(result: dict) -> float:
    return result["primaryMetric"]["score"]


def allocated(result: dict) -> float:
    return result["secondaryMetrics"]["gc.alloc.rate.norm"]["score"] / MB


def sight(bench: Workbench) -> Iterator[Row]:
    results, facts = jmh(bench, "SightBenchmark")
    yield Row(
        "A sight line",
        f"**{score(results['fieldpost']):.0f} ns**; {facts['asymmetric']} of {facts['lines']:,} lines asymmetric",
        "none asymmetric",
        facts["asymmetric"] == 0,
    )


def turn(bench: Workbench) -> Iterator[Row]:
    results, facts = jmh(bench, "TurnBenchmark")
    playing, storing = (score(results[name]) / facts["turns"] for name in ("engine", "store"))
    yield Row(
        "The mean Stonne turn, beside storing it",
        f"{playing:.1f} ms beside {storing:.1f} ms: **{playing / storing:.2f} times as long**",
        "at most twice",
        playing <= 2 * storing,
    )
    yield Row(
        "A stored turn's size",
        f"mean {facts['stored-mean'] / KB:.0f} KB, **largest {facts['stored-largest'] / KB:.0f} KB**; as JSON, before"
        f" PostgreSQL compresses it, {facts['json-mean'] / KB:.0f} and {facts['json-largest'] / KB:.0f} KB",
        "at most 200 KB",
        facts["stored-largest"] <= 200 * KB,
    )


def release(bench: Workbench) -> Iterator[Row]:
    """Each build plays its own Stonne, with its own stock plans and staff."""
    source = bench.built / FIRST_RELEASE
    if not (source / "target/measure/classpath.txt").exists():
        archive = bench.folder / "release.tar"
        subprocess.run(["git", "archive", "-o", archive, FIRST_RELEASE], cwd=bench.built.parent.parent, check=True)
        shutil.unpack_archive(archive, source)
        build(source)
    old = Workbench(source / "target/measure", bench.folder, bench.quick, bench.profile)
    options = ["-p", "copies=1", "-prof", "gc", *([] if bench.quick else ["-wi", "10", "-i", "4"])]
    now, then = (jmh(each, "GrowthBenchmark", *options)[0]["game-1"] for each in (bench, old))
    yield Row(
        "Games of Stonne a second, beside version 1",
        f"{1000 / score(now):.1f} beside {1000 / score(then):.1f}: **{score(then) / score(now):.2f} times**",
        "at least twice",
        score(then) >= 2 * score(now),
    )
    yield Row(
        "Memory allocated in a game, beside version 1",
        f"{allocated(now):.0f} MB beside {allocated(then):.0f} MB: **{allocated(now) / allocated(then):.2f}**",
        "at most a third",
        3 * allocated(now) <= allocated(then),
    )


def growth(bench: Workbench) -> Iterator[Row]:
    results, facts = jmh(bench, "GrowthBenchmark", "-prof", "gc")
    games = results["game-10"], results["game-1"]
    for what, (ten, one), unit in (
        ("a game's time", map(score, games), "{:,.0f} ms"),
        ("memory held in turn 10", (facts["held-10"] / MB, facts["held-1"] / MB), "{:.1f} MB"),
        ("memory allocated in a game", map(allocated, games), "{:,.0f} MB"),
    ):
        figures = f"{unit.format(ten)} beside {unit.format(one)}: **{ten / one:.1f} times**"
        yield Row(f"Ten Stonnes, beside one: {what}", figures, "at most 12 times", ten <= 12 * one)
