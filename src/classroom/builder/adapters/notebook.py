"""Runs the game in a notebook, whose cells each follow a line "# %%".

Learners try each function in a cell of its own, and start the game in a late one. So the game is
taken to be the cell that asks for input and uses the most functions. The others are run silently.
"""

from __future__ import annotations

import ast
import contextlib
import io
import re
import textwrap

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
MAGIC = re.compile(r"^\s*[%!](?!=).*$", re.M)


def names_in(node: ast.AST, context: type = ast.expr_context) -> set[str]:
    return {
        each.id if isinstance(each, ast.Name) else each.attr
        for each in ast.walk(node)
        if isinstance(each, (ast.Name, ast.Attribute)) and isinstance(each.ctx, context)
    }


def reach(node: ast.AST, definitions: dict[str, ast.AST]) -> set[str]:
    """The names that it uses, directly or through functions."""
    found: set[str] = set()
    waiting = names_in(node)
    while waiting:
        found |= waiting
        used = [names_in(definitions[name]) for name in waiting if name in definitions]
        waiting = set().union(*used) - found
    return found


def parse(source: str, path: str) -> list[list[ast.stmt]]:
    cells = []
    for text in source.split("\n# %%\n"):
        try:
            cells.append(ast.parse(textwrap.dedent(MAGIC.sub("", text)), path).body)
        except SyntaxError:
            if "input(" in text:
                raise
    return cells


def play(source: str, path: str, scope: dict[str, object]) -> None:
    cells = parse(source, path)
    definitions: dict[str, ast.AST] = {
        node.name: node
        for cell in cells
        for statement in cell
        for node in ast.walk(statement)
        if isinstance(node, DEFINITIONS)
    }

    def uses(statements: list[ast.stmt]) -> set[str]:
        acts = [each for each in statements if not isinstance(each, DEFINITIONS)]
        return set().union(*(reach(each, definitions) for each in acts))

    def asks(statements: list[ast.stmt]) -> bool:
        return bool(uses(statements) & {"input", "mainloop", "event"})

    def run(statement: ast.stmt) -> None:
        exec(compile(ast.Module([statement], []), path, "exec"), scope)

    # With no cell to start it, a person would call the function that plays.
    if not any(map(asks, cells)):
        cells += [
            ast.parse(f"{name}()").body
            for name, node in definitions.items()
            if isinstance(node, ast.FunctionDef) and not node.args.args
        ]
    game = max(
        range(len(cells)),
        key=lambda at: (asks(cells[at]), len(uses(cells[at]) & definitions.keys()), at),
    )
    given = set().union(*(names_in(each, ast.Store) for each in cells[game]))
    needed = uses(cells[game]) - given
    for at, cell in enumerate(cells):
        for statement in cell if at != game else []:
            if at > game and not isinstance(statement, (*DEFINITIONS, ast.Import, ast.ImportFrom)):
                continue
            if at > game and getattr(statement, "name", None) in scope:
                continue
            if not asks([statement]):
                with contextlib.suppress(Exception):
                    with contextlib.redirect_stdout(io.StringIO()):
                        run(statement)
            elif isinstance(statement, ast.Assign) and names_in(statement, ast.Store) & needed:
                run(statement)
    for statement in cells[game]:
        run(statement)
