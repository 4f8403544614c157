#include "terminal/screen/keys.hpp"

#include "game/queries.hpp"
#include "terminal/drawing/reports.hpp"

namespace ttt {
namespace {

// A click on a key at the foot is told from one on a cell by its negative number.
Event click_on(Action action) { return {Key::Click, 0, -1 - static_cast<int>(action)}; }

bool is_row(char key, Shape shape) { return key >= 'a' && key < 'a' + shape.rows; }

}  // namespace

std::optional<Action> action_for(const Event& event, const std::string& typed, Shape shape) {
  for (const CommandInfo& info : commands) {
    if (info.key == 0) continue;
    const bool pressed = event.is(info.key) && typed.empty() && !is_row(info.key, shape);
    const bool entered =
        event.key == Key::Enter && (lower(typed) == cat(info.key) || lower(typed) == info.name);
    const bool clicked = event.key == Key::Click && event.target == click_on(info.action).target;
    if (pressed || entered || clicked) return info.action;
  }
  return std::nullopt;
}

std::vector<KeyHint> game_keys(Shape shape) {
  std::vector<KeyHint> keys = {{"Arrows", "move"}, {"Enter", "play", {Key::Enter}}};
  for (const CommandInfo& info : commands) {
    const bool needs_enter = is_row(info.key, shape);
    // On the tallest boards the foot has room for the commonest commands only; help has the rest.
    const bool rare =
        info.action == Action::Swap || info.action == Action::Level || info.action == Action::Load;
    if (info.key == 0 || (rare && shape.rows > 9)) continue;
    keys.push_back({cat(info.key, needs_enter ? "+Enter" : ""),
                    std::string(info.action == Action::Load ? "open" : info.name),
                    click_on(info.action)});
  }
  return keys;
}

std::string help_text(const Game& game) {
  std::string text = cat(rules_text(game), " Or click a cell, or use the arrows and Enter.\n\n");
  for (const CommandInfo& info : commands) {
    if (info.key == 0) continue;
    text += cat("  ", info.key, is_row(info.key, shape_of(game)) ? "+Enter  " : "        ",
                info.help, '\n');
  }
  return cat(text, "\n[X] last move, *X* winning line, (X) about to vanish, <X> picked up.");
}

}  // namespace ttt
