#include "coach/words/openings.hpp"

#include <array>

#include "base/text.hpp"
#include "notation/names.hpp"

namespace ttt::words {
namespace {

std::string noun_for(CellKind kind) {
  constexpr std::array nouns = {"centre", "corner", "side", "point on the rim"};
  return nouns[static_cast<std::size_t>(kind)];
}

std::string one_of(CellKind kind) {
  return cat(kind == CellKind::Centre ? "the " : "a ", noun_for(kind));
}

// "The centre or any corner"
std::string any_of_kinds(const std::vector<CellKind>& kinds) {
  std::vector<std::string> names;
  names.reserve(kinds.size());
  for (const CellKind kind : kinds) {
    names.push_back(kind == CellKind::Centre ? one_of(kind) : "any " + noun_for(kind));
  }
  return capitalised(in_words(names, "or"));
}

}  // namespace

std::string cell_taken(CellKind kind) { return cat("Takes ", one_of(kind), '.'); }

std::string right_cells(const OpeningRules& rules, Move best) {
  if (!rules.right.empty()) return any_of_kinds(rules.right) + " was right.";
  return cat(cell_name({}, best.to()), ", ", one_of(rules.kind_of(best.to())), ", was right.");
}

std::string losing_cells(const OpeningRules& rules) {
  return rules.losing.empty() ? "" : any_of_kinds(rules.losing) + " would lose.";
}

}  // namespace ttt::words
