#include "classroom/planner/steering.hpp"

#include <cmath>

namespace ttt::classroom {

Goal Goal::reached_in(const ShownBoard& grid, Mark ours) {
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

int Steering::minimax(const ShownBoard& grid, Mark mover) {
  if (grid.is_over()) return grid.winner() ? -1 : 0;
  const auto [known, is_new] = values_.try_emplace({grid.number(), mover}, -1);
  for (const int cell : is_new ? grid.free_cells() : std::vector<int>()) {
    known->second = std::max(known->second, -minimax(grid.with(cell, mover), other(mover)));
  }
  return known->second;
}

std::vector<int> Steering::moves_in_style(const ShownBoard& grid, Mark mover, Style style) {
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

void Steering::learn(const GameLog& game) {
  for (const Turn& turn : game.turns) {
    if (!turn.reply || turn.is_deduced) continue;
    const ShownBoard grid = turn.with_ours();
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

void Steering::aim(std::set<Goal> goals, Mark ours) {
  goals_ = std::move(goals);
  ours_ = ours;
  chances_.assign(ShownBoard::possible, -1);
}

double Steering::chance(const ShownBoard& grid) {
  double& best = chances_[grid.number()];
  if (best >= 0) return best;
  if (grid.is_over()) return best = goals_.contains(Goal::reached_in(grid, ours_)) ? 1 : 0;
  best = 0;
  for (int cell = 0; cell < cell_count; ++cell) {
    if (!grid[cell]) best = std::max(best, chance_after_our_move(grid.with(cell, ours_)));
  }
  return best;
}

double Steering::chance_after_our_move(const ShownBoard& grid) {
  double& known = chances_[grid.number()];
  if (known < 0) known = grid.is_over() ? chance(grid) : chance_over_replies(grid);
  return known;
}

double Steering::chance_over_replies(const ShownBoard& grid) {
  // A short game makes the better report, and has empty lines to trip over.
  constexpr double sooner = 0.95;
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
  for (const int cell : grid.free_cells()) add(cell, 0.0005);  // It may blunder.
  return sooner * sum / weight;
}

int Steering::choose(const ShownBoard& grid, const std::vector<int>& cells, Random& random) {
  int best = 0;
  double most = -1;
  for (const int cell : cells) {
    const double own = chance_after_our_move(grid.with(cell, ours_)) + (random.below(1000) * 1e-7);
    if (own > most) best = cell;
    most = std::max(most, own);
  }
  return best;
}

}  // namespace ttt::classroom
