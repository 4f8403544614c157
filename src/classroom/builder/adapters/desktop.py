"""Plays in a learner's window, to click and to look as a person would.

Usage: desktop.py XVFB reporter|pixels COMMAND...

It reads ["open"] or ["act", target, patience] from each line, as Viewer has them, and answers with
a line for each look and then "null".

A reporter lives in the program. It knows the widgets and the words, and keeps the program's clock,
so that pauses take no time. It reads an order from its input: "start", "run MILLISECONDS" or
"menu LABEL". It then writes reports, up to one that is "done". After any other it
waits for a line, so that we can look. Of a program without a reporter we have only the picture.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from typing import Any

from looks import Looker, Widget
from xserver import XServer

Report = dict[str, Any]

ENVIRONMENT = {
    "SDL_AUDIODRIVER": "dummy",
    "SDL_FRAMEBUFFER_ACCELERATION": "0",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "_JAVA_AWT_WM_NONREPARENTING": "1",
}


class Reported:
    doubt = ""

    def __init__(self, command: list[str]) -> None:
        self.command = command
        self.process: subprocess.Popen[str] | None = None

    def order(self, line: str) -> Iterator[Report]:
        is_new = self.process is None
        if self.process is None:
            pipe = subprocess.PIPE
            self.process = subprocess.Popen(self.command, stdin=pipe, stdout=pipe, encoding="utf-8")
        assert self.process.stdin and self.process.stdout
        while True:
            print(line, file=self.process.stdin, flush=True)
            answer = self.process.stdout.readline()
            if not answer:
                self.process = None
                # A reporter ends if it cannot clear up after a run.
                yield from self.order(line) if line == "start" and not is_new else [
                    {"ended": True, "done": True}
                ]
                return
            report = json.loads(answer)
            yield report
            if report.get("done"):
                return
            line = "seen"


class Unreported:
    doubt = "We had only pictures of its window, and may have misread them."

    def __init__(self, command: list[str], screen: XServer) -> None:
        self.command = command
        self.screen = screen
        self.process: subprocess.Popen[bytes] | None = None

    def order(self, line: str) -> Iterator[Report]:
        if line == "start":
            if self.process:
                self.process.kill()
            self.screen.wait_until_empty()
            nothing = subprocess.DEVNULL
            self.process = subprocess.Popen(self.command, stdin=nothing, stdout=nothing)
            while self.process.poll() is None and not self.screen.windows():
                time.sleep(0.01)
        assert self.process
        quiet = {"start": 0.4, "run 0": 0.0}.get(line, 0.1)
        before, since, limit = self.screen.picture(), time.time(), time.time() + 1
        while time.time() < min(since + quiet + 0.01, limit):
            time.sleep(0.02)
            if (now := self.screen.picture()) != before:
                before, since = now, time.time()
        yield {"ended": self.process.poll() is not None, "done": True}


class Desktop:
    def __init__(self, xvfb: str, how: str, command: list[str]) -> None:
        os.environ.update(ENVIRONMENT)
        self.screen = XServer(xvfb)
        self.program: Reported | Unreported
        self.program = Reported(command) if how == "reporter" else Unreported(command, self.screen)
        self.looker = Looker()
        self.forget_run()

    def forget_run(self) -> None:
        self.looks: list[Report] = []
        self.errors: list[str] = []
        self.said: list[str] = []
        self.doubt = self.program.doubt
        self.has_asked = self.has_ended = False
        self.widgets: list[Widget] = []

    def order(self, line: str) -> None:
        for report in [] if self.has_ended else self.program.order(line):
            self.errors += report.get("errors", [])
            self.said += report.get("said", [])
            self.has_asked |= report.get("asked", False)
            if report.get("threads"):
                self.doubt = "It has a thread that keeps its own time, so we may have been early."
            self.has_ended = report.get("ended", False)
            self.widgets = [Widget(**each) for each in report.get("widgets", [])]
            if not report.get("done"):
                self.look()

    def look(self) -> None:
        look = self.looker.look(None if self.has_ended else self.screen.picture(), self.widgets)
        doubt = (
            f"It had an error, which may be due to our machine: {self.errors[0]}"
            if self.errors
            else self.doubt
        )
        look.update(text=(look["text"] + self.said)[-100:], errors=self.errors[:5], missing=[])
        look.update(hasAsked=self.has_asked, hasEnded=self.has_ended, doubt=doubt)
        self.said = []
        if look not in self.looks[-1:]:
            self.looks.append(look)

    def open(self) -> list[Report]:
        """Says nothing unless it fails."""
        self.forget_run()
        self.order("start")
        return [{"error": "".join(self.errors[-1:])}] if self.has_ended else []

    def act(self, target: int | str | None, patience: int) -> list[Report]:
        control = None
        if isinstance(target, int) and self.looker.cells:
            self.click(self.looker.cells[target])
        elif isinstance(target, str) and target in self.looker.controls:
            control = self.looker.controls[target]
            self.use(control)
        self.order(f"run {patience}")
        if control and control.kind not in ("button", "menu") and control in self.widgets:
            self.doubt = f'We took the words "{control.text}" for a button.'
        if self.screen.spread_windows():
            self.order("run 1")
        self.look()
        looks, self.looks = self.looks, []
        return looks

    def click(self, box: tuple[int, int, int, int]) -> None:
        # The program may ask where the mouse is, and whether its button is down.
        self.screen.move_to(box)
        self.order("run 0")
        self.screen.press()
        self.order("run 0")
        self.screen.release()
        self.order("run 0")
        self.screen.move_away()

    def use(self, control: Widget) -> None:
        if control.kind == "menu":
            self.order(f"menu {control.text}")
        elif key := control.key():
            for is_down in (True, False):
                self.screen.send_key(key, is_down)
                self.order("run 0")
        else:
            self.click(control.box)


def main() -> None:
    desktop = Desktop(sys.argv[1], sys.argv[2], sys.argv[3:])
    for line in sys.stdin:
        verb, *arguments = json.loads(line)
        for look in desktop.open() if verb == "open" else desktop.act(*arguments):
            print(json.dumps(look))
        print("null", flush=True)


if __name__ == "__main__":
    main()
