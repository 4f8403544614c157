#include "terminal/drawing/values.hpp"

#include <array>

#include "coach/reasons.hpp"

namespace ttt {

std::map<int, Label> value_labels(const Analysis& analysis, std::optional<int> picked) {
  constexpr std::array inks = {Ink::Bad, Ink::Strong, Ink::Good, Ink::Plain};  // By Value.
  std::map<int, Label> labels;
  for (const auto& [move, worth, reason] : analysis.moves) {
    if (picked && move.from() != *picked) continue;
    const int cell = move.is_slide() && !picked ? move.from() : move.to();
    labels.try_emplace(cell, Label{badge(worth), inks[static_cast<std::size_t>(worth.value)]});
  }
  // Among many estimates, the best must stand out.
  if (!analysis.moves.empty() && analysis.moves.front().evaluation.value == Value::Unknown) {
    labels[analysis.moves.front().move.to()].ink = Ink::Accent;
  }
  return labels;
}

}  // namespace ttt
