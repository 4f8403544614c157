"""With a full shelf of long games: the time to store a move, and to the first prompt.

Usage: shelf.py PATH-TO-TICTACTOE..., or --print for that shelf
"""

import os
import pty
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CELLS = [f"{row}{column}" for row in "ABCDEFGHIJKLMNO" for column in range(1, 16)]


def long_game(chance: random.Random) -> list[str]:
    """Two hundred moves of gomoku, in a pattern that has no five in a row."""
    sides: list[list[str]] = [[], []]
    for index, cell in enumerate(CELLS):
        sides[(index // 15 + index % 15 // 2) % 2].append(cell)
    return [cell for pair in zip(*(chance.sample(side, 100) for side in sides)) for cell in pair]


def full_shelf() -> str:
    games = (" ".join(long_game(random.Random(number))) for number in range(500))
    entry = "=== 1 {}\ntictactoe 1\ngame: gomoku\nmoves: {}\nplayers: 2\n"
    return "tictactoe shelf 1\n" + "".join(entry.format(*each) for each in enumerate(games))


def wait_for_prompt(terminal: int) -> None:
    said = b""
    while not said.endswith(b"your move: "):
        said += os.read(terminal, 65536)


def play(program: str, state: str, moves: list[str]) -> list[float]:
    """Seconds to the first prompt, and then from each move to the next."""
    ours, theirs = pty.openpty()
    command = [program, "--plain", "--game", "gomoku", "--players", "2", "--mark", "X"]
    environment = {**os.environ, "XDG_STATE_HOME": state}
    times = [time.perf_counter()]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, env=environment):
        for line in [*moves, "quit"]:
            wait_for_prompt(ours)
            times.append(time.perf_counter())
            os.write(ours, f"{line}\n".encode())
    os.close(ours)
    os.close(theirs)
    return [later - earlier for earlier, later in zip(times, times[1:])]


if sys.argv[1:] == ["--print"]:
    print(full_shelf())
    sys.exit()
for path in sys.argv[1:]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "tictactoe").mkdir()
        Path(folder, "tictactoe/shelf").write_text(full_shelf())
        move = statistics.median(play(path, folder, long_game(random.Random(99)))[1:])
        start = statistics.median(play(path, folder, [])[0] for _ in range(15))
    print(f"{path}: a move {1000 * move:.1f} ms, to the first prompt {1000 * start:.1f} ms")
