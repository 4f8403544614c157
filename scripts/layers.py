"""Checks that each folder of src/ includes only those before it."""

import re
import sys
from pathlib import Path

ORDER = """base notation rules search game computer coach records session arena env reports host
bots terminal cli classroom online wasm python""".split()
FRONT_ENDS = {"terminal", "cli", "classroom", "online", "wasm", "python"}
BEHIND_GAME = {"rules", "search"}


def is_allowed(folder: str, included: str) -> bool:
    if folder in FRONT_ENDS and included in BEHIND_GAME:
        return False
    return included == "tictactoe" or ORDER.index(included) <= ORDER.index(folder)


faults = [
    f"{path} may not include from {included}/"
    for path in sorted(Path("src").rglob("*.[ch]pp"))
    for included in re.findall(r'^#include "(\w+)/', path.read_text(encoding="utf-8"), re.M)
    if not is_allowed(path.parts[1], included)
]
sys.exit("\n".join(faults) or 0)
