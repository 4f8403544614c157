"""Times grade, in its sandbox, on the tests' own assignments. Run it through scripts/bench.

Usage: grading.py PATH-TO-TICTACTOE
"""

import importlib
import subprocess
import sys
import tempfile
import time
from pathlib import Path

assignments = importlib.import_module("assignments")
pages = importlib.import_module("pages")
windows = importlib.import_module("windows")

# The files of one submission of each kind, and how many of the class have that kind.
KINDS: dict[str, tuple[dict[str, str], int]] = {
    "C": ({"game.c": assignments.in_c()}, 3),
    "C, with a menu": ({"game.c": assignments.in_c(assignments.WITH_MENU)}, 2),
    "Python": ({"game.py": assignments.IN_PYTHON}, 6),
    "Java": ({"App.java": assignments.APP_IN_JAVA, "Board.java": assignments.BOARD_IN_JAVA}, 5),
    "a page": ({"index.html": pages.page()}, 4),
    "React": (windows.in_react(True), 3),
    "tkinter": ({"game.py": windows.in_tkinter()}, 4),
    "pygame": ({"game.py": windows.in_pygame()}, 3),
    "Swing": ({"Game.java": windows.in_swing()}, 3),
    "a notebook": ({"game.ipynb": windows.in_notebook()}, 2),
    "Ruby": ({"game.rb": windows.IN_RUBY}, 1),
    "C#": ({"Game.cs": windows.IN_CSHARP}, 1),
    "CS50": ({"tictactoe.py": assignments.cs50()}, 2),
    "an endless loop": ({"game.c": 'int main(void) { puts("X or O?"); getchar(); for (;;); }'}, 1),
}


def report(name: str, *arguments: object) -> None:
    start = time.perf_counter()
    run = subprocess.run([sys.argv[1], "grade", *map(str, arguments)], stdout=subprocess.PIPE)
    if run.returncode > 1:
        sys.exit(f"{name} was not graded.")
    print(f"{'grade ' + name:44}{time.perf_counter() - start:9.1f} s", flush=True)


with tempfile.TemporaryDirectory() as folder:
    for kind, (files, count) in KINDS.items():
        for number in range(count):
            submission = Path(folder, f"{number} {kind}")
            for file, text in files.items():
                (submission / file).parent.mkdir(parents=True, exist_ok=True)
                (submission / file).write_text(text)
        report(kind, submission)
    report(f"a class of {sum(count for _, count in KINDS.values())}", "--class", folder)
