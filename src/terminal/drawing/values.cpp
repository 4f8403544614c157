#include "terminal/drawing/values.hpp"

#include <array>

#include "base/text.hpp"
#include "session/hints.hpp"

namespace ttt {
namespace {

void add_labels(std::map<int, Label>& labels, const std::vector<Badge>& badges) {
  constexpr std::array inks = {Ink::Bad, Ink::Strong, Ink::Good, Ink::Plain};  // By Value.
  for (const Badge& badge : badges) {
    // Among many estimates, the best must stand out.
    const bool stands_out = badge.best && badge.value == Value::Unknown;
    labels[badge.cell] = {badge.text,
                          stands_out ? Ink::Accent : inks[static_cast<std::size_t>(badge.value)]};
  }
}

}  // namespace

std::map<int, Label> value_labels(const Game& game, const std::vector<ValuedMove>& moves) {
  std::map<int, Label> labels;
  add_labels(labels, badges_for(game, moves, std::nullopt));
  return labels;
}

Overlay overlay_of(const Snapshot& snapshot) {
  Overlay overlay{.picked = snapshot.picked, .annotations = snapshot.annotations};
  for (const int cell : snapshot.open) {
    if (snapshot.picked && snapshot.view.hand.empty()) {
      overlay.labels[cell] = {cat('>', snapshot.view.cells[cell].name, '<'), Ink::Accent};
    }
  }
  add_labels(overlay.labels, snapshot.badges);
  return overlay;
}

}  // namespace ttt
