#include "homework/console/console_bot.hpp"

#include "arena/ask.hpp"
#include "base/text.hpp"
#include "homework/console/console_game.hpp"

namespace ttt::console {
namespace {

class ConsoleBot final : public Player {
 public:
  explicit ConsoleBot(const ConsoleProfile& profile) : profile_(&profile) {}

  [[nodiscard]] std::string name() const override { return profile_->command; }

  Move choose(const Game& game, Context& context) override {
    const std::span<const Move> moves = game.moves();
    if (Grid(game).marks() != std::ssize(moves)) {
      throw CannotAsk("A console program can only play from the empty board.");
    }
    // It is kept only if all goes well.
    std::unique_ptr<ConsoleGame> run = std::move(run_);
    const CheckSeat seat = moves.size() % 2 == 0 ? CheckSeat::First : CheckSeat::Second;
    if (!run || run->seat() != seat || !leads_to(*run, moves)) {
      run.reset();
      run = start_in_seat(*profile_, seat, context.limits);
      if (!run) throw CannotAsk(only_plays(other_seat(seat)) + " A match needs both seats.");
    }
    while (run->game().moves().size() <= moves.size()) {
      if (!leads_to(*run, moves)) {
        throw CannotReplay("Led through this game from its start, it chose other moves.");
      }
      run->play(moves[run->game().moves().size()], context.limits);
    }
    run_ = std::move(run);
    return run_->game().moves().back();
  }

 private:
  static bool leads_to(const ConsoleGame& run, std::span<const Move> moves) {
    const std::span<const Move> played = run.game().moves();
    return played.size() < moves.size() && std::equal(played.begin(), played.end(), moves.begin());
  }

  const ConsoleProfile* profile_;
  std::unique_ptr<ConsoleGame> run_;
};

}  // namespace

std::unique_ptr<Player> make_console_bot(const ConsoleProfile& profile) {
  return std::make_unique<ConsoleBot>(profile);
}

}  // namespace ttt::console
