"""Tests the seven functions of a CS50 module on every position: cs50.py FILE.

For each it writes a line to descriptor 3, with tabs between its fields: "pass"; "unknown" and the
cause; or "fail", the call, what was expected and what came. With --ask it only parses the file, and
prints what kind of module that is.
"""

from __future__ import annotations

import ast
import copy
import functools
import os
import sys
import types
from typing import Any, Callable, Iterator

from function import explain, load, prepare

Function = Callable[..., Any]
LINES = ("012", "345", "678", "036", "147", "258", "048", "246")
NAMES = ("player", "actions", "result", "winner", "terminal", "utility", "minimax")


# The right answers, for a position such as "XO.......".


def mover(position: str) -> str:
    return "X" if position.count(".") % 2 else "O"


@functools.lru_cache(maxsize=None)
def winner(position: str) -> str:
    lines = {"".join(position[int(cell)] for cell in line) for line in LINES}
    return "X" if "XXX" in lines else "O" if "OOO" in lines else ""


def is_over(position: str) -> bool:
    return bool(winner(position)) or "." not in position


def moves(position: str) -> list[tuple[int, int]]:
    return [divmod(cell, 3) for cell in range(9) if position[cell] == "."]


def after(position: str, move: tuple[int, int]) -> str:
    cells = list(position)
    cells[move[0] * 3 + move[1]] = mover(position)
    return "".join(cells)


@functools.lru_cache(maxsize=None)
def value(position: str) -> int:
    if is_over(position):
        return {"X": 1, "O": -1, "": 0}[winner(position)]
    best = max if mover(position) == "X" else min
    return best(value(after(position, move)) for move in moves(position))


def all_positions() -> Iterator[str]:
    """Those with few marks first."""
    level = {"." * 9}
    while level:
        yield from sorted(level)
        level = {after(one, move) for one in level if not is_over(one) for move in moves(one)}


class Wrong(Exception):
    """Its arguments are the call, what was expected, and what came."""


class Exam:
    def __init__(self, module: types.ModuleType) -> None:
        self.module = module
        self.lacking = [name for name in NAMES if not callable(getattr(module, name, None))]
        self.signs = {sign: getattr(module, sign, sign) for sign in "XO"}
        self.signs["."] = getattr(module, "EMPTY", None)

    def board(self, position: str) -> list[list[Any]]:
        return [[self.signs[position[row + column]] for column in range(3)] for row in (0, 3, 6)]

    def position(self, board: list[list[Any]]) -> str:
        names = {sign: name for name, sign in self.signs.items()}
        return "".join(names[cell] for row in board for cell in row)

    def expect(self, name: str, position: str, *rest: object, wanted: str, test: Function) -> None:
        board = self.board(position)
        call = f"{name}({', '.join(map(repr, (board, *rest)))})"
        try:
            answer = getattr(self.module, name)(board, *rest)
        except NotImplementedError:
            raise Wrong(call, wanted, "The function is not written yet.") from None
        except Exception as error:
            if wanted == "an exception":
                return
            raise Wrong(call, wanted, explain(error)) from None
        try:
            is_right = test(answer)
        except (TypeError, ValueError):
            is_right = False
        if not is_right:
            raise Wrong(call, wanted, f"It returned {answer!r:.200}.")
        if board != self.board(position):
            raise Wrong(call, "the board left as it was", f"It changed it to {board!r:.200}.")

    def equal(self, name: str, position: str, *rest: object, right: object) -> None:
        self.expect(name, position, *rest, wanted=repr(right), test=lambda got: got == right)

    def player(self, position: str) -> None:
        if not is_over(position):
            self.equal("player", position, right=self.signs[mover(position)])

    def actions(self, position: str) -> None:
        right = set(moves(position))
        if not is_over(position):
            self.expect("actions", position, wanted=repr(right), test=lambda got: got == right)

    def result(self, position: str) -> None:
        if is_over(position):
            return
        for move in (*(divmod(cell, 3) for cell in range(9)), (3, 0), (0, 3), (-1, 0), (0, -1)):
            if move in moves(position):
                self.equal("result", position, move, right=self.board(after(position, move)))
            else:
                self.expect("result", position, move, wanted="an exception", test=lambda _: False)

    def winner(self, position: str) -> None:
        self.equal("winner", position, right=self.signs.get(winner(position)))

    def terminal(self, position: str) -> None:
        self.equal("terminal", position, right=is_over(position))

    def utility(self, position: str) -> None:
        if is_over(position):
            self.equal("utility", position, right=value(position))

    def minimax(self, position: str) -> None:
        if is_over(position):
            self.equal("minimax", position, right=None)
            return
        best = [move for move in moves(position) if value(after(position, move)) == value(position)]
        wanted = " or ".join(map(repr, best))
        self.expect("minimax", position, wanted=wanted, test=lambda got: got in best)

    def put_right(self, name: str) -> None:
        """Replaces a faulty function, so that those which call it are not blamed too."""
        right: dict[str, Function] = {
            "player": lambda position: self.signs[mover(position)],
            "actions": lambda position: set(moves(position)),
            "result": lambda position, move: self.board(after(position, move)),
            "winner": lambda position: self.signs.get(winner(position)),
            "terminal": is_over,
            "utility": lambda position: value(position) if is_over(position) else 0,
        }
        if name in right:
            setattr(self.module, name, lambda b, *rest: right[name](self.position(b), *rest))


def remembering(function: Function) -> Function:
    answers: dict[str, Any] = {}

    def call(*arguments: object, **options: object) -> Any:
        key = repr((arguments, options))
        if key not in answers:
            answer = function(*arguments, **options)
            if not arguments or repr((arguments, options)) != key:
                return answer  # It works by its effects.
            answers[key] = answer
        answer = answers[key]
        return answer if isinstance(answer, (int, str)) else copy.deepcopy(answer)

    return call


def examine_minimax(exam: Exam) -> None:
    """A plain search of every position takes minutes, so up to four marks the module's functions
    remember their answers. A failure counts only if it comes without that too."""
    names = vars(exam.module)
    plain = {name: each for name, each in names.items() if isinstance(each, types.FunctionType)}
    quick = {name: remembering(each) for name, each in plain.items() if name != "deepcopy"}
    for position in all_positions():
        if quick and position.count(".") > 4:
            names.update(quick)
            try:
                exam.minimax(position)
                continue
            except Wrong:
                quick = {}
        names.update(plain)
        exam.minimax(position)


def examine(exam: Exam, name: str) -> None:
    if name in exam.lacking:
        raise Wrong(f"{name}(board)", "a function of that name", "The file has none.")
    if name == "minimax":
        examine_minimax(exam)
        return
    for position in all_positions():
        getattr(exam, name)(position)


def kind_of(path: str) -> str:
    """Gives "skeleton" if it has CS50's functions, or else "minimax" if it has only that one."""
    with open(path, "rb") as file:
        source = file.read()
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return "skeleton" if b"initial_state" in source else "other"
    functions = {node.name: node.args for node in tree.body if isinstance(node, ast.FunctionDef)}
    minimax = functions.get("minimax")
    if minimax and len(minimax.posonlyargs + minimax.args) - len(minimax.defaults) != 1:
        return "other"
    has_start = "initial_state" in functions or "actions" in functions
    if has_start and len(functions.keys() & NAMES) >= 4:
        return "skeleton"
    takes_input = any(isinstance(node, ast.Name) and node.id == "input" for node in ast.walk(tree))
    return "minimax" if minimax and (has_start or not takes_input) else "other"


def main() -> None:
    if sys.argv[1] == "--ask":
        print(kind_of(sys.argv[2]))
        return
    path = os.path.abspath(sys.argv[1])
    prepare(path)
    with open(3, "w", encoding="utf-8", errors="replace") as report:
        exam = None
        for name in NAMES:
            try:
                exam = exam or Exam(load(path))
                examine(exam, name)
                fields = ["pass"]
            except Wrong as wrong:
                fields = ["fail", *wrong.args]
                if exam:
                    exam.put_right(name)
            except ImportError as error:
                fields = ["unknown", f"It needs {error.name}, which is not installed here."]
            except BaseException as error:
                fields = ["fail", f"import {os.path.basename(path)}", "no error", explain(error)]
            if exam and exam.lacking and fields[0] == "fail":
                fields = ["unknown", f"It has no {exam.lacking[0]}(), so it may not be for CS50."]
            print(*(" ".join(field.split()) for field in fields), sep="\t", file=report, flush=True)


if __name__ == "__main__":
    main()
