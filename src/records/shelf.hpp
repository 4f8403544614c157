// The last games, from which any can be taken up again. docs/saved-games.md has the format.
#pragma once

#include <string>
#include <vector>

#include "records/record.hpp"

namespace ttt {

// A store that a later release wrote. It must be left as it is.
class NewerStore : public InvalidInput {
 public:
  using InvalidInput::InvalidInput;
};

// What follows a store's first line, which must be `heading` and the version, 1. An empty store is
// fine. Throws NewerStore, or else InvalidInput.
std::string_view store_body(std::string_view stored, std::string_view heading);

// Where a game belongs. The games of one series share a score.
struct GameId {
  std::uint64_t series = 0;
  int number = 0;  // Tells apart two games of a series that have the same moves.
};

struct Shelved {
  GameId id;
  Record record;
  std::string text;
};

// These two throw InvalidInput.
std::string write_shelved(GameId id, const Record& record);
Shelved read_shelved(std::string_view text);

// A game is known by its text alone. So when two programs go on from one game in different ways,
// each replaces the old text with its own, and both games are kept.
class Shelf {
 public:
  static constexpr std::size_t capacity = 50;

  // The latest first. Any that cannot be read are left out.
  [[nodiscard]] std::vector<Shelved> games() const;

  [[nodiscard]] bool has_series(std::uint64_t series, std::string_view apart_from) const;

  // Takes `old` away, and puts `text` at the front. Either may be empty.
  void replace(const std::string& old, const std::string& text);

  [[nodiscard]] bool has_changed() const { return texts_ != last_merged_; }

  // Adds our changes since the last merge to `stored`, and holds and returns the result.
  std::string merge(std::string_view stored);

 private:
  std::vector<std::string> texts_;
  std::vector<std::string> last_merged_;
};

}  // namespace ttt
