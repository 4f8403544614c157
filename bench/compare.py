"""Measures this checkout beside another, such as the last release's, in one run.

Usage: compare.py OTHER-CHECKOUT
"""

import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

HERE, OTHER = Path(__file__).resolve().parent.parent, Path(sys.argv[1]).resolve()
# Nodes, and no clock, end each of these searches.
SEARCHES = {
    "solve 8,7,5": "solve --game 8,7,5",
    "hard at gomoku": "match hard hard --game gomoku --games 10 --seed 1 --time 1000",
    "hard at ultimate": "match hard hard --game ultimate --games 50 --seed 1 --time 1000",
    "a million random games": "match random random --games 1000000 --seed 1",
}


def cpu_seconds(*command: str | Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def first_play(checkout: Path, copy: Path) -> float:
    """In a fresh clone, as a newcomer has."""
    shutil.rmtree(copy, ignore_errors=True)
    subprocess.run(["git", "clone", "--quiet", checkout, copy], check=True)
    return cpu_seconds(copy / "play", "--version")


def report(name: str, here: float, other: float) -> None:
    print(f"{name:28}{here:9.2f} s{other:9.2f} s{here / other:8.0%}", flush=True)


with tempfile.TemporaryDirectory() as folder:
    copies = [Path(folder, "here"), Path(folder, "other")]
    print(f"{'Processor time':28}{'here':>11}{'other':>11}")
    builds = [list(map(first_play, (HERE, OTHER), copies)) for _ in range(3)]
    report("the first ./play", *(min(build[side] for build in builds) for side in (0, 1)))
    for copy in copies:
        cpu_seconds(copy / "play", "match", "easy", "easy")  # That builds the classroom.
    for name, line in SEARCHES.items():
        runs = [[cpu_seconds(copy / "play", *line.split()) for copy in copies] for _ in range(5)]
        report(name, *(statistics.median(run[side] for run in runs) for side in (0, 1)))

for checkout in (HERE, OTHER):
    subprocess.run([checkout / "scripts/web"], check=True, capture_output=True)
subprocess.run(["node", HERE / "web/bench.js", OTHER / "build/web"], check=True)
