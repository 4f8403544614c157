// A game as data: a size and options, as in "4,4,3,torus,misere".
#pragma once

#include <array>
#include <optional>
#include <set>

#include "base/message.hpp"
#include "notation/names.hpp"

namespace ttt {

constexpr int max_layers = 5;

struct Recipe {
  int rows = 3;  // Of one layer.
  int columns = 3;
  int length = 3;
  int layers = 1;
  std::set<int> holes{};
  bool torus = false;
  bool squares = false;
  bool exact = false;
  bool gravity = false;
  bool wild = false;
  bool same = false;
  bool misere = false;

  bool operator==(const Recipe&) const = default;

  [[nodiscard]] Shape shape() const;
  [[nodiscard]] Recipe without_options() const { return {rows, columns, length}; }
  [[nodiscard]] std::string name() const;

  // Throws InvalidInput with the limit that it breaks, or the options that do not go together.
  void check() const;
};

// An option that is on or off.
struct Switch {
  std::string_view name;
  bool Recipe::* is_on;
  const char* title;
  const char* rule;
};

// In the order of a name.
// TRANSLATORS: Each is an option of a game: its title, and then its rule.
inline constexpr auto all_switches = std::to_array<Switch>({
    {"torus", &Recipe::torus, msgid("Wrap round"),
     msgid("A line that runs off one edge goes on at the opposite edge.")},
    {"squares", &Recipe::squares, msgid("Squares"), msgid("A 2x2 block counts as a line too.")},
    {"exact", &Recipe::exact, msgid("Exact length"), msgid("A longer line does not count.")},
    {"gravity", &Recipe::gravity, msgid("Gravity"),
     msgid("A mark falls to the lowest free cell of its column.")},
    {"wild", &Recipe::wild, msgid("Either mark"), msgid("Both sides may place either X or O.")},
    {"same", &Recipe::same, msgid("Same mark"), msgid("Both sides place X.")},
    {"misere", &Recipe::misere, msgid("Misère"), msgid("Whoever completes a line loses.")},
});

// Nothing, unless the name starts with three numbers. Throws InvalidInput as check() does.
std::optional<Recipe> read_recipe(std::string_view name);

}  // namespace ttt
