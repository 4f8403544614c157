#include "coach/practice/lessons.hpp"

#include <array>

#include "base/message.hpp"
#include "notation/names.hpp"

namespace ttt {
namespace {

struct LessonText {
  const char* name;
  const char* game;
  const char* title;
  const char* summary;
  const char* moral;
};

struct PositionText {
  const char* lesson;
  const char* moves;  // The last is O's.
  Goal goal;
  int plies;
  const char* prompt;
  std::optional<Theme> theme{};
};

constexpr auto lesson_texts = std::to_array<LessonText>({
    {"win", "classic", msgid("Win"), msgid("Make three in a row."),
     msgid("Always look first: can I win right now?")},
    {"block", "classic", msgid("Block"), msgid("Stop their three in a row."),
     msgid("If you cannot win right now, look again: can they? Then block.")},
    {"fork", "classic", msgid("Fork"), msgid("Make two ways to win at once."),
     msgid("A fork is two ways to win at once. They can block only one.")},
    {"stop-fork", "classic", msgid("Stop a fork"), msgid("See their fork coming."),
     msgid("Before you move, ask: could they make a fork next?")},
    {"openings", "classic", msgid("Answer the first move"),
     msgid("Your first answer can lose the game."),
     msgid("If they start in the centre, take a corner. If they start anywhere else, take the "
           "centre.")},
    {"trap", "classic", msgid("Set a trap"), msgid("Give them a chance to go wrong."),
     msgid("A trap costs nothing. If they see it, the game is still a draw.")},
    {"misere", "misere", msgid("Misère"), msgid("Three in a row loses."),
     msgid("In misère, whoever makes three in a row loses.")},
    {"vanishing", "vanishing", msgid("Vanishing"), msgid("Your oldest mark leaves."),
     msgid("You keep only your three newest marks.")},
    {"sliding", "morris", msgid("Sliding pieces"), msgid("Morris, terni lapilli and picaria."),
     msgid("Place three pieces, then slide them. Terni lapilli and picaria work the same way.")},
    {"gomoku", "gomoku", msgid("Gomoku"), msgid("Five in a row."),
     msgid("An open three is a real threat. Make your own, and block theirs.")},
    {"ultimate", "ultimate", msgid("Ultimate"), msgid("Nine boards in one."),
     msgid("Before each move, look where it sends them.")},
    {"gravity", "four-in-a-row", msgid("Four in a row"), msgid("Marks fall."),
     msgid("Before you drop a mark, look at the cell above it.")},
    {"qubic", "qubic", msgid("Qubic"), msgid("Lines through four layers."),
     msgid("A line through the layers has one mark in each, at equal steps.")},
    {"stacking", "stacking", msgid("Stacking"), msgid("Large pieces cover smaller ones."),
     msgid("Only the pieces on top count, and only a large one is safe.")},
    {"wild", "wild", msgid("Wild"), msgid("Both sides place X or O."),
     msgid("Two equal marks in an open line are a gift to the other side.")},
    {"notakto", "notakto", msgid("Notakto"), msgid("Both sides place X, and a line loses."),
     msgid("Count the safe cells, and take the last one.")},
    {"numerical", "numerical", msgid("Numerical"), msgid("Make a line of 15."),
     msgid("For each line with two numbers, ask: who has the one that it lacks?")},
});

constexpr auto position_texts = std::to_array<PositionText>({
    {"win", "A1 B1 A2 C3", Goal::Win, 1, msgid("You have two in a row. Make it three!")},
    {"win", "B2 A2 A3 C3", Goal::Win, 1, msgid("Three from corner to corner win too.")},
    {"win", "A1 B1 A2 B2", Goal::Win, 1,
     msgid("You both have two in a row. It is your turn, so win first!")},
    {"block", "A1 B2 A2", Goal::Save, 2, msgid("O has two in a row. Get in the way!")},
    {"block", "A1 B2 C1", Goal::Save, 2,
     msgid("The empty cell can be between them. Where would O win?")},
    {"block", "B2 A1 A3", Goal::Save, 2, msgid("Find where O would win, and go there first.")},
    {"fork", "A1 A2 B2 C3", Goal::Win, 3,
     msgid("Find one move that gives you two ways to win. That is called a fork.")},
    {"fork", "A2 C2 B1 B3", Goal::Win, 3,
     msgid("Make a fork again: two ways to win, with one move.")},
    {"fork", "A1 B2 C3 A3", Goal::Win, 3,
     msgid("O is about to win, so block. Then see what else your block does.")},
    {"stop-fork", "A2 B2 B1", Goal::Save, 4,
     msgid("O wants to make a fork at A1. Do not let that happen.")},
    {"stop-fork", "B2 A1 C3", Goal::Save, 4,
     msgid("O is getting ready for a fork. Find a safe cell.")},
    {"stop-fork", "A1 B2 C3", Goal::Save, 4,
     msgid("O could fork at A3 or at C1. Make two in a row, so that O must block, but not in a "
           "corner!")},
    {"openings", "B2", Goal::Save, 0,
     msgid("O starts in the centre. Is a corner safe, or a side?")},
    {"openings", "A1", Goal::Save, 0, msgid("O starts in a corner. Only one cell is safe. Which?")},
    {"openings", "A2", Goal::Save, 0, msgid("O starts on a side. Find a safe cell.")},
    {"trap", "A1 B2", Goal::Trap, 0,
     msgid("This O will take a corner next. Pick a cell that gets you ready to fork!")},
    {"trap", "A2 B2", Goal::Trap, 0, msgid("O will take a corner again. Set another trap!")},
    {"misere", "B2 A1 C3 A2 C2 B1", Goal::Win, 2,
     msgid("Here three in a row LOSES. Do not make three, and leave O no safe cell.")},
    {"misere", "", Goal::Save, 0,
     msgid("You start. Only one kind of cell is safe: the centre, a corner or a side?")},
    {"vanishing", "C3 A1 B1 C2 B2 A3", Goal::Win, 1,
     msgid("When you add a fourth mark, your oldest vanishes. Make three in a row.")},
    {"vanishing", "A1 C3 A2 B1 C2 B3", Goal::Win, 1,
     msgid("Careful! Your mark at A1 is about to vanish. Win without it.")},
    {"sliding", "A1 A2 B2 C1", Goal::Win, 1,
     msgid("You have only three pieces. Place your last one, and make three in a row.")},
    {"sliding", "A1 A2 B2 C1 B3 B1", Goal::Win, 1,
     msgid(
         "All your pieces are placed. Choose one, and slide it one step to make three in a row.")},
    {"sliding", "B2 A1 C2 A2 A3 C1", Goal::Win, 3,
     msgid("Slide a piece so that O cannot stop your next slide.")},
    {"gomoku", "H7 H6 H8 G7 H9 I9 H10 G9", Goal::Win, 1,
     msgid("Here it takes five in a row. You have four.")},
    {"gomoku", "H7 G7 H8 I9 H9 G9", Goal::Win, 3,
     msgid(
         "Three with room at both ends are an open three. Make four, with both ends still open.")},
    {"gomoku", "H7 G7 H8 J10 H9", Goal::Save, 4,
     msgid("Now O has an open three. Block it before it grows.")},
    {"ultimate", "", Goal::Theme, 0,
     msgid("There are nine small boards. If you pick a top-left cell, O must play in the top-left "
           "board.")},
    {"ultimate", "A2 A4 A3 A7", Goal::Theme, 0,
     msgid("O played a top-left cell, so you must play in the top-left board. Win that board!"),
     Theme::WinsBoard},
    {"ultimate",
     "A3 B9 E7 F2 H4 D1 A2 A6 C7 G2 C5 I5 H6 D8 C4 I2 I4 G3 C9 G9 C8 H5 E5 F5 G4 B3 E9 D7 A1 E3 E8 "
     "D6",
     Goal::Win, 1, msgid("Three won boards in a row win the game. You have two. Win the third!")},
    {"gravity", "2 1 3 3 4 4", Goal::Win, 1,
     msgid("Choose a column, and your mark falls. Make four in a row.")},
    {"gravity", "3 3 4 4", Goal::Win, 3, msgid("Make three in a row, with both ends open.")},
    {"qubic", "B2 A1 F2 D4 J2 M1", Goal::Win, 1,
     msgid("Three of your marks lie one above another. Make it four.")},
    {"qubic", "A1 A4 F2 D1 K3 M4", Goal::Win, 1,
     msgid("A line can also slant through the cube, from corner to corner.")},
    {"stacking", "A1=L A3=S A2=M C2=L", Goal::Win, 1,
     msgid("O is in your way, but only with a small piece. Cover it!")},
    {"stacking", "A1=L A3=M A2=M C2=S C1=L B1=L", Goal::Win, 1,
     msgid("Your large pieces are on the board, but they can move. Win with one.")},
    {"wild", "A1=O C2=X B1=X A2=O", Goal::Win, 1,
     msgid("You may place X or O. Any three equal marks win for you.")},
    {"wild", "B2=X A1=O", Goal::Win, 5,
     msgid("Find the move after which every answer leaves you a line.")},
    {"notakto", "B2 A1 B3 A2", Goal::Win, 2,
     msgid("Three X in a row LOSE. Leave the other side no safe cell.")},
    {"numerical", "A1=9 B2=8 C2=3 B3=2", Goal::Win, 1,
     msgid("You have the odd numbers. Complete a line that adds up to 15.")},
});

}  // namespace

std::vector<Lesson> all_lessons() {
  std::vector<Lesson> lessons;
  for (const LessonText& text : lesson_texts) {
    Lesson lesson{
        text.name, translate(text.title), translate(text.summary), translate(text.moral), {}};
    for (const PositionText& position : position_texts) {
      if (lesson.name != position.lesson) continue;
      Game game(text.game, split_moves(position.moves).size() % 2 == 0 ? Mark::X : Mark::O);
      game.play_all(position.moves);
      lesson.exercises.push_back(
          {game, position.goal, position.plies, position.theme, position.prompt});
    }
    lessons.push_back(std::move(lesson));
  }
  return lessons;
}

}  // namespace ttt
