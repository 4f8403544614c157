#include <algorithm>
#include <cmath>

#include "arena/ask.hpp"
#include "base/clock.hpp"
#include "base/text.hpp"
#include "classroom/bots/bots.hpp"
#include "classroom/bots/connection.hpp"
#include "game/queries.hpp"

namespace ttt {
namespace {

// What CodinGame's referee allows.
constexpr int first_move_ms = 1000;
constexpr int later_move_ms = 100;

// The referee takes nothing before the row, and after the column only a blank with a message.
bool has_stray_spaces(std::string_view answer) {
  if (blanks.find(answer.front()) != std::string_view::npos) return true;
  return split(answer).size() == 2 && trim(answer).size() + 1 == answer.size();
}

// Such a bot keeps its own board, so a position out of turn means a new process and a replay.
class CodinGameBot final : public Player {
 public:
  CodinGameBot(std::string name, std::string command, Timeouts timeouts)
      : name_(std::move(name)), connection_(std::move(command), Protocol::CodinGame, timeouts) {}

  [[nodiscard]] std::string name() const override { return name_; }

  void imitate_referee(Violations& violations) { violations_ = &violations; }

  Move choose(const Game& game, Context& context) override {
    catch_up(game, context.limits);
    const Move move = violations_ != nullptr
                          ? ask_as_referee(game, context)
                          : connection_.ask(game, game.legal_moves(), context.limits);
    seen_.assign(game.moves().begin(), game.moves().end());
    seen_.push_back(move);
    return move;
  }

 private:
  void catch_up(const Game& game, const Limits& limits) {
    const std::span<const Move> moves = game.moves();
    const bool follows = connection_.is_running() && moves.size() == seen_.size() + 1 &&
                         std::equal(seen_.begin(), seen_.end(), moves.begin());
    // In a match the earlier moves are an opening, which it has no reason to choose by itself.
    const bool in_match = violations_ != nullptr;
    if (follows || (!in_match && replay(game, false, limits)) || replay(game, true, limits)) return;
    connection_.stop();
    throw CannotReplay(
        "Told this game from its start, the bot chose other moves than the one that it was "
        "offered. CodinGame's protocol has no other way to set up a position.");
  }

  // Whether a new process plays its own earlier moves again. To `steer` a bot that picks from the
  // list, it is offered only those.
  bool replay(const Game& game, bool steer, const Limits& limits) {
    connection_.stop();
    const std::span<const Move> moves = game.moves();
    for (std::size_t ply = moves.size() % 2; ply < moves.size(); ply += 2) {
      const Game earlier = game_after(game, ply);
      const std::span<const Move> offered = steer ? moves.subspan(ply, 1) : earlier.legal_moves();
      if (connection_.ask(earlier, offered, limits) != moves[ply]) return false;
    }
    return true;
  }

  Move ask_as_referee(const Game& game, Context& context) {
    std::vector<Move> offered(game.legal_moves().begin(), game.legal_moves().end());
    for (int last = static_cast<int>(offered.size()) - 1; last > 0; --last) {
      std::swap(offered[last], offered[context.random.below(last + 1)]);
    }
    const int allowed = connection_.is_running() ? later_move_ms : first_move_ms;
    const double asked = now();
    const Move move = connection_.ask(game, offered, context.limits);
    const auto taken = static_cast<int>(std::ceil((now() - asked) * 1000));

    const std::scoped_lock lock(violations_->mutex);
    if (taken > allowed && violations_->too_slow.empty()) {
      violations_->too_slow =
          cat("it took ", taken, " ms for a move, where ", allowed, " ms are allowed");
    }
    if (has_stray_spaces(connection_.last_answer()) && violations_->extra_spaces.empty()) {
      violations_->extra_spaces =
          cat("its answer ", quote(connection_.last_answer()), " has a stray space");
    }
    return move;
  }

  std::string name_;
  Connection connection_;
  std::vector<Move> seen_;  // The game as the running process knows it.
  Violations* violations_ = nullptr;
};

}  // namespace

std::unique_ptr<Player> make_codingame_bot(std::string name, std::string command, const Game& game,
                                           Timeouts timeouts) {
  require_playable(Protocol::CodinGame, game);
  return std::make_unique<CodinGameBot>(std::move(name), std::move(command), timeouts);
}

void imitate_codingame(Player& player, Violations& violations) {
  if (auto* bot = dynamic_cast<CodinGameBot*>(&player)) bot->imitate_referee(violations);
}

}  // namespace ttt
