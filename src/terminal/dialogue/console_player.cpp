#include "terminal/dialogue/console_player.hpp"

#include "game/queries.hpp"

namespace ttt {

ConsolePlayer::ConsolePlayer(Console& console, std::string name, bool numpad, Commands commands)
    : console_(&console), name_(std::move(name)), numpad_(numpad), commands_(std::move(commands)) {}

Move ConsolePlayer::choose(const Game& game, Context& /*context*/) {
  const std::string prompt = name_.empty()
                                 ? "Please enter your move:"
                                 : cat(name_, " (", game.to_move(), "), please enter your move:");
  return console_->ask(prompt, [&](std::string_view line) {
    if (commands_(line)) return Move();
    const Move move = read_move(shape_of(game), line, numpad_);
    require_legal(game, move);
    return move;
  });
}

}  // namespace ttt
