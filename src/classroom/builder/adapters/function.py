"""Calls a learner's function for each question: function.py FILE FUNCTION.

A question comes on descriptor 4: the board, the mark and the legal cells, as in "XO./XO./OX. X
2,5,8". The answer goes to descriptor 3: "cell 5", or "error" and a message with tabs for its line
ends. So what the function prints disturbs nothing.
"""

from __future__ import annotations

import ast
import builtins
import contextlib
import inspect
import operator
import os
import sys
import traceback
import types
from typing import Any, Callable

WINDOWS = ("pygame", "tkinter", "turtle", "PyQt5", "PyQt6", "PySide6", "kivy", "customtkinter")
MARK_WORDS = ("mark", "player", "side", "symbol", "turn", "letter")
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Assign, ast.AnnAssign)


class Refusal(Exception):
    """A message that needs no traceback."""


class WantsInput(BaseException):
    """It is no Exception, so that it gets past a loop that asks again."""


def no_input(_prompt: object = "") -> str:
    raise WantsInput("it asks for input, but nobody is there to type")


def own_frames(error: BaseException) -> list[traceback.FrameSummary]:
    frames = traceback.extract_tb(error.__traceback__)
    return [frame for frame in frames if frame.filename.startswith(os.getcwd() + os.sep)]


def load(path: str) -> types.ModuleType:
    """Runs the file. Once it starts a game of its own, only its definitions are taken."""
    module = types.ModuleType(os.path.splitext(os.path.basename(path))[0])
    module.__file__ = path
    sys.modules.setdefault(module.__name__, module)
    with open(path, "rb") as file:
        tree = ast.parse(file.read(), path)
    try:
        exec(compile(tree, path, "exec", dont_inherit=True), vars(module))
    except (WantsInput, EOFError, SystemExit, ImportError) as error:
        if isinstance(error, ImportError) and (error.name or "").split(".")[0] not in WINDOWS:
            raise
        reached = own_frames(error)[0].lineno or 0
        for statement in tree.body:
            if statement.lineno > reached and isinstance(statement, DEFINITIONS):
                with contextlib.suppress(BaseException):
                    exec(compile(ast.Module([statement], []), path, "exec"), vars(module))
    return module


def extra_arguments(function: Callable[..., Any], mark: str, legal: object) -> dict[str, object]:
    """What it wants beside the board. A parameter such as depth=0 is none of ours."""
    extras: dict[str, object] = {}
    parameters = list(inspect.signature(function).parameters.values())
    for place, parameter in enumerate(parameters[1:], start=2):
        name, default = parameter.name, parameter.default
        is_plain = parameter.kind is parameter.POSITIONAL_OR_KEYWORD
        is_required = is_plain and default is parameter.empty
        names_mark = default is None and any(word in name for word in MARK_WORDS)
        if name in ("legal", "legal_moves") or (place == 3 and is_required):
            extras[name] = legal
        elif place == 2 and (is_required or default in ("X", "O") or names_mark):
            extras[name] = mark
    return extras


def cell_of(answer: Any, rows: int, columns: int) -> int:
    with contextlib.suppress(TypeError, ValueError):
        if isinstance(answer, (tuple, list)) or getattr(answer, "ndim", 0) == 1:
            row, column = map(operator.index, answer)
            if 0 <= row < rows and 0 <= column < columns:
                return row * columns + column
        elif not isinstance(answer, bool) and 0 <= operator.index(answer) < rows * columns:
            return operator.index(answer)
    raise Refusal(
        f"It returned {answer!r:.80}, which is no row and column, and no index, counted from 0."
    )


def ask(module: types.ModuleType, name: str, question: str) -> int:
    function = getattr(module, name, None)
    if not callable(function):
        names = [key for key, value in vars(module).items() if inspect.isfunction(value)]
        raise Refusal(f"The file has no function {name}. It has: {', '.join(names) or 'none'}.")
    text, mark, legal = question.split()
    cells = {"X": "X", "O": "O", ".": None}
    has_skeleton = hasattr(module, "initial_state") or hasattr(module, "actions")
    if has_skeleton:  # It is CS50's, where a learner may change these three.
        for sign, constant in (("X", "X"), ("O", "O"), (".", "EMPTY")):
            cells[sign] = getattr(module, constant, cells[sign])
    board = [[cells[sign] for sign in row] for row in text.split("/")]
    rows, columns = len(board), len(board[0])
    moves = [divmod(int(cell), columns) for cell in legal.split(",")]
    # CS50 calls minimax with the board alone, whatever else it takes.
    extras = {} if has_skeleton and name == "minimax" else extra_arguments(function, mark, moves)
    return cell_of(function(board, **extras), rows, columns)


def explain(error: BaseException) -> str:
    if isinstance(error, Refusal):
        return str(error)
    places = [(frame.filename, frame.lineno, frame.line) for frame in own_frames(error)]
    text = str(error)
    if isinstance(error, SyntaxError):
        places, text = [(error.filename or "", error.lineno, error.text)], error.msg
    lines = [f"It raised {type(error).__name__}: {text:.300}".rstrip(": ")]
    for file, number, code in places[:-4:-1]:
        lines.append(f"  {os.path.basename(file)}, line {number}: {(code or '').strip():.200}")
    return "\n".join(lines)


def prepare(path: str) -> None:
    """Makes things look to the file as if it were run itself, with nobody at the keyboard."""
    sys.argv = [path]
    sys.path[0] = os.path.dirname(path)
    builtins.input = no_input
    sys.modules.update(dict.fromkeys(WINDOWS))  # type: ignore[arg-type]


def main() -> None:
    path, name = os.path.abspath(sys.argv[1]), sys.argv[2]
    prepare(path)
    module = None
    with open(4) as questions, open(3, "w", encoding="utf-8", errors="replace") as answers:
        for question in questions:
            try:
                module = module or load(path)
                answer = f"cell {ask(module, name, question)}"
            except BaseException as error:
                answer = "error " + "\t".join(explain(error).replace("\t", " ").splitlines())
            print(answer, file=answers, flush=True)


if __name__ == "__main__":
    main()
