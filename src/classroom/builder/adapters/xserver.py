"""An X server with no screen, its mouse and keyboard, and pictures of what it shows."""

from __future__ import annotations

import mmap
import os
import subprocess
import tempfile
import time
from operator import attrgetter
from typing import Any

from PIL import Image
from Xlib import XK, X, display, error
from Xlib.ext import xtest

Box = tuple[int, int, int, int]  # Left, top, right, bottom.

WIDTH, HEIGHT = 1600, 1100


class XServer:
    def __init__(self, program: str) -> None:
        folder = tempfile.mkdtemp()
        reading, writing = os.pipe()
        flags = f"-displayfd {writing} -screen 0 {WIDTH}x{HEIGHT}x24 -nolisten tcp -nocursor"
        flags += " -noreset -extension GLX"
        subprocess.Popen([program, *flags.split(), "-fbdir", folder], pass_fds=[writing])
        os.close(writing)
        with open(reading) as number:
            self.name = os.environ["DISPLAY"] = ":" + number.readline().strip()
        self.display = display.Display(self.name)
        self.display.set_error_handler(lambda *_: None)  # A window may close at any time.
        with open(f"{folder}/Xvfb_screen0", "rb") as file:
            self.pixels = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        os.remove(file.name)
        os.rmdir(folder)
        self.move_away()

    def windows(self) -> dict[Any, Box]:
        """The oldest first."""
        found = {}
        children = self.display.screen().root.query_tree().children
        for window in sorted(children, key=attrgetter("id")):
            try:
                if window.get_attributes().map_state == X.IsViewable:
                    at = window.get_geometry()
                    if min(at.width, at.height) > 10:
                        found[window] = (at.x, at.y, at.x + at.width, at.y + at.height)
            except error.XError:
                continue
        return found

    def spread_windows(self) -> bool:
        """Puts them side by side, as a person would. Returns whether any has moved."""
        left = 0
        has_moved = False
        for window, box in self.windows().items():
            if box[:2] != (left, 0) and left + box[2] - box[0] <= WIDTH:
                window.configure(x=left, y=0)
                has_moved = True
            left += box[2] - box[0]
        self.display.sync()
        return has_moved

    def wait_until_empty(self) -> None:
        while self.windows():
            time.sleep(0.001)

    def picture(self) -> Image.Image | None:
        """Of all windows, from the screen's corner."""
        boxes = self.windows().values()
        if not boxes:
            return None
        width = min(max(box[2] for box in boxes), WIDTH)
        height = min(max(box[3] for box in boxes), HEIGHT)
        start = len(self.pixels) - 4 * WIDTH * HEIGHT  # They follow a header.
        end = start + 4 * WIDTH * max(height, 1)
        size = max(width, 1), max(height, 1)
        return Image.frombytes("RGB", size, self.pixels[start:end], "raw", "BGRX", 4 * WIDTH)

    def send(self, kind: int, detail: int = 0, x: int = 0, y: int = 0) -> None:
        xtest.fake_input(self.display, kind, detail, x=x, y=y)
        self.display.sync()

    def move_to(self, box: Box) -> None:
        self.send(X.MotionNotify, x=(box[0] + box[2]) // 2, y=(box[1] + box[3]) // 2)

    def press(self) -> None:
        self.send(X.ButtonPress, 1)

    def release(self) -> None:
        self.send(X.ButtonRelease, 1)

    def move_away(self) -> None:
        self.send(X.MotionNotify, x=WIDTH - 1, y=HEIGHT - 1)

    def send_key(self, name: str, is_down: bool) -> None:
        for window in list(self.windows())[:1]:
            window.set_input_focus(X.RevertToPointerRoot, X.CurrentTime)
        code = self.display.keysym_to_keycode(XK.string_to_keysym(name))
        self.send(X.KeyPress if is_down else X.KeyRelease, code)
