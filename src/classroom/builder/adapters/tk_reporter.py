"""Runs a learner's program in tkinter, and reports on its window: tk_reporter.py FILE."""

from __future__ import annotations

import itertools
import re
import tkinter as tk
from collections.abc import Callable, Iterator
from tkinter import messagebox, simpledialog
from typing import Any

from console import nothing
from reporting import NAMES, Reporter, Widget

KINDS = {"Button": "button", "Radiobutton": "button", "Checkbutton": "button", "Label": "label"}
KINDS.update(Message="label", Entry="field", Text="field", Canvas="canvas", Frame="panel")

FRAME = 100  # Milliseconds.
THREE = "3 in each field"  # They get names, unless we choose this: one may be for the board's size.

roots: list[tk.Tk] = []
timers: dict[str, tuple[float, Callable[[], object]]] = {}
timer_numbers = itertools.count()
names = itertools.cycle(NAMES)
handle_events = tk.Misc.update


def exists(widget: tk.Misc) -> bool:
    try:
        return bool(widget.winfo_exists())
    except tk.TclError:
        return False


def family(widget: tk.Misc) -> Iterator[Any]:
    yield widget
    for child in widget.children.copy().values():
        yield from family(child)


def all_widgets() -> list[Any]:
    return [each for root in roots if exists(root) for each in family(root)]


def option(widget: tk.Misc, name: str) -> str:
    try:
        return str(widget.tk.call(str(widget), "cget", "-" + name))
    except tk.TclError:
        return ""


def menu_commands() -> dict[str, tuple[tk.Menu, int]]:
    return {
        str(menu.entrycget(at, "label")): (menu, at)
        for menu in all_widgets()
        if isinstance(menu, tk.Menu)
        for at in range((menu.index("end") or 0) + 1)
        if menu.type(at) in ("command", "radiobutton", "checkbutton")
    }


def painted_words(canvas: Any, left: int, top: int) -> Iterator[Widget]:
    left, top = left - int(canvas.canvasx(0)), top - int(canvas.canvasy(0))
    for item in canvas.find_all():
        if canvas.type(item) == "text" and (at := canvas.bbox(item)):
            # Its line is much taller than its letters.
            spare = (at[3] - at[1]) // 4
            box = (left + at[0], top + at[1] + spare, left + at[2], top + at[3] - spare)
            yield {"kind": "painted", "text": canvas.itemcget(item, "text"), "box": box}


def is_form_field(widget: Any) -> bool:
    return widget.winfo_class() in ("Entry", "TEntry") and option(widget, "state") == "normal"


def describe(widget: Any) -> Iterator[Widget]:
    if isinstance(widget, tk.Wm):
        yield {"kind": "label", "text": widget.title(), "box": (-1, -1, -1, -1)}
    group = widget.winfo_class()
    kind = KINDS.get(group) or KINDS.get(group[1:])  # Those of ttk start with a T.
    if not kind:
        return
    left, top = widget.winfo_rootx(), widget.winfo_rooty()
    box = (left, top, left + widget.winfo_width(), top + widget.winfo_height())
    if kind != "panel" and is_hidden(widget, box):
        return
    text = option(widget, "text")
    if kind == "field":
        text = widget.get("1.0", "end") if group == "Text" else widget.get()
        if is_form_field(widget) and not text:
            widget.insert(0, text := next(names))
    if kind == "label" and widget.bind():
        kind = "button"
    style = " ".join(option(widget, name) for name in ("background", "foreground"))
    yield {
        "kind": kind,
        "text": text,
        "box": box,
        "group": group,
        "style": style,
        "image": "picture" * bool(option(widget, "image")),
    }
    if kind == "canvas":
        yield from painted_words(widget, left, top)


def is_hidden(widget: tk.Misc, box: tuple[int, int, int, int]) -> bool:
    """Screens are often frames one on top of another, and a new board lies on the old."""
    path = widget.tk.call("winfo", "containing", (box[0] + box[2]) // 2, (box[1] + box[3]) // 2)
    name = str(path)
    if not name or str(widget.tk.call("winfo", "toplevel", name)) != str(widget.winfo_toplevel()):
        return False
    is_alike = widget.tk.call("winfo", "class", name) == widget.winfo_class()
    return (is_alike and name != str(widget)) or not name.startswith(widget.winfo_parent())


def make_room(window: tk.Tk) -> None:
    """Our fonts may be larger than those for which it was given a size."""
    size = window.winfo_width(), window.winfo_height()
    needed = max(size[0], window.winfo_reqwidth()), max(size[1], window.winfo_reqheight())
    if needed != size:
        window.geometry("{}x{}".format(*needed))
        handle_events(window)


def widgets() -> list[Widget]:
    for root in filter(exists, roots):
        root.update_idletasks()
        make_room(root)
        root.winfo_pointerxy()  # It returns once the server has drawn everything.
    shown = [each for each in all_widgets() if exists(each) and each.winfo_viewable()]
    labels = list(menu_commands())
    if any(map(is_form_field, shown)):
        labels.append(THREE)
    menus = [{"kind": "menu", "text": label, "box": (-1, -1, -1, -1)} for label in labels]
    return [found for each in shown for found in describe(each)] + menus


def use_menu(label: str) -> None:
    if label == THREE:
        for field in filter(is_form_field, all_widgets()):
            field.delete(0, "end")
            field.insert(0, "3")
    else:
        menu, at = menu_commands()[label]
        menu.invoke(at)


reporter = Reporter(widgets, use_menu)


def run_while(goes_on: Callable[[], bool]) -> None:
    """In place of tkinter's own loop."""
    while goes_on():
        for _ in range(2):  # What the first has drawn makes more events.
            for root in filter(exists, roots):
                handle_events(root)
        name = min(timers, key=lambda each: timers[each][0], default=None)
        if not goes_on():
            break
        if name is None or timers[name][0] > reporter.end:
            reporter.now = max(reporter.now, reporter.end)
            reporter.wait_for_order()
            continue
        due, action = timers.pop(name)
        reporter.show_before(due)
        reporter.now = max(reporter.now, due)
        try:
            action()
        except Exception as error:
            reporter.note_error(error)


def mainloop(*_arguments: object) -> None:
    run_while(lambda: any(map(exists, roots)))


def update(widget: tk.Misc) -> None:
    """A program may call this in a loop of its own, so each call is a frame."""
    handle_events(widget)
    reporter.pause(FRAME)


def wait_variable(_widget: tk.Misc, variable: tk.Variable) -> None:
    writes: list[object] = []
    variable.trace_add("write", lambda *_: writes.append(True))
    run_while(lambda: not writes and any(map(exists, roots)))


def after(widget: tk.Misc, wait: Any, action: Any = None, *arguments: object) -> str | None:
    if action is None:
        reporter.pause(wait)
        return None
    name = f"timer{next(timer_numbers)}"
    due = reporter.now + (0 if wait == "idle" else max(int(wait), 20))
    timers[name] = due, lambda: exists(widget) and action(*arguments)
    return name


def show_message(dialog: messagebox.Message, **_options: object) -> str:
    options = vars(dialog)["options"]
    reporter.show(str(options.get("title", "")), str(options.get("message", "")))
    buttons = options.get("type", "ok")
    reporter.has_asked |= buttons != "ok"
    return "yes" if "yes" in buttons else "retry" if "retry" in buttons else "ok"


def ask_string(title: str, prompt: str, **_options: object) -> str:
    reporter.show(title, prompt)
    reporter.has_asked = True
    return "X" if re.search(r"\bx\b.*\bo\b", prompt, re.I) else next(names)


def without_windows_colours(
    widget: tk.Misc, *tables: Any, real: Any = getattr(tk.Misc, "_options")
) -> Any:
    """Such as SystemButtonFace, which X lacks."""
    is_colour = re.compile(r"system(button|window)\w*", re.I).fullmatch
    return tuple(
        "gray85" if isinstance(x, str) and is_colour(x) else x for x in real(widget, *tables)
    )


def note_root(root: tk.Tk, *arguments: Any, real: Any = tk.Tk.__init__, **options: Any) -> None:
    real(root, *arguments, **options)
    roots.append(root)


def state(window: tk.Wm, new: str | None = None, real: Any = tk.Wm.wm_state) -> Any:
    return real(window, None if new == "zoomed" else new)


def exit_program(_widget: tk.Misc) -> None:
    for root in filter(exists, roots):
        root.destroy()


REPLACEMENTS: list[tuple[object, str, object]] = [
    (tk, "mainloop", mainloop),
    (tk.Misc, "mainloop", mainloop),
    (tk.Misc, "update", update),
    (tk.Misc, "quit", exit_program),
    (tk.Misc, "wait_window", lambda own, other=None: run_while(lambda: exists(other or own))),
    (tk.Misc, "wait_variable", wait_variable),
    (tk.Misc, "after", after),
    (tk.Misc, "after_cancel", lambda _, name: timers.pop(name, None)),
    (tk.Misc, "_options", without_windows_colours),
    (tk.Tk, "__init__", note_root),
    (tk.Tk, "report_callback_exception", lambda _, __, error, ___: reporter.note_error(error)),
    (tk.Wm, "iconbitmap", nothing),
    (tk.Wm, "wm_iconbitmap", nothing),
    (tk.Wm, "state", state),
    (messagebox.Message, "show", show_message),
    (simpledialog, "askstring", ask_string),
    (simpledialog, "askinteger", lambda *_, **__: 3),
]

if __name__ == "__main__":
    for owner, attribute, replacement in REPLACEMENTS:
        setattr(owner, attribute, replacement)
    reporter.serve(mainloop)  # In IDLE a window stays open without it.
