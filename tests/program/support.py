"""Runs the real program. The environment variable BUILD names its build folder."""

import contextlib
import json
import os
import pty
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["BUILD"]).resolve()
PROGRAM = str(BUILD / "tictactoe")
# Seconds after which something is taken to hang. No test measures speed.
PATIENCE = int(os.environ.get("PATIENCE", "120"))

os.environ["LC_ALL"] = "C.UTF-8"
os.environ["TERM"] = "xterm-256color"
for variable in ("TICTACTOE_SPEAK", "NO_COLOR", "TMUX", "LANGUAGE"):
    os.environ.pop(variable, None)


def has_sandbox():
    command = ["bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"]
    return shutil.which("bwrap") and subprocess.run(command, capture_output=True).returncode == 0


# For the tests of a class that are not about the sandbox, which must run inside a container too.
SANDBOX_IF_ANY = () if has_sandbox() else ("--no-sandbox",)


def is_running(pid):
    """A process that has ended is not, even if nobody has reaped it."""
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return state.stdout.strip()[:1] not in ("", "Z")


class ProgramTest(unittest.TestCase):
    """Each test works in a folder of its own."""

    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        os.environ["XDG_STATE_HOME"] = str(self.folder / "state")

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return name

    def call(self, *arguments, text="", code=0, patience=1, **options):
        done = subprocess.run(
            [PROGRAM, *arguments],
            input=text if isinstance(text, bytes) else text.encode(),
            capture_output=True,
            cwd=self.folder,
            timeout=patience * PATIENCE,
            **options
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        self.assertEqual(done.returncode, code, done.stderr + done.stdout[-2000:])
        return done

    def json(self, *arguments, **options):
        return json.loads(self.call(*arguments, "--json", **options).stdout)

    def start(self, *arguments, **options):
        pipe = subprocess.PIPE
        streams = {"stdin": pipe, "stdout": pipe, "stderr": pipe, **options}
        process = subprocess.Popen([PROGRAM, *arguments], cwd=self.folder, **streams)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def at_terminal(self, *arguments, typed=()):
        """All that the dialogue says on a pseudo-terminal, where games and progress are stored."""
        ours, theirs = pty.openpty()
        process = self.start(*arguments, "--plain", stdin=theirs, stdout=theirs, stderr=theirs)
        os.close(theirs)
        said = b""
        with open(ours, "r+b", buffering=0) as terminal:
            terminal.write("".join(line + "\n" for line in (*typed, "quit")).encode())
            with contextlib.suppress(OSError):  # Linux reports the end as an error.
                while block := terminal.read(4096):
                    said += block
        self.assertEqual(process.wait(PATIENCE), 0, said)
        return said.decode().replace("\r\n", "\n")

    def until(self, condition, explain=lambda: ""):
        deadline = time.monotonic() + PATIENCE / 4
        while not condition():
            if time.monotonic() > deadline:
                self.fail("Waited in vain.\n" + explain())
            time.sleep(0.02)

    def has(self, found, wanted):
        """`wanted` is a value, a type, or a dictionary of them for some of the keys."""
        if isinstance(wanted, dict):
            for key, each in wanted.items():
                self.assertIn(key, found)
                self.has(found[key], each)
        elif isinstance(wanted, type):
            self.assertIsInstance(found, wanted)
        else:
            self.assertEqual(found, wanted)

    def assert_in_order(self, text, *parts):
        for part in parts:
            self.assertIn(part, text)
            text = text.split(part, 1)[1]
