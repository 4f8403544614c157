"""A short run of the grids' trainer."""

import re
import subprocess

from support import BUILD, PATIENCE, ProgramTest


class TrainGomoku(ProgramTest):
    def train(self, *arguments, code=0):
        done = subprocess.run(
            [BUILD / "train" / "train_gomoku", *arguments],
            capture_output=True,
            text=True,
            cwd=self.folder,
            timeout=5 * PATIENCE,
        )
        self.assertEqual(done.returncode, code, done.stderr)
        return done.stdout + done.stderr

    def learn(self, file, games, seed="1"):
        return self.train("--games", games, "--nodes", "100", "--seed", seed, "--file", file)

    def test_a_short_run_learns_to_play_better(self):
        self.learn("untaught", "1")
        losses = [float(loss) for loss in re.findall(r"policy (\S+)", self.learn("taught", "100"))]
        self.assertLess(losses[-1], 0.8 * losses[0])
        files = ("--file", "taught", "--against", "untaught")
        result = self.train("compare", "--games", "60", "--nodes", "30", *files)
        self.assertGreater(float(result.split()[1]), 0.65)

    def test_a_seed_repeats_the_weights(self):
        for file, seed in (("a", "1"), ("b", "1"), ("c", "2")):
            self.learn(file, "4", seed)
        a, b, c = ((self.folder / file).read_text() for file in "abc")
        self.assertEqual(a, b)
        self.assertNotEqual(a, c)

    def test_tuning_prints_each_constant(self):
        self.assertRegex(self.train("tune", "--games", "2", "--nodes", "30"), r"^(\d+\n){8,}$")

    def test_bad_input_is_refused_with_its_cause(self):
        self.assertIn("not a positive whole number", self.train("--games", "0", code=2))
        self.assertIn("Cannot write no/file", self.train("--file", "no/file", code=2))
        self.assertIn("Cannot read weights", self.train("compare", "--file", "none", code=2))
        self.assertIn("Usage", self.train("lern", code=2))
