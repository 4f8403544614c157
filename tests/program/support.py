"""Runs the real program. The environment variable BUILD names its build folder."""

import json
import os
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
for variable in ("TICTACTOE_SPEAK", "NO_COLOR", "TMUX"):
    os.environ.pop(variable, None)


class ProgramTest(unittest.TestCase):
    """Each test works in a folder of its own."""

    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        os.environ["XDG_STATE_HOME"] = str(self.folder / "state")

    def call(self, *arguments, text="", code=0, **options):
        done = subprocess.run(
            [PROGRAM, *arguments],
            input=text if isinstance(text, bytes) else text.encode(),
            capture_output=True,
            cwd=self.folder,
            timeout=PATIENCE,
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

    def until(self, condition, explain=lambda: ""):
        deadline = time.monotonic() + PATIENCE / 4
        while not condition():
            if time.monotonic() > deadline:
                self.fail("Waited in vain.\n" + explain())
            time.sleep(0.02)

    def assert_in_order(self, text, *parts):
        for part in parts:
            self.assertIn(part, text)
            text = text.split(part, 1)[1]
