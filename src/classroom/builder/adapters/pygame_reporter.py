"""Runs a learner's program in pygame, and reports on its window: pygame_reporter.py FILE.

It draws on a surface of ours, which notices where words are put. They stand for as long as their
pixels do.
"""

from __future__ import annotations

import weakref
import zlib
from typing import Any

import pygame
import pygame.sysfont

from console import nothing
from reporting import Reporter, Widget

FRAME = 17  # Milliseconds. After the first few, each frame stands for a long one.
LONG_FRAME = 400
SHORT_FRAMES = 3

real = {name: getattr(pygame.display, name) for name in ("set_mode", "get_surface", "flip")}
real.update(get=pygame.event.get, poll=pygame.event.poll)
words: weakref.WeakKeyDictionary[Any, str] = weakref.WeakKeyDictionary()
timers: dict[Any, tuple[float, int]] = {}  # When each event is due, and its period.


class Font(pygame.font.Font):  # type: ignore[misc]
    def render(self, text: Any, *arguments: Any, **options: Any) -> Any:
        surface = super().render(text, *arguments, **options)
        words[surface] = str(text)
        return surface


class Screen(pygame.Surface):  # type: ignore[misc]
    current: Screen | None = None

    def __init__(self, window: Any) -> None:
        super().__init__(window.get_size(), 0, window)
        self.written: dict[tuple[int, int, int, int], tuple[str, bytes]] = {}
        self.shown: list[Widget] = []
        self.frame = self.copy_pixels()
        self.frames = 0  # Since the last order.
        self.checksum = 0

    def copy_pixels(self) -> Any:
        return pygame.Surface(self.get_size(), 0, self)

    def has_changed(self) -> bool:
        """Since this was last asked."""
        before, self.checksum = self.checksum, zlib.crc32(self.frame.get_buffer())
        return self.checksum != before

    def pixels_in(self, box: tuple[int, int, int, int]) -> bytes:
        width, pitch = self.get_bytesize(), self.get_pitch()
        data = memoryview(self.get_buffer())
        rows = range(box[1] * pitch, box[3] * pitch, 2 * pitch)
        return b"".join(data[row + width * box[0]:row + width * box[2]] for row in rows)

    def blit(self, source: Any, *arguments: Any, **options: Any) -> Any:
        place = super().blit(source, *arguments, **options)
        if words.get(source, "").strip():
            ink = source.get_bounding_rect().move(place.topleft).clip(self.get_rect())
            box = (ink.left, ink.top, ink.right, ink.bottom)
            self.written[box] = words[source], self.pixels_in(box)
        return place

    def flip(self) -> None:
        self.written = {box: w for box, w in self.written.items() if w[1] == self.pixels_in(box)}
        self.shown = [
            {"kind": "painted", "text": w[0], "box": box} for box, w in self.written.items()
        ]
        self.frame.blit(self, (0, 0))


def set_mode(size: Any = (0, 0), *_arguments: object, **_options: object) -> Screen:
    Screen.current = Screen(real["set_mode"](size if size[0] else (1000, 800)))
    return Screen.current


def flip(*_arguments: object) -> None:
    if Screen.current:
        Screen.current.flip()


def widgets() -> list[Widget]:
    window = real["get_surface"]()
    if not Screen.current or not window:
        return []
    window.blit(Screen.current.frame, (0, 0))
    real["flip"]()
    title = {"kind": "label", "text": pygame.display.get_caption()[0], "box": (-1, -1, -1, -1)}
    return [title, *Screen.current.shown]


reporter = Reporter(widgets, nothing)


def next_frame() -> None:
    """The program asks for events once in each."""
    screen = Screen.current
    if screen is None:
        return
    screen.frames += 1
    if screen.frames > 1 and reporter.now >= reporter.end:
        reporter.wait_for_order()
        screen.frames = 1
    elif screen.frames >= SHORT_FRAMES and screen.has_changed():
        reporter.show()
    step = FRAME if screen.frames <= SHORT_FRAMES else LONG_FRAME
    reporter.now = min(reporter.now + step, max(reporter.end, reporter.now))
    for event, (due, period) in list(timers.items()):
        if due <= reporter.now:
            pygame.event.post(pygame.event.Event(event))
            timers[event] = reporter.now + period, period
            if not period:
                del timers[event]


def get(*arguments: Any, **options: Any) -> Any:
    next_frame()
    return real["get"](*arguments, **options)


def poll() -> Any:
    if not pygame.event.peek(range(pygame.QUIT, pygame.MOUSEWHEEL), pump=False):
        next_frame()
    return real["poll"]()


def wait(*_timeout: object) -> Any:
    while (event := poll()).type == pygame.NOEVENT:
        pass
    return event


def set_timer(event: Any, period: int, loops: int = 0) -> None:
    kind = getattr(event, "type", event)
    timers[kind] = reporter.now + period, 0 if loops else period
    if not period:
        del timers[kind]


class Clock:
    def __init__(self) -> None:
        self.last = self.before = reporter.now

    def tick(self, _rate: float = 0) -> int:
        self.before, self.last = self.last, reporter.now
        return self.get_time()

    def get_time(self) -> int:
        return int(self.last - self.before)

    tick_busy_loop, get_rawtime = tick, get_time

    def get_fps(self) -> float:
        return 1000 / FRAME


class Sound:
    """A game needs none, and its file may be missing."""

    def __init__(self, *_arguments: object, **_options: object) -> None:
        pass

    def __getattr__(self, _name: str) -> Any:
        return lambda *_, **__: 0


REPLACEMENTS: list[tuple[object, str, object]] = [
    (pygame.font, "Font", Font),
    (pygame.sysfont, "Font", Font),
    (pygame.display, "set_mode", set_mode),
    (pygame.display, "get_surface", lambda: Screen.current),
    (pygame.display, "flip", flip),
    (pygame.display, "update", flip),
    (pygame.event, "get", get),
    (pygame.event, "poll", poll),
    (pygame.event, "wait", wait),
    (pygame.mixer, "Sound", Sound),
    (pygame.mixer, "music", Sound()),
    (pygame.time, "Clock", Clock),
    (pygame.time, "wait", reporter.pause),
    (pygame.time, "delay", reporter.pause),
    (pygame.time, "set_timer", set_timer),
    (pygame.time, "get_ticks", lambda: int(reporter.now)),
]

if __name__ == "__main__":
    for owner, attribute, replacement in REPLACEMENTS:
        setattr(owner, attribute, replacement)
    pygame.sysfont.initsysfonts()  # Once, for all runs.
    reporter.serve(nothing)
