"""What analyze and review print of the coach's reasons."""

from support import ProgramTest


class Coach(ProgramTest):
    def test_each_move_has_its_line_and_themes(self):
        moves = {each["move"]: each for each in self.json("analyze", "A1", "B2", "C3")["moves"]}
        self.assertEqual(moves["A2"]["themes"], ["threat", "stops-fork"])
        self.assertEqual(moves["A3"]["themes"], ["threat", "allows-fork"])
        self.assertEqual(moves["A3"]["line"], ["C1", "B1", "C2"])
        played = self.json("review", "A1", "B2", "C3", "A3")["moves"][3]
        for key in ("line", "themes", "reason"):
            self.assertEqual(played[key], moves["A3"][key])

    def test_a_review_tells_only_what_mattered(self):
        text = self.call("review", "5 2 1 9 7 4 3").stdout
        words = " ".join(text.split())
        self.assert_in_order(
            words, "O's move 1, A2, decided", "make a fork", "must block", "corner", "Better"
        )
        self.assertNotIn("proven", words)
        self.assertNotIn("good", words)

    def test_a_large_game_shows_the_best_few_and_its_json_all(self):
        position = ("analyze", "--game", "ultimate", "--time", "0.05")
        text = self.call(*position).stdout
        self.assertEqual(" ".join(text.split()).count("sends O"), 5)
        self.assertIn("The rest get", text)
        self.assertEqual(len(self.json(*position)["moves"]), 81)

    def test_a_game_from_a_lost_board_blames_nobody(self):
        text = self.call("review", "--board", "XO./.X./... O", "C3", "C1", "B1", "A3").stdout
        self.assertIn("lost for O from the start", text)

    def test_a_resigned_game_by_its_path(self):
        for moves, decisive, words in (("B2 A2 A1", 1, "decided"), ("B2 A1 C3", None, "not lost")):
            self.write("game.txt", f"moves: {moves}\nresigned: O\n")
            review = self.json("review", "game.txt")
            self.has(review, {"outcome": "X", "resigned": "O", "decisive": decisive})
            self.assert_in_order(self.call("review", "game.txt").stdout, "O resigned.", words)
        self.assertIn("Cannot open", self.call("review", "none.txt", code=2).stderr)
        self.write("B2", "moves: A1")
        self.assertEqual(self.json("review", "B2")["moves"][0]["move"], "B2")
