"""Times the whole program from a cold start, and takes its peak memory.

Usage: program.py PATH-TO-TICTACTOE [proofs]
"""

import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

PROGRAM = sys.argv[1]
EXAMPLES = Path(__file__).parent.parent / "examples"
RUNS = 9


def seconds(arguments: list[str], text: str) -> float:
    start = time.perf_counter()
    subprocess.run(
        [PROGRAM, *arguments], input=text.encode(), stdout=subprocess.DEVNULL, check=True
    )
    return time.perf_counter() - start


def megabytes(arguments: list[str], text: str) -> float:
    """GNU time is a small parent. A child of Python's would be charged with Python's own peak."""
    timer = shutil.which("gtime") or "time"
    run = subprocess.run(
        [timer, "-f", "%M", PROGRAM, *arguments],
        input=text,
        text=True,
        capture_output=True,
        check=True,
    )
    return int(run.stderr.split()[-1]) * 1024 / 1e6


def report(name: str, arguments: list[str], text: str = "") -> None:
    median = statistics.median(seconds(arguments, text) for _ in range(RUNS))
    print(f"{name:44}{1000 * median:9.1f} ms{megabytes(arguments, text):8.1f} MB", flush=True)


def classic_positions() -> set[str]:
    lines = ["012", "345", "678", "036", "147", "258", "048", "246"]
    found = {"." * 9}
    latest = set(found)
    for mark in "XOXOXOXOX":
        running = [
            board
            for board in latest
            if not any({board[int(c)] for c in line} in ({"X"}, {"O"}) for line in lines)
        ]
        latest = {
            board[:cell] + mark + board[cell:][1:]
            for board in running
            for cell in range(9)
            if board[cell] == "."
        }
        found |= latest
    return found


def report_long_proofs() -> None:
    timer = shutil.which("gtime") or "time"
    games = ("qubic", "four-in-a-row", "8,4,4", "8,7,5", "9,4,4", "8,8,5")
    for game, threads in [(game, 1) for game in games] + [("8,8,5", 2)]:
        print(f"solve {game} --threads {threads}", flush=True)
        command = [PROGRAM, "solve", "--json", "--game", game, "--threads", str(threads)]
        subprocess.run([timer, "-f", "%U s of CPU, %M kB", *command], check=True)


if sys.argv[2:] == ["proofs"]:
    report_long_proofs()
    sys.exit()

print(f"\nThe whole program, median of {RUNS} runs")
for game in ("classic", "vanishing"):
    report(
        f"to the first prompt: {game}, master",
        ["--game", game, "--level", "master", "--first", "you", "--mark", "X"],
    )
positions = classic_positions()
report(f"analyze - on {len(positions)} positions", ["analyze", "-"], "\n".join(positions))
report("check a Python minimax bot", ["check", f"{sys.executable} {EXAMPLES / 'perfect_bot.py'}"])
for game in ("4,4,4", "5,5,4", "6,5,4", "6,6,4", "7,7,5"):
    report(f"solve {game}", ["solve", "--game", game])
for game in ("4,4,3,misere", "4,4,4,wild,misere", "3,4,4,wild", "4,6,4,gravity"):
    report(f"solve {game}", ["solve", "--game", game])
for game in ("numerical", "stacking"):
    report(f"analyze {game}", ["analyze", "--game", game])
report(
    "solve 8,8,5 for 1 s with --memory 2",
    ["solve", "--game", "8,8,5", "--time", "1", "--memory", "2"],
)
report(
    "the same for gomoku, 16 MB and 64 threads",
    ["solve", "--game", "gomoku", "--time", "1", "--memory", "16", "--threads", "64"],
)
for games in ("1000", "1000000"):
    report(f"match random random, {games} games", ["match", "random", "random", "--games", games])
