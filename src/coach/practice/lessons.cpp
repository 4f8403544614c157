#include "coach/practice/lessons.hpp"

#include <array>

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
    {"win", "classic", "Win", "Make three in a row.", "Always look first: can I win right now?"},
    {"block", "classic", "Block", "Stop their three in a row.",
     "If you cannot win right now, look again: can they? Then block."},
    {"fork", "classic", "Fork", "Make two ways to win at once.",
     "A fork is two ways to win at once. They can block only one."},
    {"stop-fork", "classic", "Stop a fork", "See their fork coming.",
     "Before you move, ask: could they make a fork next?"},
    {"openings", "classic", "Answer the first move", "Your first answer can lose the game.",
     "If they start in the centre, take a corner. If they start anywhere else, take the centre."},
    {"trap", "classic", "Set a trap", "Give them a chance to go wrong.",
     "A trap costs nothing. If they see it, the game is still a draw."},
    {"misere", "misere", "Misère", "Three in a row loses.",
     "In misère, whoever makes three in a row loses."},
    {"vanishing", "vanishing", "Vanishing", "Your oldest mark leaves.",
     "You keep only your three newest marks."},
    {"sliding", "morris", "Sliding pieces", "Morris, terni lapilli and picaria.",
     "Place three pieces, then slide them. Terni lapilli and picaria work the same way."},
    {"gomoku", "gomoku", "Gomoku", "Five in a row.",
     "An open three is a real threat. Make your own, and block theirs."},
    {"ultimate", "ultimate", "Ultimate", "Nine boards in one.",
     "Before each move, look where it sends them."},
});

constexpr auto position_texts = std::to_array<PositionText>({
    {"win", "A1 B1 A2 C3", Goal::Win, 1, "You have two in a row. Make it three!"},
    {"win", "B2 A2 A3 C3", Goal::Win, 1, "Three from corner to corner win too."},
    {"win", "A1 B1 A2 B2", Goal::Win, 1,
     "You both have two in a row. It is your turn, so win first!"},
    {"block", "A1 B2 A2", Goal::Save, 2, "O has two in a row. Get in the way!"},
    {"block", "A1 B2 C1", Goal::Save, 2, "The empty cell can be between them. Where would O win?"},
    {"block", "B2 A1 A3", Goal::Save, 2, "Find where O would win, and go there first."},
    {"fork", "A1 A2 B2 C3", Goal::Win, 3,
     "Find one move that gives you two ways to win. That is called a fork."},
    {"fork", "A2 C2 B1 B3", Goal::Win, 3, "Make a fork again: two ways to win, with one move."},
    {"fork", "A1 B2 C3 A3", Goal::Win, 3,
     "O is about to win, so block. Then see what else your block does."},
    {"stop-fork", "A2 B2 B1", Goal::Save, 4,
     "O wants to make a fork at A1. Do not let that happen."},
    {"stop-fork", "B2 A1 C3", Goal::Save, 4, "O is getting ready for a fork. Find a safe cell."},
    {"stop-fork", "A1 B2 C3", Goal::Save, 4,
     "O could fork at A3 or at C1. You cannot take both. So make two in a row, and O must block "
     "you. But do not make O block in a corner!"},
    {"openings", "B2", Goal::Save, 0, "O starts in the centre. Is a corner safe, or a side?"},
    {"openings", "A1", Goal::Save, 0, "O starts in a corner. Only one cell is safe. Which?"},
    {"openings", "A2", Goal::Save, 0, "O starts on a side. Find a safe cell."},
    {"trap", "A1 B2", Goal::Trap, 0,
     "This O will take a corner next. Pick a cell that gets you ready to fork!"},
    {"trap", "A2 B2", Goal::Trap, 0, "O will take a corner again. Set another trap!"},
    {"misere", "B2 A1 C3 A2 C2 B1", Goal::Win, 2,
     "Here three in a row LOSES. Do not make three, and leave O no safe cell."},
    {"misere", "", Goal::Save, 0,
     "You start. Only one kind of cell is safe: the centre, a corner or a side?"},
    {"vanishing", "C3 A1 B1 C2 B2 A3", Goal::Win, 1,
     "You may have only three marks. When you add a fourth, your oldest vanishes. Make three in a "
     "row."},
    {"vanishing", "A1 C3 A2 B1 C2 B3", Goal::Win, 1,
     "Careful! Your mark at A1 is about to vanish. Win without it."},
    {"sliding", "A1 A2 B2 C1", Goal::Win, 1,
     "You have only three pieces. Place your last one, and make three in a row."},
    {"sliding", "A1 A2 B2 C1 B3 B1", Goal::Win, 1,
     "Now all your pieces are placed. Choose one, then slide it one step to make three in a row."},
    {"sliding", "B2 A1 C2 A2 A3 C1", Goal::Win, 3, "Win with two slides."},
    {"gomoku", "H7 H6 H8 G7 H9 I9 H10 G9", Goal::Win, 1,
     "Here it takes five in a row. You have four."},
    {"gomoku", "H7 G7 H8 I9 H9 G9", Goal::Win, 3,
     "You have three with room at both ends: an open three. Make it four, with both ends still "
     "open."},
    {"gomoku", "H7 G7 H8 J10 H9", Goal::Save, 4,
     "Now O has an open three. Block it before it grows."},
    {"ultimate", "", Goal::Theme, 0,
     "There are nine small boards. Play anywhere. If you pick a top-left cell, O must play in the "
     "top-left board, and so on."},
    {"ultimate", "A2 A4 A3 A7", Goal::Theme, 0,
     "O played a top-left cell, so you must play in the top-left board. Win that board!",
     Theme::WinsBoard},
    {"ultimate",
     "A3 B9 E7 F2 H4 D1 A2 A6 C7 G2 C5 I5 H6 D8 C4 I2 I4 G3 C9 G9 C8 H5 E5 F5 G4 B3 E9 D7 A1 E3 E8 "
     "D6",
     Goal::Win, 1, "Three won boards in a row win the game. You have two. Win the third!"},
});

}  // namespace

std::vector<Lesson> all_lessons() {
  std::vector<Lesson> lessons;
  for (const LessonText& text : lesson_texts) {
    Lesson lesson{text.name, text.title, text.summary, text.moral, {}};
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
