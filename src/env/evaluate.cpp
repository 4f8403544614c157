#include <algorithm>

#include "env/position_table.hpp"

namespace ttt {
namespace {

using TableEdge = PositionTable::Edge;

// A policy sees no history, so a draw by repetition has no place in the table. Instead, a game that
// is still running after this many moves is drawn.
constexpr int longest_game = 100;

// What a position holds for the policy.
struct Prospect {
  double worst = 0;  // Its expected reward against the best response.
  double win = 0;    // Its chances against random play.
  double loss = 0;

  bool operator==(const Prospect&) const = default;

  void add(const Prospect& part, double chance) {
    worst += chance * part.worst;
    win += chance * part.win;
    loss += chance * part.loss;
  }

  [[nodiscard]] Odds odds() const { return {win, std::max(0.0, 1 - win - loss), loss}; }
};

Prospect at_the_end(int reward) {
  return {static_cast<double>(reward), reward > 0 ? 1.0 : 0.0, reward < 0 ? 1.0 : 0.0};
}

// For each row: when the policy is to move there, and when its opponent is.
struct ProspectTable {
  std::vector<Prospect> own_turn;
  std::vector<Prospect> their_turn;

  bool operator==(const ProspectTable&) const = default;
};

// From the prospects with some number of moves left, those with one more.
ProspectTable one_move_earlier(const PositionTable& table, std::span<const double> chances,
                               const ProspectTable& later) {
  const std::size_t rows = table.edges.size();
  ProspectTable now{std::vector<Prospect>(rows), std::vector<Prospect>(rows)};
  const double* chance = chances.data();
  for (std::size_t row = 0; row < rows; ++row) {
    const double uniform = 1.0 / static_cast<double>(table.edges[row].size());
    double worst = 1;
    for (const TableEdge& edge : table.edges[row]) {
      const bool ends = edge.next == PositionTable::ended;
      now.own_turn[row].add(ends ? at_the_end(edge.value) : later.their_turn[edge.next], *chance++);
      const Prospect after_theirs = ends ? at_the_end(-edge.value) : later.own_turn[edge.next];
      now.their_turn[row].add(after_theirs, uniform);
      worst = std::min(worst, after_theirs.worst);
    }
    now.their_turn[row].worst = worst;
  }
  return now;
}

}  // namespace

PolicyReport evaluate(const PositionTable& table, std::span<const double> policy) {
  const std::size_t rows = table.edges.size();
  std::vector<double> chances;  // Of each edge, row after row.
  double wrong = 0;
  for (std::size_t row = 0; row < rows; ++row) {
    for (const TableEdge& edge : table.edges[row]) {
      chances.push_back(policy[(row * table.actions) + edge.action]);
      if (edge.value != table.values[row]) wrong += chances.back();
    }
  }

  ProspectTable prospects{std::vector<Prospect>(rows), std::vector<Prospect>(rows)};
  for (int moves = 0; moves < longest_game; ++moves) {
    ProspectTable earlier = one_move_earlier(table, chances, prospects);
    if (earlier == prospects) break;
    prospects = std::move(earlier);
  }
  const Prospect& first = prospects.own_turn.front();
  const Prospect& second = prospects.their_turn.front();
  return {1 - (wrong / static_cast<double>(rows)),
          std::max(0.0, -(first.worst + second.worst) / 2),
          {first.odds(), second.odds()}};
}

}  // namespace ttt
