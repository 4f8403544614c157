"""What the reporters for tkinter and pygame share. desktop.py says how they are spoken to."""

from __future__ import annotations

import io
import json
import os
import random
import sys
import threading
import time
import traceback
from collections.abc import Callable
from typing import Any

import console

Widget = dict[str, Any]

ORDERS = open(os.dup(0), "rb", buffering=0)  # A fork must not take what is meant for the next.
REPORTS = os.dup(1)
NAMES = ("Sam", "Kim", "Lee", "Max")
MOST_LOOKS = 12  # For one order.
SHORTEST_PAUSE = 150  # Milliseconds in which a person would notice something.
LONGEST_UNSEEN = 400  # A message may stand for many short pauses.


class Reporter:
    """Keeps the program's time, in milliseconds."""

    def __init__(
        self, widgets: Callable[[], list[Widget]], use_menu: Callable[[str], None]
    ) -> None:
        self.widgets = widgets
        self.use_menu = use_menu
        self.now = self.end = self.last_look = 0.0
        self.looks = 0
        self.printed = io.StringIO()
        self.errors: list[str] = []
        self.has_asked = False

    def write(self, **report: object) -> None:
        said = [line.strip()[:300] for line in self.printed.getvalue().splitlines() if line.strip()]
        self.printed.seek(0)
        self.printed.truncate()
        report.update(said=said[-20:], errors=self.errors, asked=self.has_asked)
        report.update(threads=threading.active_count() > 1)
        os.write(REPORTS, json.dumps(report).encode() + b"\n")
        self.errors = []

    def show(self, *said: str) -> None:
        """Lets the desktop look, before what it shows is gone."""
        print(*said, sep="\n")
        self.looks += 1
        self.last_look = self.now
        if self.looks <= MOST_LOOKS:
            self.write(widgets=self.widgets())
            ORDERS.readline()

    def show_before(self, due: float) -> None:
        """For when time is about to pass."""
        if due - self.now >= SHORTEST_PAUSE or due - self.last_look > LONGEST_UNSEEN:
            self.show()

    def wait_for_order(self) -> None:
        self.write(widgets=self.widgets(), done=True)
        verb, _, rest = ORDERS.readline().decode().rstrip("\n").partition(" ")
        if verb not in ("run", "menu"):
            os._exit(0)
        self.looks = 0
        self.last_look = self.now
        self.end = self.now + (int(rest) if verb == "run" else 0)
        if verb == "menu":
            self.use_menu(rest)

    def pause(self, milliseconds: float) -> None:
        if threading.current_thread() is not threading.main_thread():
            threading.Event().wait(0.001)
            return
        due = self.now + milliseconds
        self.show_before(due)
        while due > self.end:
            self.now = self.end
            self.wait_for_order()
        self.now = due

    def note_error(self, error: BaseException) -> None:
        self.errors.append(traceback.format_exception_only(type(error), error)[-1].strip()[:300])

    def serve(self, at_end: Callable[[], None]) -> None:
        """Each run is a fork, which has the toolkit imported already."""
        path = sys.argv[1]
        for stream in (0, 1):
            os.dup2(os.open(os.devnull, os.O_RDWR), stream)
        order = ORDERS.readline()
        while order and (child := os.fork()):
            if os.waitpid(child, 0)[1] != 0:
                self.write(ended=True, done=True)
                order = ORDERS.readline()
        if not order:
            return
        random.seed()
        sys.stdout = self.printed
        start = time.time()
        setattr(time, "sleep", lambda seconds: self.pause(1000 * seconds))
        setattr(time, "time", lambda: start + self.now / 1000)
        try:
            console.execute(path)
            at_end()
        except SystemExit:
            pass
        except BaseException as error:
            self.note_error(error)
        self.write(ended=True, done=True)
        ORDERS.readline()
        os._exit(0)
