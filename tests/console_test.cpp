// Reading what a console program prints.
#include <map>

#include "base/text.hpp"
#include "classroom/drivers/console/boards.hpp"
#include "classroom/drivers/console/cell_forms.hpp"
#include "classroom/drivers/console/prompts.hpp"
#include "classroom/drivers/console/screen.hpp"
#include "support.hpp"

namespace ttt::classroom {
namespace {

using testing::ElementsAre;

// The letters a to i stand for the cells. A free cell that is "#" shows its number.
struct BoardStyle {
  std::string picture;
  std::string free = " ";
  std::string cross = "X";
  std::string nought = "O";

  [[nodiscard]] std::string draw(const ShownBoard& grid) const {
    std::string text;
    for (const char c : picture) {
      const int cell = c - 'a';
      if (cell < 0 || cell >= cell_count) {
        text += c == '\n' ? "\r\n" : std::string(1, c);
      } else if (grid[cell]) {
        text += grid[cell] == Mark::X ? cross : nought;
      } else {
        text += free == "#" ? cat(cell + 1) : free;
      }
    }
    return text;
  }
};

std::vector<BoardStyle> board_styles() {
  const std::string bars = " a | b | c \n---+---+---\n d | e | f \n---+---+---\n g | h | i \n";
  const std::string tall = "     |     |     \n";
  const std::string rule = "_____|_____|_____\n";
  const std::string gap = "   |   |\n";
  const std::string line = "-----------\n";
  return {
      {bars},
      {bars, "#"},
      {bars, "-", "x", "o"},
      {bars, " ", "X", "0"},
      {bars, "#", "x", "0"},
      {bars, "⬜", "❌", "⭕"},
      {bars, "#", "\x1b[1;31mX\x1b[0m", "\x1b[34mO\x1b[m"},
      {"\x1b[H\x1b[2J" + bars},
      {"a | b | c\n---------\nd | e | f\n---------\ng | h | i\n---------\n"},
      {"a|b|c\nd|e|f\ng|h|i\n"},
      {"a | b | c | \nd | e | f | \ng | h | i | \n"},
      {"| a | b | c |\n| d | e | f |\n| g | h | i |\n"},
      {"| a || b || c |\n-----\n| d || e || f |\n-----\n| g || h || i |\n-----\n"},
      {"┌───┬───┬───┐\n│ a │ b │ c │\n├───┼───┼───┤\n│ d │ e │ f │\n├───┼───┼───┤\n│ g │ h │ i "
       "│\n"},
      {"    1   2   3\nA   a | b | c\n   ---------\nB   d | e | f\n   ---------\nC   g | h | i\n"},
      {"  | 0 | 1 | 2 |\n0 | a | b | c |\n1 | d | e | f |\n2 | g | h | i |\n"},
      {" a | b | c     1 | 2 | 3\n d | e | f     4 | 5 | 6\n g | h | i     7 | 8 | 9\n"},
      {"_a_|_b_|_c_\n_d_|_e_|_f_\n g | h | i \n", " "},
      {tall + "  a  |  b  |  c\n" + rule + tall + "  d  |  e  |  f\n" + rule + tall +
       "  g  |  h  |  i\n" + tall},
      {gap + " a | b | c\n" + gap + line + gap + " d | e | f\n" + gap + line + gap +
       " g | h | i\n" + gap},
      {"a b c\nd e f\ng h i\n\n", "-"},
      {"  1 2 3\n1 a b c\n2 d e f\n3 g h i\n", "."},
      {"a\tb\tc\nd\te\tf\ng\th\ti\n", "_"},
      {"abc\ndef\nghi\n", "."},
      {"  0 1 2\n0|a b c|\n1|d e f|\n2|g h i|\n"},
      {"[a][b][c]\n[d][e][f]\n[g][h][i]\n"},
      {"[a, b, c]\n[d, e, f]\n[g, h, i]\n", "None", "'X'", "'O'"},
      {"[[a b c]\n [d e f]\n [g h i]]\n", " 0", " 1", "-1"},
      {"[a, b, c]\n[d, e, f]\n[g, h, i]\n", "0", "1", "2"},
  };
}

// As in a game: the layouts that see three first moves remain, and one that reads a fuller board is
// used.
TEST(Boards, ThreeTrialsTeachEachStyleForEveryGame) {
  for (const BoardStyle& style : board_styles()) {
    const auto shown = [&](const std::vector<ShownBoard>& boards) {
      std::string output = "Your move, X (1 | 2 | 3):\r\n";
      for (const ShownBoard& board : boards) output += style.draw(board);
      return VirtualScreen().show(output + "X or O to play: ");
    };
    const auto read = [&](const Notation& notation, const std::vector<ShownBoard>& boards) {
      std::vector<ShownBoard> found = find_boards(shown(boards), notation);
      std::erase(found, ShownBoard());
      return found;
    };
    const std::array trials = {ShownBoard(game_of("classic", "A2 B2")),
                               ShownBoard(game_of("classic", "B3 A1")),
                               ShownBoard(game_of("classic", "C1 B2 A3"))};
    std::optional<Notation> found;
    for (const auto& [layout, signs] : find_early_boards(shown({trials[0]}))) {
      const Notation notation{layout, {signs[1], signs[4]}};
      const auto is_read = [&](const ShownBoard& board) {
        return read(notation, {board}) == std::vector{board};
      };
      const bool is_longer = !found || layout.stride > found->layout.stride;
      if (is_longer && std::all_of(trials.begin(), trials.end(), is_read)) found = notation;
    }
    ASSERT_TRUE(found) << style.picture;
    Random random(1);
    for (int round = 0; round < 30; ++round) {
      std::vector<ShownBoard> boards;
      for (Game game; !game.outcome();) {
        game.play(random.pick(game.legal_moves()));
        boards.emplace_back(game);
        ASSERT_EQ(read(*found, {boards.back()}), std::vector{boards.back()})
            << style.draw(boards.back());
      }
      // One straight after another, and after the empty board.
      std::vector<ShownBoard> printed = boards;
      printed.insert(printed.begin(), ShownBoard());
      ASSERT_EQ(read(*found, printed), boards) << style.picture << boards.back().text();
    }
  }
}

TEST(Boards, LegendsAndSentencesAreNone) {
  const Lines lines = {
      "X wins | O wins | draws", "", "1 | 2 | 3", "4 | 5 | 6", "7 | 8 | 9", "", "X or O", "O or X"};
  for (const Sighting& sighting : find_early_boards(lines)) {
    EXPECT_THAT(find_boards(lines, {sighting.layout, {"X", "O"}}), testing::Each(ShownBoard()));
  }
}

TEST(Boards, TheRulesBetweenTheRowsAreNone) {
  const std::string rule = "|---|---|---|";
  const Lines lines = {rule, "|   |   |   |", rule, "|   |   |   |", rule, "| X |   |   |", rule};
  const Signs expected = {"", "", "", "", "", "", "X", "", ""};
  EXPECT_THAT(find_early_boards(lines),
              testing::Contains(testing::AllOf(
                  testing::Field(&Sighting::signs, expected),
                  testing::Field(&Sighting::layout, testing::Field(&Layout::stride, 2)))));
}

TEST(VirtualScreen, ShowsWhatAPersonSaw) {
  EXPECT_THAT(
      VirtualScreen().show("one\r\n\x1b[H\x1b[Jtwo\rT\x1b[31m!\x1b[0m\r\nab\bc\x1b]0;title\a"),
      ElementsAre("one", "T!o", "ac"));
  EXPECT_THAT(VirtualScreen().show("\x1b)0\x0exqx\x0fx"), ElementsAre("│─│x"));
  VirtualScreen screen;
  EXPECT_THAT(screen.show("first: "), ElementsAre("first:"));
  EXPECT_THAT(screen.show("second"), ElementsAre("second"));
  EXPECT_THAT(screen.show("\x1b[1;2HX"), ElementsAre("fXrst:", "second"));
}

TEST(Screen, KeepsBytesThatAreNotUtf8AndSurvivesOddSequences) {
  EXPECT_THAT(VirtualScreen().show("\xcd\xe8\r\né"), ElementsAre("Íè", "é"));
  EXPECT_THAT(VirtualScreen().show("\x1b[" + std::string(999, ';') + "m\x1b[9b" + "a"),
              ElementsAre("a"));
  const std::string row = "1 | 2 | 3 | 4 | 5 | 6 | b";
  EXPECT_THAT(VirtualScreen().show("\x1b)0" + row), ElementsAre(row));
}

// The likeliest spelling of each choice.
Lines likely_answers(const Lines& lines) {
  Lines answers;
  for (const MenuChoice& choice : offered_choices(lines)) answers.push_back(choice.spellings[0]);
  return answers;
}

TEST(Prompts, ALastGuessIsWhatTheQuestionSetsOff) {
  Lines guesses;
  for (const MenuChoice& choice : words_set_off({"Who plays? (h = human, or type 'deep-blue')"})) {
    guesses.push_back(choice.spellings[0]);
  }
  EXPECT_THAT(guesses, ElementsAre("h", "deep-blue"));
}

TEST(Prompts, TheStrongestOpponentIsTriedFirst) {
  const auto first = [](const Lines& lines) { return likely_answers(lines).at(0); };
  EXPECT_EQ(first({"1. Two players", "2. Against the computer", "3. Quit", "Choice:"}), "2");
  EXPECT_EQ(first({"1) 2 players game", "2) 1 player game", ">"}), "2");
  EXPECT_EQ(first({"[E] Easy", "[U] Unbeatable", "[H] Hard", "Level?"}), "U");
  EXPECT_EQ(first({"Type 1 for easy, 2 for medium, 3 for hard:"}), "3");
  EXPECT_EQ(first({"Difficulty (easy/medium/hard):"}), "hard");
  EXPECT_EQ(first({"Play a friend or the computer? (f/c)"}), "c");
  EXPECT_EQ(first({"What is your name?"}), "Sam");
  EXPECT_THAT(likely_answers({"Choose X or O", "Chosen:"}), ElementsAre("X", "O"));
  EXPECT_THAT(likely_answers({"Wer beginnt? (s)pieler oder (r)echner:"}), ElementsAre("r", "s"));
  EXPECT_THAT(likely_answers({"Stufe: 1 leicht, 2 schwer:"}), ElementsAre("1", "2"));
  EXPECT_THAT(likely_answers({"First to start?[y/n]:"}), ElementsAre("y", "n"));
  EXPECT_THAT(likely_answers({"1. Play", "2. Exit"}), ElementsAre("1"));
  EXPECT_THAT(likely_answers({"Libres: 1 2 3 4 5 6 7 8 9", "Casilla:"}), IsEmpty());
}

TEST(Prompts, AMoveIsToldFromAQuestionAndAPause) {
  EXPECT_TRUE(asks_for_move({"Use the keypad (1..9):"}));
  EXPECT_FALSE(asks_for_move({"Do you want the first move?"}));
  EXPECT_TRUE(asks_for_enter({"Press Enter to go on..."}));
  EXPECT_FALSE(asks_for_enter({"Type a box and press Enter to play it:"}));
}

TEST(CellForms, EachNamesEveryCellItsOwnWay) {
  std::map<std::string_view, Lines> top_right;
  for (const CellForm& form : all_cell_forms()) top_right.emplace(form.name, form.lines_for(2));
  const std::map<std::string_view, Lines> expected = {{"1-9", {"3"}},
                                                      {"0-8", {"2"}},
                                                      {"numpad", {"9"}},
                                                      {"A1", {"A3"}},
                                                      {"row-col-0", {"0", "2"}},
                                                      {"row-col-1", {"1", "3"}},
                                                      {"a-i", {"c"}},
                                                      {"words", {"TR"}}};
  EXPECT_EQ(top_right, expected);
  EXPECT_THAT(all_cell_forms()[0].out_of_range(4), ElementsAre(Lines{"10"}, Lines{"0"}));
  EXPECT_EQ(parse_cell_form("a1"), "A1");
  EXPECT_THAT(refusal<InvalidInput>([] { parse_cell_form("1-8"); }), HasSubstr("numpad"));
}

}  // namespace
}  // namespace ttt::classroom
