// What the coach says, as data. It is put into words only when its reader and the language are
// known.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/message.hpp"
#include "notation/names.hpp"

namespace ttt {

// The side that is addressed as "you", if any.
using Reader = std::optional<Mark>;

// A wording names one side at most, so that two forms are enough for any reader.
struct Phrasing {
  Wording about;
  Wording to_you{};  // For when the side is the reader's. None if it names no side.
};

struct Sentence {
  const Phrasing* phrasing = nullptr;  // One of phrasings.hpp. Without one, nothing is said.
  Shape shape{};
  Mark side = Mark::X;
  Move move{};
  Move other{};   // A second move, or a cell.
  int board = 0;  // A small one of ultimate.
  int count = 0;

  [[nodiscard]] bool is(const Phrasing& which) const { return phrasing == &which; }
  [[nodiscard]] std::string text(Reader reader = {}) const;
};

std::string text_of(const std::vector<Sentence>& all, Reader reader = {});

}  // namespace ttt
