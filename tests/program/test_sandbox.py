"""What a submission can reach, and the systems on which the sandbox and the browser must work."""

import os
import shutil
import socket
import unittest

import homework
from assignments import in_c
from pages import page
from support import ProgramTest, has_sandbox

NO_SANDBOX = "--no-sandbox"
needs_sandbox = unittest.skipUnless(has_sandbox(), "bubblewrap does not work here")

# Like bubblewrap 0.6.1, it refuses --size, and calls it unknown only if no --perms is before it.
OLD_BWRAP = f"""
case " $* " in
  *" --perms 1777 --size "*) echo "bwrap: --perms must be followed by a file" >&2; exit 1 ;;
  *" --size "*) echo "bwrap: Unknown option --size" >&2; exit 1 ;;
esac
exec {shutil.which("bwrap")} "$@"
"""

FILLS_THE_DISK = """
for folder in ".", "..", "/tmp", "/dev/shm":
    try:
        for number in range(50):
            with open(f"{folder}/{number}", "wb") as file:
                file.write(bytes(10_000_000))
        print("unlimited", folder)
    except OSError:
        print("limited", folder)
"""


class SystemTest(ProgramTest):
    def with_tools(self, **scripts):
        """An environment in which these shell scripts come first on PATH."""
        for name, text in scripts.items():
            (self.folder / self.write(f"tools/{name}", "#!/bin/sh\n" + text)).chmod(0o755)
        self.folder.chmod(0o755)
        return {**os.environ, "PATH": f"{self.folder / 'tools'}:{os.environ['PATH']}"}


@needs_sandbox
class Sandbox(SystemTest):
    def test_a_correct_program_is_not_hindered(self):
        for environment in (os.environ, self.with_tools(bwrap=OLD_BWRAP)):
            marks = self.json("grade", self.write("game.c", in_c()), env=environment)
            self.has(marks, {"points": 12, "out_of": 12})

    def test_what_a_program_can_reach(self):
        with socket.create_server(("127.0.0.1", 0)) as server:
            attempts = {
                "network": f"socket.create_connection({server.getsockname()})",
                "classmate": f"open({str(self.folder / 'class/other.txt')!r})",
                "home": f"open({str(self.folder / 'home/diary')!r})",
                "writing": f"open({str(self.folder / 'class/written')!r}, 'w')",
                "secret": "os.environ['TEACHERS_SECRET']",
                "memory": "mmap.mmap(-1, 2 << 30, mmap.MAP_PRIVATE)",
                "disk": "open('large', 'w').truncate(1 << 30)",
                "processes": "[subprocess.Popen(['cat'], stdin=0) for _ in range(200)]",
            }
            self.write("class/other.txt", "")
            self.write("home/diary", "")
            self.write(
                "class/curious.py",
                f"import mmap, os, socket, subprocess\nfor name, code in {attempts!r}.items():\n"
                "    try:\n        eval(code)\n        print('reached', name)\n"
                "    except (OSError, KeyError):\n        print('denied', name)\n",
            )
            home = {**os.environ, "HOME": str(self.folder / "home"), "TEACHERS_SECRET": "1"}
            for flags, word in (([], "denied"), ([NO_SANDBOX], "reached")):
                report = self.call("grade", "class/curious.py", *flags, code=1, env=home).stdout
                self.assert_in_order(report, *(f"{word} {name}" for name in attempts))

    def test_what_a_program_can_write_is_limited(self):
        self.write("greedy.py", FILLS_THE_DISK)
        for environment in (os.environ, self.with_tools(bwrap=OLD_BWRAP)):
            report = self.call("grade", "greedy.py", code=1, env=environment).stdout
            self.assertEqual([report.count(" limited "), report.count("unlimited")], [4, 0], report)

    def test_a_class_of_bots_is_confined_and_a_named_one_is_not(self):
        trace = self.folder / "trace"
        writes = f"try:\n    open({str(trace)!r}, 'w')\nexcept OSError:\n    pass\n"
        self.write("class/cs50.py", writes + homework.CS50)
        self.write("class/protocol/bot.py", writes + homework.ON_OUR_PROTOCOL)
        contest = ("--games", "2", "--time", "60")
        for *arguments, code in (
            ("check", "class", 1),
            ("tournament", "class", *contest, 0),
            ("match", "class/protocol", "easy", *contest, 0),
        ):
            for flags in ([], [NO_SANDBOX]):
                done = self.call(*arguments, *flags, code=code)
                self.assertNotRegex(done.stdout + done.stderr, "failed|forfeited|Left out")
                self.assertEqual(trace.exists(), bool(flags), arguments)
            trace.unlink()
        self.call("check", "class/protocol/bot.py", code=1)
        self.assertTrue(trace.exists())

    def test_a_confined_bot_that_sits_idle_is_diagnosed(self):
        self.write("class/bot.py", homework.ON_OUR_PROTOCOL.replace(", flush=True", ""))
        self.assertIn("not flushed", self.json("check", "class", code=1)["error"])


class Remedies(SystemTest):
    def test_apparmor_gets_its_own_and_nothing_runs_meanwhile(self):
        self.write("class/a.py", f"open({str(self.folder / 'ran')!r}, 'w')")
        error = "bwrap: setting up uid map: Permission denied"
        denied = self.with_tools(bwrap=f"echo {error}; exit 1")
        for command in (("grade", "--class"), ("check",), ("tournament", "easy")):
            said = self.call(*command, "class", code=2, env=denied).stderr
            self.assertIn("apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict", said)
        self.assertFalse((self.folder / "ran").exists())

    @unittest.skipUnless(shutil.which("chromium"), "Chromium is not installed")
    def test_a_browser_that_does_not_start_gives_way_or_its_error(self):
        self.write("game.html", page())
        broken = "echo '[1:FATAL] No usable sandbox!' >&2; echo '#0 0x1234' >&2; exit 1"
        one = self.with_tools(**{"google-chrome": broken})
        self.has(self.json("grade", "game.html", NO_SANDBOX, env=one), {"kind": "page"})
        every = self.with_tools(**dict.fromkeys(("chromium", "chromium-browser"), broken))
        marks = self.json("grade", "game.html", NO_SANDBOX, code=1, env=every)
        self.has(marks, {"out_of": 0})
        self.assertIn("No usable sandbox!", marks["criteria"]["runs"]["cause"])
