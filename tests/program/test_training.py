"""A short run of ultimate's trainer."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from support import BUILD


def train(*arguments):
    command = [Path(BUILD) / "train" / "train_ultimate", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


class Training(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def learn(self, name, seed, rounds, games):
        file = self.folder / name
        run = train(
            "--file", file, "--seed", seed, "--rounds", rounds, "--games", games, "--nodes", 1
        )
        self.assertEqual(run.returncode, 0, run.stderr)
        return file

    def test_a_seed_repeats_the_weights(self):
        first, again, other = (
            self.learn(name, seed, 2, 2).read_text() for name, seed in zip("abc", (1, 1, 2))
        )
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_a_little_self_play_beats_none(self):
        taught, untaught = self.learn("taught", 1, 4, 40), self.learn("untaught", 1, 1, 2)
        run = train(
            "compare", "--file", taught, "--against", untaught, "--games", 100, "--nodes", 5
        )
        scores = dict(line.split() for line in run.stdout.splitlines())
        self.assertGreater(float(scores["ultimate"]), 0.65)
        self.assertGreater(float(scores["ultimate-majority"]), 0.65)

    def test_bad_arguments_are_refused_before_any_work(self):
        for arguments, words in (
            (["--rounds", "many"], "not a positive whole number"),
            (["--speed", 3], "not a flag"),
            (["--file", self.folder / "missing" / "weights"], "Cannot write"),
            (["compare", "--file", self.folder / "missing"], "Cannot read"),
        ):
            run = train(*arguments)
            self.assertEqual((run.returncode, run.stdout), (2, ""))
            self.assertIn(words, run.stderr)
