#include "classroom/planner/scripts.hpp"

#include <bit>
#include <set>

#include "classroom/drivers/shown_board.hpp"
#include "tictactoe/player.hpp"

namespace ttt::classroom {
namespace {

constexpr int first_diagonal = 6;  // In board_lines.

struct SampleGame {
  Script script;
  ShownBoard end;
  std::set<unsigned> triples;  // Each has a bit for each cell, and a tenth for the side.
};

// It plays the `cells` until the game is over.
SampleGame game_of(const Script& cells) {
  SampleGame game;
  std::array<unsigned, 2> held{};
  for (int side = 0; !game.end.is_over(); side = 1 - side) {
    const int cell = cells[game.script.size()];
    game.script.push_back(cell);
    game.end = game.end.with(cell, side == 0 ? Mark::X : Mark::O);
    held[side] |= 1U << cell;
    // Only where the game goes on can a false win be seen.
    for (unsigned part = held[side]; part != 0 && !game.end.is_over();
         part = (part - 1) & held[side]) {
      if (std::popcount(part) == 3) game.triples.insert(part | (side << cell_count));
    }
  }
  return game;
}

std::vector<SampleGame> random_games() {
  Random random(1);
  std::vector<SampleGame> games(1500);
  Script cells = ShownBoard().free_cells();
  for (SampleGame& game : games) {
    for (int last = cell_count - 1; last > 0; --last) {
      std::swap(cells[last], cells[random.below(last + 1)]);
    }
    game = game_of(cells);
  }
  return games;
}

// Each row and column, with each of the other two empty. Many take three free cells for a line.
std::vector<Script> wins_beside_an_empty_line() {
  std::vector<Script> scripts;
  for (const auto& [along, across] : {std::pair(1, 3), std::pair(3, 1)}) {
    for (int line = 0; line < 3; ++line) {
      for (const int shift : {1, 2}) {
        const int ours = line * across;
        const int theirs = (line + shift) % 3 * across;
        scripts.push_back({ours, theirs, ours + along, theirs + along, ours + (2 * along)});
      }
    }
  }
  return scripts;
}

// A shortest win. Many read a diagonal's winner from the wrong corner, so the loser must have that.
bool is_telling_win(const ShownBoard& end, Mark mark, int line) {
  const int corner = line == first_diagonal ? 2 : 0;
  return end.line_of(mark) == line && end.count(mark) == 3 &&
         (line < first_diagonal || end[corner] == other(mark));
}

std::vector<Script> choose_scripts() {
  const std::vector<SampleGame> games = random_games();
  std::vector<Script> scripts;
  std::set<unsigned> covered;
  const auto add = [&](const Script& script) {
    covered.merge(game_of(script).triples);
    scripts.push_back(script);
  };
  // Takes the game that adds most to `covered`, among those that `fits`. Returns how much that was.
  const auto take = [&](const auto& fits) {
    const SampleGame* best = nullptr;
    std::ptrdiff_t most = -1;
    for (const SampleGame& game : games) {
      if (!fits(game)) continue;
      const auto gain = std::count_if(game.triples.begin(), game.triples.end(),
                                      [&](unsigned triple) { return !covered.contains(triple); });
      if (gain > most) best = &game;
      most = std::max(most, gain);
    }
    if (best == nullptr) return most;
    add(best->script);
    return most;
  };
  const auto take_win = [&](Mark mark, int line) {
    take([&](const SampleGame& game) { return is_telling_win(game.end, mark, line); });
  };
  add({0, 3, 1, 4, 2});
  take_win(Mark::O, 1);
  add({0, 4, 8, 1, 7, 6, 2, 5, 3});  // Each move but the last two blocks a line.
  add({4, 2, 1, 7, 6, 3, 5, 8, 0});  // Here most cells get the other mark.
  // The last row and column stay free for long, so an index of -1 would be seen there.
  add({0, 1, 4, 3, 2, 6, 7, 5, 8});
  add({0, 1, 2, 3, 6, 5, 8, 7, 4});  // Two lines at once.
  for (const Script& script : wins_beside_an_empty_line()) {
    if (script != scripts[first_wins_script]) add(script);
  }
  for (int line = 0; line < std::ssize(board_lines); ++line) {
    if (line >= first_diagonal) take_win(Mark::X, line);
    if (line != 1) take_win(Mark::O, line);
  }
  for (int cell = 0; cell < cell_count; ++cell) {
    const auto starts_there = [&](const Script& script) { return script[0] == cell; };
    if (std::none_of(scripts.begin(), scripts.end(), starts_there)) {
      take([&](const SampleGame& game) { return starts_there(game.script); });
    }
  }
  while (take([](const SampleGame&) { return true; }) > 0) {
  }
  scripts.pop_back();
  return scripts;
}

}  // namespace

const std::vector<Script>& two_player_scripts() {
  static const std::vector<Script> scripts = choose_scripts();
  return scripts;
}

}  // namespace ttt::classroom
