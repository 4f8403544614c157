// The protocols from the other side: one of our players as a bot. It is only text, with no I/O.
#pragma once

#include <memory>
#include <optional>

#include "bots/protocol.hpp"
#include "tictactoe/player.hpp"

namespace ttt {

// The share of its time that a bot thinks, since the referee's clock runs while the question and
// the answer are on their way, too.
constexpr double thinking_share = 0.9;

class Responder {
 public:
  virtual ~Responder() = default;

  // The line to send back, without its end; an empty one if none is due yet, and nothing if we are
  // told to stop. Throws an Error for a bad line, unless the protocol has a way to complain.
  virtual std::optional<std::string> hear(std::string_view line) = 0;
};

// In each of these, `player` must outlive the responder.
std::unique_ptr<Responder> make_line_responder(const Game& game, Player& player, Context context);

// Throws InvalidInput if the protocol cannot play `game`.
std::unique_ptr<Responder> make_codingame_responder(const Game& game, Player& player,
                                                    Context context);

// In Gomocup's protocol the manager names the board, and may set another time.
std::unique_ptr<Responder> make_brain(Player& player, const Context& context, std::string version);

}  // namespace ttt
