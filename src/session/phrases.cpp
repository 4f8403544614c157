#include "session/phrases.hpp"

#include <algorithm>

#include "base/contains.hpp"
#include "base/message.hpp"
#include "computer/computer.hpp"
#include "game/catalogue.hpp"
#include "game/queries.hpp"

namespace ttt {
namespace {

Subject subject_of(const Record& record, Mark mark) {
  return {seat_name(record, mark), is_addressed(record, mark), !record.is_person(mark)};
}

// What the last move did to its small board, if it closed it.
std::string closed_board_text(const Game& game) {
  for (const Group& group : view_of(game).groups) {
    const bool is_there = contains(group.cells, game.moves().back().to());
    if (!is_there || !group.outcome) continue;
    return group.outcome == Outcome::Draw
               ? tr("The {where} board is drawn.", group.name)
               : tr("{side} wins the {where} board.", *group.outcome, group.name);
  }
  return {};
}

}  // namespace

bool is_addressed(const Record& record, Mark mark) {
  return record.is_yours(mark) && record.opponent.kind != Seat::Kind::Person;
}

std::string played_text(const Subject& who, const std::string& move) {
  if (who.is_computer) return tr("Computer played {move}.", move);
  return who.is_you ? tr("You played {move}.", move) : tr("{name} played {move}.", who.name, move);
}

std::string resigned_text(const Subject& who) {
  return who.is_you ? tr("You resigned.") : tr("{name} resigned.", who.name);
}

std::string won_text(const Subject& who) {
  if (who.is_computer) return tr("Computer wins!");
  return who.is_you ? tr("You win!") : tr("{name} wins!", who.name);
}

std::string turn_text(const Subject& who, Mark mark) {
  return who.is_you ? tr("Your move ({side}).", mark)
                    : tr("{name}'s move ({side}).", who.name, mark);
}

std::string asking_text(const Subject& who, bool for_rematch, const std::string& other_game) {
  if (!for_rematch) {
    return who.is_you ? tr("You have asked for a take-back.")
                      : tr("{name} asks for a take-back.", who.name);
  }
  if (other_game.empty()) {
    return who.is_you ? tr("You have asked for a rematch.")
                      : tr("{name} asks for a rematch.", who.name);
  }
  return who.is_you ? tr("You have asked for a rematch, of {game}.", other_game)
                    : tr("{name} asks for a rematch, of {game}.", who.name, other_game);
}

std::string seat_name(const Record& record, Mark mark) {
  if (!record.is_person(mark)) return tr("Computer");
  if (is_addressed(record, mark)) return tr("You");
  const std::string& name = record.seat(mark).name;
  // TRANSLATORS: "Your friend" and "Player {number}" also fill {name}.
  if (name.empty() && record.opponent.kind == Seat::Kind::Friend) return tr("Your friend");
  return name.empty() ? tr("Player {number}", record.is_yours(mark) ? 1 : 2) : printable(name);
}

std::string computer_name(const Seat& seat) {
  return seat.kind == Seat::Kind::Bot ? printable(seat.name) : level_title(seat.level);
}

std::string opening_text(const Record& record) {
  const Mark starter = record.game.first();
  const std::string name = seat_name(record, starter);
  std::pair lines{tr("{name} wins the toss.", name), tr("{name} moves first.", name)};
  if (is_addressed(record, starter)) lines = {tr("You win the toss."), tr("You move first.")};
  if (!record.is_person(starter)) {
    lines = {tr("The computer wins the toss."), tr("The computer moves first.")};
  }
  return record.tossed ? cat(lines.first, '\n', lines.second) : lines.second;
}

std::string last_move_text(const Record& record) {
  const Game& game = record.game;
  if (record.resigned) return resigned_text(subject_of(record, *record.resigned));
  if (game.moves().empty()) return {};
  return sentences(
      {played_text(subject_of(record, other(game.to_move())), game.to_string(game.moves().back())),
       closed_board_text(game)});
}

std::string status_text(const Record& record) {
  const std::optional<Outcome> outcome = record.outcome();
  if (outcome == Outcome::Draw) return tr("It's a tie!");
  if (outcome) return won_text(subject_of(record, outcome == Outcome::XWins ? Mark::X : Mark::O));
  if (record.computer_to_move()) return tr("The computer is thinking...");
  return turn_text(subject_of(record, record.game.to_move()), record.game.to_move());
}

std::string ending_text(const Record& record) {
  return sentences({record.resigned ? last_move_text(record) : "", status_text(record)});
}

std::string game_title(const Record& record) {
  const Seat& opponent = record.opponent;
  // Games with many options share one short title, so a list needs their names.
  const std::string& name = record.game.name();
  const std::string title = split(name, ",").size() > 4 ? name : describe_game(name).title;
  if (opponent.is_computer()) return tr("{game} against {level}", title, computer_name(opponent));
  if (opponent.kind == Seat::Kind::Friend) {
    return opponent.name.empty() ? tr("{game} with a friend", title)
                                 : tr("{game} with {name}", title, opponent.name);
  }
  return tr("{title}: {text}", title,
            in_words({seat_name(record, record.mark), seat_name(record, other(record.mark))}));
}

std::string board_in_link(std::string board) {
  const std::size_t gap = board.find(' ');
  return gap == std::string::npos ? board : board.replace(gap, 1, "%20");
}

std::string link_to(const Record& record) {
  const Game& game = record.game;
  const Seat& opponent = record.opponent;
  const std::string board = board_in_link(start_board(game));
  // It starts with the length of its end, so one that is cut short is not taken for another game.
  const std::string moves = move_list(game, game.moves(), ',');
  return cat("length=", moves.size(),
             "&first=", game.first() == record.mark ? First::You : First::Computer,
             "&game=", game.name(), "&level=", opponent.level, "&mark=", record.mark,
             "&players=", players_text(opponent), board.empty() ? "" : "&board=", board,
             "&moves=", moves);
}

}  // namespace ttt
