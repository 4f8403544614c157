#include "coach/words/sentence.hpp"

#include "base/message.hpp"
#include "rules/ultimate.hpp"

namespace ttt {

std::string Sentence::text(Reader reader) const {
  if (phrasing == nullptr) return {};
  const auto name = [this](Move which) { return which == Move() ? "" : move_name(shape, which); };
  const bool is_to_you = reader == side && phrasing->to_you.text != nullptr;
  return translate(is_to_you ? phrasing->to_you : phrasing->about, {{"side", to_string(side)},
                                                                    {"move", name(move)},
                                                                    {"other", name(other)},
                                                                    {"where", board_name(board)},
                                                                    {"count", cat(count)}});
}

std::string text_of(const std::vector<Sentence>& all, Reader reader) {
  std::vector<std::string> parts;
  parts.reserve(all.size());
  for (const Sentence& sentence : all) parts.push_back(sentence.text(reader));
  return sentences(parts);
}

}  // namespace ttt
