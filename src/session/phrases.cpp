#include "session/phrases.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/catalogue.hpp"
#include "game/queries.hpp"

namespace ttt {
namespace {

// Whether "you" can mean only the one who has this mark.
bool is_addressed(const Record& record, Mark mark) {
  return record.is_yours(mark) && record.opponent.kind != Seat::Kind::Person;
}

// What the last move did to its small board, if it closed it.
std::string closed_board_text(const Game& game) {
  for (const Group& group : view_of(game).groups) {
    const bool is_there =
        std::count(group.cells.begin(), group.cells.end(), game.moves().back().to()) > 0;
    if (!is_there || !group.outcome) continue;
    return group.outcome == Outcome::Draw ? cat(" The ", group.name, " is drawn.")
                                          : cat(' ', *group.outcome, " wins the ", group.name, '.');
  }
  return {};
}

}  // namespace

std::string seat_name(const Record& record, Mark mark) {
  if (!record.is_person(mark)) return "Computer";
  if (is_addressed(record, mark)) return "You";
  const std::string& name = record.seat(mark).name;
  if (name.empty() && record.opponent.kind == Seat::Kind::Friend) return "Your friend";
  return name.empty() ? cat("Player ", record.is_yours(mark) ? 1 : 2) : printable(name);
}

std::string computer_name(const Seat& seat) {
  return seat.kind == Seat::Kind::Bot ? printable(seat.name) : to_string(seat.level);
}

std::string opening_text(const Record& record) {
  const Mark starter = record.game.first();
  const std::string who = record.is_person(starter) ? seat_name(record, starter) : "The computer";
  const std::string_view s = is_addressed(record, starter) ? "" : "s";
  return cat(record.tossed ? cat(who, " win", s, " the toss.\n") : "", who, " move", s, " first.");
}

std::string last_move_text(const Record& record) {
  const Game& game = record.game;
  if (record.resigned) return seat_name(record, *record.resigned) + " resigned.";
  if (game.moves().empty()) return {};
  return cat(seat_name(record, other(game.to_move())), " played ",
             game.to_string(game.moves().back()), '.', closed_board_text(game));
}

std::string status_text(const Record& record) {
  const std::optional<Outcome> outcome = record.outcome();
  if (outcome == Outcome::Draw) return "It's a tie!";
  if (outcome) {
    const Mark winner = outcome == Outcome::XWins ? Mark::X : Mark::O;
    return is_addressed(record, winner) ? "You win!" : seat_name(record, winner) + " wins!";
  }
  if (record.computer_to_move()) return "The computer is thinking...";
  const Mark mark = record.game.to_move();
  if (is_addressed(record, mark)) return cat("Your move (", mark, ").");
  return cat(seat_name(record, mark), "'s move (", mark, ").");
}

std::string ending_text(const Record& record) {
  return record.resigned ? cat(last_move_text(record), ' ', status_text(record))
                         : status_text(record);
}

std::string easier_level_text(const Record& record, const Score& score) {
  const Seat& opponent = record.opponent;
  const bool has_easier = opponent.kind == Seat::Kind::Level && opponent.level != Level::Random;
  if (!has_easier || !record.outcome() || score.losses_in_a_row < 3) return {};
  return cat("For an easier game, try level ", Level(static_cast<int>(opponent.level) - 1), '.');
}

std::string game_title(const Record& record) {
  const Seat& opponent = record.opponent;
  const std::string title = describe_game(record.game.name()).title;
  if (opponent.is_computer()) return cat(title, " against ", computer_name(opponent));
  if (opponent.kind == Seat::Kind::Friend) {
    return cat(title, " with ", opponent.name.empty() ? "a friend" : opponent.name);
  }
  return cat(title, ", ", seat_name(record, record.mark), " and ",
             seat_name(record, other(record.mark)));
}

std::string board_in_link(std::string board) {
  const std::size_t gap = board.find(' ');
  return gap == std::string::npos ? board : board.replace(gap, 1, "%20");
}

std::string link_to(const Record& record) {
  const Game& game = record.game;
  const Seat& opponent = record.opponent;
  const std::string board = board_in_link(start_board(game));
  // By the length, a link that was cut short is not taken for a shorter game.
  const std::string moves = join(move_names(game, game.moves()), ",");
  return cat("first=", game.first() == record.mark ? First::You : First::Computer,
             "&game=", game.name(), "&level=", opponent.level, "&mark=", record.mark,
             "&players=", players_text(opponent), board.empty() ? "" : "&board=", board,
             moves.empty() ? "" : cat("&length=", moves.size()), "&moves=", moves);
}

}  // namespace ttt
