#include "session/phrases.hpp"

#include "base/text.hpp"

namespace ttt {

std::string seat_name(const Session& session, Seat seat) {
  if (session.settings().players == 2) return seat == Seat::One ? "Player 1" : "Player 2";
  return seat == Seat::One ? "You" : "Computer";
}

std::string opponent_name(const Settings& settings) {
  return settings.bot.empty() ? to_string(settings.level) : printable(settings.bot);
}

std::string opening_text(const Session& session) {
  const Seat starter = session.seat_of(session.game().first());
  if (session.settings().players == 2) return seat_name(session, starter) + " moves first.";
  const bool you = starter == Seat::One;
  const std::string_view toss = you ? "You win the toss.\n" : "The computer wins the toss.\n";
  return cat(session.settings().first == First::Toss ? toss : "",
             you ? "You move first." : "The computer moves first.");
}

std::string turn_text(const Session& session) {
  if (session.computer_to_move()) return "The computer is thinking...";
  const Mark mark = session.game().to_move();
  if (session.settings().players == 1) return cat("Your move (", mark, ").");
  return cat(seat_name(session, session.seat_of(mark)), "'s move (", mark, ").");
}

std::string last_move_text(const Session& session) {
  const Game& game = session.game();
  if (game.moves().empty()) return {};
  return cat(seat_name(session, session.seat_of(other(game.to_move()))), " played ",
             game.to_string(game.moves().back()), '.');
}

std::string result_text(const Session& session) {
  for (const Seat seat : {Seat::One, Seat::Two}) {
    if (session.game().outcome() != win_for(session.mark_of(seat))) continue;
    const bool you = seat == Seat::One && session.settings().players == 1;
    return (you ? "Player" : seat_name(session, seat)) + " wins!";
  }
  return "It's a tie!";
}

std::string score_text(const Session& session) {
  const Score score = session.score();
  return cat("Score: ", seat_name(session, Seat::One), ' ', score.one, ", ",
             seat_name(session, Seat::Two), ' ', score.two, ", Ties ", score.ties);
}

std::optional<Level> easier_level(const Session& session) {
  const Settings& settings = session.settings();
  const bool has_easier =
      settings.players == 1 && settings.bot.empty() && settings.level != Level::Random;
  if (!has_easier || !session.game().outcome() || session.score().losses_in_a_row < 3) {
    return std::nullopt;
  }
  return static_cast<Level>(static_cast<int>(settings.level) - 1);
}

std::string easier_level_text(Level level) {
  return cat("For an easier game, try level ", level, '.');
}

}  // namespace ttt
