// Monte Carlo tree search (UCT) for ultimate, with the network in place of playouts.
//
// Each step walks down to a leaf by the most promising moves, and has the network score all the
// leaf's children. Scores go back up by minimax. Each node also keeps the mean of its minimax
// scores so far, which is slower to believe one line, and the search goes by a blend of the two.
// Proven results go up too (MCTS-Solver).
#pragma once

#include "search/budget.hpp"
#include "search/rating.hpp"
#include "search/ultimate/network.hpp"

namespace ttt {

// Chosen by the matches of `scripts/train ultimate tune`.
struct TreeTuning {
  float exploration = 0.15F;
  float minimax_share = 0.3F;
  float first_uncertainty = 0.6F;  // Of a move that has only the network's score.
  float caution = 0.9F;  // How much uncertainty counts against a move in the final choice.
};

class Tree {
 public:
  using Position = Ultimate::Position;

  // A node takes 24 bytes. At `most_nodes`, the least visited subtrees are pruned.
  Tree(const Ultimate& rules, const Network& network, TreeTuning tuning = {},
       std::size_t most_nodes = 2'500'000)
      : rules_(&rules), network_(&network), tuning_(tuning), most_nodes_(most_nodes) {}

  // Makes a running game the root. If it lies within two plies of the old one, its subtree is kept.
  void go_to(const Position& position);

  void forget() { nodes_.clear(); }

  // Tells the tree what another search has proven of a move at the root.
  void learn(Move move, Value value);

  // One step for each node of the budget, until the root is proven.
  void grow(Budget& budget);

  // The root's moves, in the order in which to trust them.
  [[nodiscard]] std::vector<Rating> ratings() const;

 private:
  // Scores and values are for the side that moved to `cell`.
  struct Node {
    float minimax = 0.5F;
    float mean = 0.5F;
    float uncertainty = 1;  // One over the root of the visits; 0 once proven.
    std::uint32_t visits = 1;
    std::uint32_t first_child = 0;
    std::uint8_t cell = 0;
    std::uint8_t children = 0;  // Ultimate has at most 81 moves.
    Value value = Value::Unknown;

    [[nodiscard]] Move move() const { return Move::place(cell); }
    void settle(Value proof);
  };

  [[nodiscard]] std::span<Node> children_of(const Node& node);
  [[nodiscard]] std::span<const Node> children_of(const Node& node) const;
  [[nodiscard]] float score(const Node& node) const;
  [[nodiscard]] bool is_preferred(const Node& a, const Node& b) const;
  [[nodiscard]] std::vector<Move> line_after(const Node& node) const;
  [[nodiscard]] const Node* find(const Node& node, const Position& here, const Position& wanted,
                                 int plies) const;

  void keep(Node root, std::uint32_t least_visits);
  void step();
  Node& select(const Node& node);
  void expand(Node& node, const Position& position);
  void settle_from_children(Node& node);
  void back_up(Node& node);

  const Ultimate* rules_;
  const Network* network_;
  TreeTuning tuning_;
  std::size_t most_nodes_;
  Position root_{};
  BySide<std::optional<Network::Accumulator>> root_sums_;  // With either side to move.
  std::vector<Node> nodes_;  // Never outgrows what was reserved, so pointers into it hold.
  std::vector<Node> spare_;
  std::vector<Node*> path_;
  MoveList moves_;
};

}  // namespace ttt
