// The exact value of every position of a small game, computed from its rules.
#pragma once

#include <deque>

#include "base/contains.hpp"
#include "search/rating.hpp"
#include "search/small/graph.hpp"
#include "search/tactics.hpp"

namespace ttt {

template <SmallRules R>
class Table {
 public:
  using Position = typename R::Position;

  // It has the positions that `root` leads to. Keys are relative to the side to move, so the games
  // that X starts cover those that O starts.
  Table(const R& rules, const Position& root) : node_by_key_(rules.key_count()) {
    std::deque<Position> waiting;
    int nodes = Graph::ends;
    const auto discover = [&](const Position& position) {
      if (position.outcome) return end_node(position);
      int& node = node_by_key_[rules.key(position)];
      if (node == 0) {
        node = nodes++;
        waiting.push_back(position);
      }
      return node;
    };
    for (discover(root); !waiting.empty(); waiting.pop_front()) {
      const Position& position = waiting.front();
      const MoveList habits = habitual_moves(rules, position);
      graph_.add_node();
      for (const Move move : legal_moves(rules, position)) {
        const bool habitual = contains(habits, move);
        graph_.add_edge({discover(played(rules, position, move)), habitual});
      }
    }
    graph_.solve();
  }

  [[nodiscard]] bool has(const R& rules, const Position& position) const {
    return node_by_key_[rules.key(position)] != 0;
  }

  [[nodiscard]] const Graph::Node& find(const R& rules, const Position& position) const {
    return graph_[position.outcome ? end_node(position) : node_by_key_[rules.key(position)]];
  }

 private:
  static int end_node(const Position& position) {
    return static_cast<int>(value_for(position.to_move, position.outcome.value_or(Outcome::Draw)));
  }

  std::vector<int> node_by_key_;
  Graph graph_;
};

}  // namespace ttt
