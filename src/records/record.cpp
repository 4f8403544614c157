#include "records/record.hpp"

#include "game/queries.hpp"

namespace ttt {

Record new_record(Settings settings, Chance chance, std::string_view board) {
  const bool tosses = settings.first == First::Toss;
  const bool you_start = tosses ? chance.stream(0).below(2) == 0 : settings.first == First::You;
  Mark mark = settings.mark.value_or(you_start ? Mark::X : Mark::O);
  Game game(settings.game, you_start ? mark : other(mark));
  if (!board.empty()) {
    // The board says which mark starts. Unless you have chosen a mark or a turn, it is yours.
    game = Game::from_board(settings.game, board);
    const bool waits = settings.first == First::Computer;
    mark = settings.mark.value_or(waits ? other(game.to_move()) : game.to_move());
    settings.first = mark == game.to_move() ? First::You : First::Computer;
  }
  settings.game = game.name();
  return {std::move(settings), std::move(game), mark, {}, {}};
}

std::string start_board(const Game& game) {
  std::string board = game_after(game, 0).board();
  if (board == Game(game.name(), game.first()).board()) board.clear();
  return board;
}

Score result_of(const Record& record) {
  if (record.game.moves().empty()) return {};  // A board that was set up won earns nothing.
  const std::optional<Outcome> outcome = record.game.outcome();
  const auto point = [&](Outcome wanted) { return outcome == wanted ? 1 : 0; };
  return {point(win_for(record.mark)), point(win_for(other(record.mark))), point(Outcome::Draw)};
}

Score total_score(const Record& record) {
  if (!record.game.outcome()) return record.score;
  const Score& before = record.score;
  const Score result = result_of(record);
  return {before.one + result.one, before.two + result.two, before.ties + result.ties,
          result.two > 0 ? before.losses_in_a_row + 1 : 0};
}

bool Record::person_to_move() const { return !game.outcome() && is_person(game.to_move()); }
bool Record::computer_to_move() const { return !game.outcome() && !is_person(game.to_move()); }

void Record::play(Move move) {
  game.play(move);
  undone.clear();
}

bool Record::can_undo() const { return game.moves().size() > (is_person(game.first()) ? 0U : 1U); }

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

void Record::set_seats(const Seat& you, const Seat& opponent) {
  if (opponent.level != settings.opponent.level) score.losses_in_a_row = 0;
  settings.you = you;
  settings.opponent = opponent;
}

}  // namespace ttt
