// Helpers that several tests share.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "game/queries.hpp"
#include "naive.hpp"
#include "tictactoe/analysis.hpp"

namespace ttt {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::UnorderedElementsAre;
using Names = std::vector<std::string>;

// So long that only a proof or a budget of nodes ends a search, however slow the machine.
constexpr Limits no_hurry{1e6};

// Bytes for a table in which the tests' proofs fit.
constexpr std::size_t roomy = 1 << 24;

inline const Names small_games = {"classic", "misere",        "vanishing",
                                  "morris",  "terni-lapilli", "picaria"};

inline Game game_of(std::string_view name, std::string_view moves) {
  Game game(name);
  game.play_all(moves);
  return game;
}

inline std::string outcome_of(const Game& game) {
  return game.outcome() ? to_string(*game.outcome()) : "";
}

inline Names legal_names(const Game& game) { return move_names(game, game.legal_moves()); }

inline naive::Game twin_of(const Game& game) {
  naive::Game twin(game.name(), to_string(game.first())[0]);
  for (const Move move : game.moves()) twin = twin.after(game.to_string(move));
  return twin;
}

// The message of the exception that `action` throws, which must be an `Exception`.
template <class Exception>
std::string refusal(const std::function<void()>& action) {
  try {
    action();
  } catch (const Exception& error) {
    return error.what();
  }
  return "(nothing was thrown)";
}

// Visits each position that can be reached, once. Returns how many there are.
inline std::size_t for_each_position(const Game& start,
                                     const std::function<void(const Game&)>& visit) {
  std::set<std::string> seen;
  const std::function<void(Game&)> walk = [&](Game& game) {
    if (!seen.insert(game.board()).second) return;
    visit(game);
    for (std::size_t i = 0; i < game.legal_moves().size(); ++i) {
      game.play(game.legal_moves()[i]);
      walk(game);
      game.undo();
    }
  };
  Game game = start;
  walk(game);
  return seen.size();
}

// A running game of up to `plies` random moves.
inline Game random_game(std::string_view name, int plies, Random& random) {
  Game game(name, random.below(2) == 0 ? Mark::X : Mark::O);
  for (int ply = 0; ply < plies && !game.outcome(); ++ply) {
    game.play(random.pick(game.legal_moves()));
  }
  if (game.outcome()) game.undo();
  return game;
}

// A running game with so many empty cells, if random moves that make no line get that far.
inline std::optional<Game> late_game(std::string_view name, int empty, Random& random) {
  Game game(name, random.below(2) == 0 ? Mark::X : Mark::O);
  const View view = view_of(game);
  const auto cells = std::count_if(view.cells.begin(), view.cells.end(),
                                   [](const CellView& cell) { return !cell.is_hole; });
  while (std::ssize(game.moves()) < cells - empty) {
    std::vector<Move> quiet;
    for (const Move move : game.legal_moves()) {
      Game after = game;
      after.play(move);
      if (!after.outcome()) quiet.push_back(move);
    }
    if (quiet.empty()) return std::nullopt;
    game.play(random.pick(quiet));
  }
  return game;
}

// A name with a random choice of options that go together, of at most so many cells.
inline std::string random_recipe(Random& random, int most_cells) {
  for (;;) {
    const int side = most_cells > 64 ? 6 : 3;
    const Shape shape{3 + random.below(side), 3 + random.below(side)};
    std::string name = cat(shape.rows, ',', shape.columns, ',', 3 + random.below(2));
    if (random.below(5) == 0) name += cat(",layers-", 2 + random.below(4));
    for (const auto& [option, rule] : describe_options()) {
      const bool is_switch = option.find('-') == std::string::npos;
      if (is_switch && random.below(4) == 0) name += ',' + option;
    }
    while (random.below(3) == 0) name += ",hole-" + cell_name(shape, random.below(shape.cells()));
    try {
      if (const Game game(name); shape_of(game).cells() <= most_cells) return game.name();
    } catch (const InvalidInput&) {
      continue;
    }
  }
}

inline Value value_of(naive::Worth worth) { return static_cast<Value>(worth.value + 1); }

// Gives a parameterised test its game's name.
inline std::string test_name(const testing::TestParamInfo<std::string>& info) {
  std::string name = info.param;
  for (char& c : name) c = c == ',' || c == '-' ? '_' : c;
  return name;
}

}  // namespace ttt
