#include "terminal/play/setup.hpp"

#include "bots/bot.hpp"

namespace ttt {

Player& Opponent::of(const Session& session) {
  const Settings& settings = session.settings();
  const std::string name = settings.bot.empty() ? to_string(settings.level) : settings.bot;
  if (!player_ || player_->name() != name || game_ != settings.game) {
    player_ = make_player(name, session.game());
    game_ = settings.game;
  }
  return *player_;
}

}  // namespace ttt
