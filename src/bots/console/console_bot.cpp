#include "bots/console/console_bot.hpp"

#include "arena/ask.hpp"
#include "base/text.hpp"
#include "bots/console/sitting.hpp"

namespace ttt::console {
namespace {

class ConsoleBot final : public Player {
 public:
  explicit ConsoleBot(const Manual& manual) : manual_(&manual) {}

  [[nodiscard]] std::string name() const override { return manual_->command; }

  Move choose(const Game& game, Context& context) override {
    const std::span<const Move> moves = game.moves();
    if (Grid(game).marks() != std::ssize(moves)) {
      throw CannotAsk("A console program can only play from the empty board.");
    }
    // It is kept only if all goes well.
    std::unique_ptr<Sitting> sitting = std::move(sitting_);
    const CheckSeat seat = moves.size() % 2 == 0 ? CheckSeat::First : CheckSeat::Second;
    if (!sitting || sitting->seat() != seat || !leads_to(*sitting, moves)) {
      sitting.reset();
      sitting = sit_down(*manual_, seat, context.limits);
      if (!sitting) throw CannotAsk(only_plays(other_seat(seat)) + " A match needs both seats.");
    }
    while (sitting->game().moves().size() <= moves.size()) {
      if (!leads_to(*sitting, moves)) {
        throw CannotReplay("Led through this game from its start, it chose other moves.");
      }
      sitting->play(moves[sitting->game().moves().size()], context.limits);
    }
    sitting_ = std::move(sitting);
    return sitting_->game().moves().back();
  }

 private:
  static bool leads_to(const Sitting& sitting, std::span<const Move> moves) {
    const std::span<const Move> played = sitting.game().moves();
    return played.size() < moves.size() && std::equal(played.begin(), played.end(), moves.begin());
  }

  const Manual* manual_;
  std::unique_ptr<Sitting> sitting_;
};

}  // namespace

std::unique_ptr<Player> make_console_bot(const Manual& manual) {
  return std::make_unique<ConsoleBot>(manual);
}

}  // namespace ttt::console
