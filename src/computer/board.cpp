#include "tictactoe/board.hpp"

#include "base/text.hpp"
#include "computer/computer.hpp"
#include "notation/names.hpp"

namespace ttt {

Board::Board(Mark first, Mark second, std::ostream& out)
    : game_("classic", first), out_(&out), seed_(fresh_seed()) {
  if (first == second) throw InvalidInput("The two sides need different marks.");
}

bool Board::display(Mark mark, int box) {
  const bool taken = at(box).has_value();
  if (game_.outcome()) throw IllegalMove("The game is over.");
  if (taken) return false;
  if (mark != game_.to_move()) throw IllegalMove(cat("It is ", game_.to_move(), "'s turn."));
  game_.play(Move::place(box - 1));
  display();
  return true;
}

void Board::display() const {
  *out_ << "    1   2   3\n";
  for (int row = 0; row < 3; ++row) {
    std::vector<std::string> marks;
    for (int column = 0; column < 3; ++column) {
      const std::optional<Mark> mark = game_.at((row * 3) + column);
      marks.push_back(mark ? to_string(*mark) : " ");
    }
    *out_ << trim(cat(row_name(row), "   ", join(marks, " | "))) << '\n';
    if (row < 2) *out_ << "   -----------\n";
  }
}

std::optional<Mark> Board::at(int box) const {
  if (box < 1 || box > 9) throw InvalidInput(cat("Boxes are 1 to 9, so not ", box, '.'));
  return game_.at(box - 1);
}

int Board::computer_play() const {
  Context context{Random(seed_, game_.moves().size())};
  return Computer(Level::Medium).choose(game_, context).to() + 1;
}

Board::Status Board::check_end_of_game() const {
  const std::optional<Outcome> outcome = game_.outcome();
  if (!outcome) return Status::Running;
  if (outcome == Outcome::Draw) return Status::Draw;
  return outcome == Outcome::XWins ? Status::XWins : Status::OWins;
}

void Board::clear() {
  game_.restart();
  seed_ = fresh_seed();
}

}  // namespace ttt
