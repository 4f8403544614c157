"""Short runs of the trainers."""

import re
import subprocess

from support import BUILD, PATIENCE, ProgramTest

GAMES = ("gomoku", "ultimate")


class Training(ProgramTest):
    def train(self, game, *arguments, code=0):
        done = subprocess.run(
            [BUILD / "train" / f"train_{game}", *map(str, arguments)],
            capture_output=True,
            text=True,
            cwd=self.folder,
            timeout=10 * PATIENCE,
        )
        self.assertEqual(done.returncode, code, done.stderr)
        self.assertEqual(done.stdout if code else done.stderr, "")
        return done.stdout + done.stderr

    def learn(self, game, file, rounds, games, seed=1):
        nodes = 100 if game == "gomoku" else 1
        flags = ("--rounds", rounds, "--games", games, "--nodes", nodes, "--seed", seed)
        return self.train(game, "--file", file, *flags)

    def scores_of_taught(self, game, games, nodes):
        self.learn(game, "untaught", 1, 2)
        files = ("--file", "taught", "--against", "untaught")
        result = self.train(game, "compare", "--games", games, "--nodes", nodes, *files)
        return {name: float(score) for name, score in map(str.split, result.splitlines())}

    def test_a_little_gomoku_beats_none(self):
        log = self.learn("gomoku", "taught", 10, 10)
        losses = [float(loss) for loss in re.findall(r"policy (\S+)", log)]
        self.assertLess(losses[-1], 0.8 * losses[0])
        self.assertGreater(self.scores_of_taught("gomoku", 60, 30)["gomoku"], 0.65)

    def test_a_little_ultimate_beats_none(self):
        self.learn("ultimate", "taught", 4, 40)
        scores = self.scores_of_taught("ultimate", 100, 5)
        self.assertGreater(scores["ultimate"], 0.65)
        self.assertGreater(scores["ultimate-majority"], 0.65)

    def test_a_seed_repeats_the_weights(self):
        for game in GAMES:
            for file, seed in (("a", 1), ("b", 1), ("c", 2)):
                self.learn(game, file, 2, 2, seed)
            a, b, c = ((self.folder / file).read_text() for file in "abc")
            self.assertEqual(a, b, game)
            self.assertNotEqual(a, c, game)

    def test_tuning_prints_each_constant(self):
        flags = ("tune", "--rounds", 1, "--games", 2, "--nodes", 30)
        self.assertRegex(self.train("gomoku", *flags), r"^(\d+ ){8,}\n$")
        self.assertRegex(self.train("ultimate", *flags), r"^([\d.]+ ){4}\n$")

    def test_bad_arguments_are_refused_before_any_work(self):
        for game in GAMES:
            for arguments, words in (
                (["--rounds", "many"], "not a positive whole number"),
                (["--games", 0], "not a positive whole number"),
                (["--speed", 3], "not a flag"),
                (["lern"], "Usage"),
                (["--file", "no/file"], "Cannot write no/file"),
                (["compare", "--file", "none"], "Cannot read weights from none"),
            ):
                self.assertIn(words, self.train(game, *arguments, code=2))

    def test_the_other_games_weights_are_refused(self):
        for game in GAMES:
            self.learn(game, game, 1, 2)
        self.assertIn("more weights", self.train("gomoku", "compare", "--file", "ultimate", code=2))
        self.assertIn("Cannot read", self.train("ultimate", "compare", "--file", "gomoku", code=2))

    def test_a_book_goes_to_no_file_that_cannot_be_written(self):
        said = self.train("book", "qubic", "--file", "no/file", code=2)
        self.assertIn("Cannot write no/file", said)
