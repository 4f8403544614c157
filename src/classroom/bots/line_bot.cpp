#include "classroom/bots/bots.hpp"
#include "classroom/bots/connection.hpp"

namespace ttt {
namespace {

class LineBot final : public Player {
 public:
  LineBot(std::string name, std::string command, Timeouts timeouts)
      : name_(std::move(name)), connection_(std::move(command), Protocol::Ours, timeouts) {}

  [[nodiscard]] std::string name() const override { return name_; }

  Move choose(const Game& game, Context& context) override {
    return connection_.ask(game, game.legal_moves(), context.limits);
  }

 private:
  std::string name_;
  Connection connection_;
};

}  // namespace

std::unique_ptr<Player> make_line_bot(std::string name, std::string command, const Game& /*game*/,
                                      Timeouts timeouts) {
  return std::make_unique<LineBot>(std::move(name), std::move(command), timeouts);
}

}  // namespace ttt
