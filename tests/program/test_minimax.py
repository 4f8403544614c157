"""The one-page minimax with which docs/tour.md starts, and the files to which the tour points."""

import json
import random
import re
import subprocess

from support import BUILD, ROOT, ProgramTest

MINIMAX = BUILD / "examples/minimax"


class Minimax(ProgramTest):
    def test_it_visits_the_whole_game_tree(self):
        lines = subprocess.check_output(MINIMAX, text=True).splitlines()
        self.assertEqual([line.split()[1] for line in lines[:9]], ["draw"] * 9)
        self.assertEqual(lines[9], "549946 positions visited")  # The published size of the tree.

    def test_it_agrees_with_the_table(self):
        chance = random.Random(1)
        boards = []
        for _ in range(200):
            marks = chance.randint(2, 8)
            boards.append("".join(chance.sample(("XO" * 4)[:marks].ljust(9, "."), 9)))
        process = self.start("analyze", "-")
        answers = process.communicate("\n".join(boards).encode())[0].splitlines()
        self.assertEqual(len(answers), len(boards))
        for board, answer in zip(boards, answers):
            # Both refuse a board with a line on it, or give it no moves.
            wanted = {f"{m['move']} {m['value']}" for m in json.loads(answer).get("moves", [])}
            found = subprocess.run([MINIMAX, board], capture_output=True, text=True).stdout
            self.assertEqual(set(found.splitlines()[:-1]), wanted, board)

    def test_the_tour_points_to_files_that_exist(self):
        paths = re.findall(r"\]\(([^):#]+)[)#]", (ROOT / "docs/tour.md").read_text())
        self.assertGreater(len(paths), 10)
        self.assertEqual([path for path in paths if not (ROOT / "docs" / path).exists()], [])
