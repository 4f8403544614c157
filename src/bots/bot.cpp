#include "bots/bot.hpp"

#include "base/text.hpp"
#include "bots/protocols/bots.hpp"
#include "computer/computer.hpp"

namespace ttt {
namespace {

constexpr std::string_view codingame_prefix = "codingame:";
constexpr std::string_view gomocup_prefix = "gomocup:";

}  // namespace

std::optional<Level> level_named(std::string_view name) {
  for (const Level level : all_levels) {
    if (to_string(level) == lower(trim(name))) return level;
  }
  return std::nullopt;
}

std::unique_ptr<Player> make_player(const std::string& name, const Game& game, double allowance) {
  if (const auto level = level_named(name)) {
    auto computer = std::make_unique<Computer>(*level);
    computer->prepare(game);
    return computer;
  }
  if (trim(name).empty()) {
    throw InvalidInput("A player is a level or a command, so it cannot be empty.");
  }
  if (name.starts_with(codingame_prefix)) {
    return make_codingame_bot(name, name.substr(codingame_prefix.size()), game, {allowance});
  }
  if (name.starts_with(gomocup_prefix)) {
    return make_gomocup_bot(name, name.substr(gomocup_prefix.size()), game, {allowance});
  }
  return make_line_bot(name, name, game, {allowance});
}

}  // namespace ttt
