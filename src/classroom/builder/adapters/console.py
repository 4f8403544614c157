"""Runs a learner's console program: python3 -S console.py FILE.

It is started for every game, and -S spares the start-up hooks of installed packages, which can take
longer than the game. The packages with which learners colour and clear the screen have stand-ins.
"""

import os
import site
import sys
from importlib.machinery import ModuleSpec
from types import SimpleNamespace


class Plain:
    """Fore.RED and its like."""

    def __getattr__(self, _name: str) -> str:
        return ""


def nothing(*_arguments: object, **_options: object) -> None:
    pass


STAND_INS: "dict[str, dict[str, object]]" = {
    "colorama": {"init": nothing, "Fore": Plain(), "Back": Plain(), "Style": Plain()},
    "termcolor": {
        "colored": lambda text, *_, **__: str(text),
        "cprint": lambda text, *_, end="\n", **__: print(text, end=end),
    },
    "IPython": {},
    "IPython.display": {"clear_output": nothing, "display": print},
    "google": {},
    "google.colab": {"output": SimpleNamespace(clear=nothing)},
    "replit": {"clear": nothing},
    "playsound": {"playsound": nothing},
    "winsound": {"Beep": nothing, "PlaySound": nothing, "SND_ASYNC": 0, "SND_FILENAME": 0},
}


class StandInFinder:
    def find_spec(self, name: str, *_rest: object) -> "ModuleSpec | None":
        if name not in STAND_INS:
            return None
        return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: object) -> None:
        vars(module).update(STAND_INS[vars(module)["__name__"]])


def execute(path: str) -> None:
    sys.argv = [path]
    sys.path[0:1] = [os.path.dirname(path)]
    # A module in a package may import its siblings by the package's name.
    sys.path += [*site.getsitepackages(), site.getusersitepackages(), os.path.dirname(sys.path[0])]
    site.venv(None)
    site.setquit()
    sys.meta_path.append(StandInFinder())
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = path
    with open(path, "rb") as file:
        source = file.read()
    if path.endswith(".ipynb"):
        sys.path.append(os.path.dirname(__file__))
        import notebook

        notebook.play(source.decode(), path, vars(module))
    else:
        exec(compile(source, path, "exec"), vars(module))


if __name__ == "__main__":
    try:
        execute(sys.argv[1])
    except Exception as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != sys.argv[0]:
            frames = frames.tb_next  # Ours are of no use to the learner.
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        sys.exit(1)
