#include "bots/responder.hpp"

#include "base/text.hpp"

namespace ttt {
namespace {

class LineResponder final : public Responder {
 public:
  LineResponder(const Game& game, Player& player, const Context& context)
      : game_name_(game.name()), player_(&player), context_(context) {}

  std::optional<std::string> hear(std::string_view line) override {
    if (trim(line).empty()) return "";
    const Game game = read_question(game_name_, line);
    return game.to_string(player_->choose(game, context_));
  }

 private:
  std::string game_name_;
  Player* player_;
  Context context_;
};

// A turn is the opponent's move, the number of legal moves, and a line for each of those.
class CodinGameResponder final : public Responder {
 public:
  CodinGameResponder(Game game, Player& player, const Context& context)
      : game_(std::move(game)), player_(&player), context_(context) {}

  std::optional<std::string> hear(std::string_view line) override {
    line = trim(line);
    try {
      if (line.empty()) return "";
      if (!has_their_move_) {
        take_their_move(line);
      } else if (count_ == 0) {
        count_ = parse_number("The number of legal moves", line, 1, game_.legal_moves().size());
      } else {
        offered_.push_back(read_answer(Protocol::CodinGame, game_, line));
      }
      return count_ > 0 && offered_.size() == count_ ? answer() : "";
    } catch (const Error& error) {
      throw InvalidInput(cat(error.what(), " We are playing ", game_.name(),
                             "; CodinGame's own game is --game ultimate-majority."));
    }
  }

 private:
  void take_their_move(std::string_view line) {
    if (split(line) == split("-1 -1")) {
      game_.restart();
    } else {
      game_.play(read_move(Protocol::CodinGame, game_, line));
    }
    if (game_.outcome()) throw InvalidInput("The game is over, so there is no move to make.");
    has_their_move_ = true;
  }

  // A referee forces an opening by listing only one legal move.
  std::string answer() {
    if (count_ > 1 && count_ < game_.legal_moves().size()) {
      throw InvalidInput(
          cat(count_, " moves were offered, but ", game_.legal_moves().size(), " are legal."));
    }
    const Move move = count_ == 1 ? offered_.front() : player_->choose(game_, context_);
    if (context_.limits.cancelled()) return "";
    game_.play(move);
    has_their_move_ = false;
    count_ = 0;
    offered_.clear();
    return write_move(Protocol::CodinGame, game_, move);
  }

  Game game_;
  Player* player_;
  Context context_;
  bool has_their_move_ = false;
  std::size_t count_ = 0;
  std::vector<Move> offered_;
};

}  // namespace

std::unique_ptr<Responder> make_line_responder(const Game& game, Player& player, Context context) {
  context.limits.seconds *= thinking_share;
  return std::make_unique<LineResponder>(game, player, context);
}

std::unique_ptr<Responder> make_codingame_responder(const Game& game, Player& player,
                                                    Context context) {
  require_playable(Protocol::CodinGame, game);
  context.limits.seconds *= thinking_share;
  return std::make_unique<CodinGameResponder>(game, player, context);
}

}  // namespace ttt
