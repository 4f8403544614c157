#include "classroom/criteria/scripts.hpp"

#include <bit>
#include <cmath>

namespace ttt::classroom {
namespace {

struct SampleGame {
  Script script;
  Grid end;
  std::set<unsigned> triples;  // Each has a bit for each cell, and a tenth for the side.
};

SampleGame random_game(Random& random) {
  SampleGame game;
  std::array<unsigned, 2> held{};
  for (int side = 0; !game.end.is_over(); side = 1 - side) {
    const std::vector<int> free = game.end.free_cells();
    const int cell = free[random.below(static_cast<int>(free.size()))];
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

std::vector<Script> choose_scripts() {
  Random random(1);
  std::vector<SampleGame> games(1500);
  for (SampleGame& game : games) game = random_game(random);
  std::vector<Script> scripts;
  std::set<unsigned> covered;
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
    covered.insert(best->triples.begin(), best->triples.end());
    scripts.push_back(best->script);
    return most;
  };
  const auto take_win = [&](Mark mark, int line, int moves) {
    take([&](const SampleGame& game) {
      return game.end.line_of(mark) == line && game.end.marks() == moves;
    });
  };
  take_win(Mark::X, 0, 5);
  take_win(Mark::O, 1, 6);
  scripts.push_back({0, 4, 8, 1, 7, 6, 2, 5, 3});  // Each move but the last two blocks a line.
  take_win(Mark::X, 3, cell_count);
  take_win(Mark::X, 7, cell_count);
  // The middle row and column, after an empty line and before one.
  scripts.insert(scripts.end(),
                 {{3, 6, 4, 7, 5}, {1, 2, 4, 5, 7}, {3, 0, 4, 1, 5}, {1, 0, 4, 3, 7}});
  for (int line = 0; line < std::ssize(grid_lines); ++line) {
    if (line != 0 && line != 1 && line != 4) take_win(Mark::X, line, 5);
    if (line != 1) take_win(Mark::O, line, 6);
  }
  scripts.push_back({0, 1, 2, 3, 6, 5, 8, 7, 4});  // Two lines at once.
  take([](const SampleGame& game) { return !game.end.winner(); });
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

Goal Goal::reached_in(const Grid& grid, Mark ours) {
  const std::optional<Mark> winner = grid.winner();
  if (!winner) return {};
  if (grid.is_full()) return {winner == ours, ninth_move};
  const int line = *grid.line_of(winner);
  const std::optional<int> empty = grid.line_of(std::nullopt);
  if (!empty) return {winner == ours, line};
  return {winner == ours, *empty < line ? after_empty_line : before_empty_line};
}

std::set<Goal> Goal::all() {
  std::set<Goal> goals = {{}};
  for (int line = 0; line <= ninth_move; ++line) goals.insert({{true, line}, {false, line}});
  return goals;
}

int Planner::minimax(const Grid& grid, Mark mover) {
  if (grid.is_over()) return grid.winner() ? -1 : 0;
  const auto [known, is_new] = values_.try_emplace({grid.number(), mover}, -1);
  for (const int cell : is_new ? grid.free_cells() : std::vector<int>()) {
    known->second = std::max(known->second, -minimax(grid.with(cell, mover), other(mover)));
  }
  return known->second;
}

std::vector<int> Planner::moves_in_style(const Grid& grid, Mark mover, Style style) {
  std::vector<int> free = grid.free_cells();
  const auto those = [&](const auto& is_wanted) {
    std::vector<int> cells;
    std::copy_if(free.begin(), free.end(), std::back_inserter(cells), is_wanted);
    return cells;
  };
  if (style == Style::FirstFree) return {free[0]};
  if (style == Style::Perfect) {
    return those([&](int cell) {
      return -minimax(grid.with(cell, mover), other(mover)) == minimax(grid, mover);
    });
  }
  for (const Mark mark : {mover, other(mover)}) {
    if (style == Style::Random || (style == Style::Wins && mark != mover)) break;
    std::vector<int> urgent = those([&](int cell) { return grid.with(cell, mark).has_line(mark); });
    if (!urgent.empty()) return urgent;
  }
  return free;
}

void Planner::learn(const GameLog& game) {
  for (const Turn& turn : game.turns) {
    if (!turn.reply || turn.fault != Fault::None) continue;
    const Grid grid = turn.before.with(turn.cell, turn.mark);
    std::map<int, int>& replies = replies_[{grid.number(), other(turn.mark)}];
    ++replies[*turn.reply];
    varies_ |= replies.size() > 1;
    for (int style = 0; style < styles; ++style) {
      const std::vector<int> moves =
          moves_in_style(grid, other(turn.mark), static_cast<Style>(style));
      const auto fits = static_cast<double>(std::count(moves.begin(), moves.end(), *turn.reply));
      fits_[style] += std::log(0.001 + (fits / static_cast<double>(moves.size())));
    }
  }
}

void Planner::aim(std::set<Goal> goals, Mark ours) {
  goals_ = std::move(goals);
  ours_ = ours;
  chances_.assign(Grid::possible, -1);
}

double Planner::chance(const Grid& grid) {
  if (grid.is_over()) return goals_.contains(Goal::reached_in(grid, ours_)) ? 1 : 0;
  double& best = chances_[grid.number()];
  if (best >= 0) return best;
  best = 0;
  for (const int cell : grid.free_cells()) {
    best = std::max(best, chance_after_our_move(grid.with(cell, ours_)));
  }
  return best;
}

double Planner::chance_after_our_move(const Grid& grid) {
  if (grid.is_over()) return chance(grid);
  constexpr double sooner =
      0.95;  // A short game makes the better report, and has empty lines to trip over.
  const Mark theirs = other(ours_);
  const auto seen = replies_.find({grid.number(), theirs});
  double sum = 0;
  double weight = 0;
  const auto add = [&](int cell, double share) {
    sum += share * chance(grid.with(cell, theirs));
    weight += share;
  };
  if (seen != replies_.end()) {
    for (const auto& [cell, count] : seen->second) add(cell, count);
    if (!varies_) return sooner * sum / weight;
  }
  const auto style =
      static_cast<Style>(std::max_element(fits_.begin(), fits_.end()) - fits_.begin());
  const std::vector<int> likely = moves_in_style(grid, theirs, style);
  for (const int cell : likely) add(cell, 1.0 / static_cast<double>(likely.size()));
  for (const int cell : grid.free_cells()) add(cell, 0.005);  // It may slip.
  return sooner * sum / weight;
}

int Planner::choose(const Grid& grid, Random& random) {
  int best = 0;
  double most = -1;
  for (const int cell : grid.free_cells()) {
    const double own = chance_after_our_move(grid.with(cell, ours_)) + (random.below(1000) * 1e-7);
    if (own > most) best = cell;
    most = std::max(most, own);
  }
  return best;
}

}  // namespace ttt::classroom
