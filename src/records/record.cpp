#include "records/record.hpp"

#include "game/queries.hpp"

namespace ttt {

Record new_record(const Settings& settings, Chance chance, std::string_view board) {
  const bool tosses = settings.first == First::Toss;
  const bool you_start =
      tosses ? chance.stream(0).below(2) == 0 : settings.first != First::Computer;
  Mark mark = settings.mark.value_or(you_start ? Mark::X : Mark::O);
  Game game(settings.game, you_start ? mark : other(mark));
  if (!board.empty()) {
    // The board says which mark starts. Unless you have chosen a mark or a turn, it is yours.
    game = Game::from_board(settings.game, board);
    const bool waits = settings.first == First::Computer;
    mark = settings.mark.value_or(waits ? other(game.to_move()) : game.to_move());
  }
  const Seat you = settings.opponent.is_computer() ? Seat() : settings.you;
  return {std::move(game), {}, you, settings.opponent, mark, {}, tosses && board.empty()};
}

std::string start_board(const Game& game) {
  std::string board = first_board(game);
  if (board == Game(game.name(), game.first()).board()) board.clear();
  return board;
}

Score result_of(const Record& record) {
  // A board that was set up won earns nothing.
  if (record.game.moves().empty() && !record.resigned) return {};
  const std::optional<Outcome> outcome = record.outcome();
  const auto point = [&](Outcome wanted) { return outcome == wanted ? 1 : 0; };
  return {point(win_for(record.mark)), point(win_for(other(record.mark))), point(Outcome::Draw)};
}

bool Record::person_to_move() const { return !outcome() && is_person(game.to_move()); }
bool Record::computer_to_move() const { return !outcome() && !is_person(game.to_move()); }

void Record::play(Move move) {
  game.play(move);
  undone.clear();
}

bool Record::can_undo() const {
  return !is_final() && game.moves().size() > (is_person(game.first()) ? 0U : 1U);
}

void Record::undo() {
  while (can_undo()) {
    undone.insert(undone.begin(), game.moves().back());
    game.undo();
    if (person_to_move()) break;
  }
}

void Record::redo() {
  while (can_redo()) {
    game.play(undone.front());
    undone.erase(undone.begin());
    if (!computer_to_move()) break;
  }
}

}  // namespace ttt
