#include "search/ultimate/tree.hpp"

#include <tuple>
#include <utility>

namespace ttt {

void Tree::Node::settle(Value proof) {
  constexpr std::array<float, 3> scores = {0, 0.5F, 1};
  value = proof;
  uncertainty = 0;
  minimax = scores[static_cast<std::size_t>(proof)];
  mean = proof == Value::Loss ? -100 : minimax;  // Far below any move that is merely bad.
}

void Tree::go_to(const Position& position) {
  const Node* known = nodes_.empty() ? nullptr : find(nodes_[0], root_, position, 2);
  keep(known != nullptr ? *known : Node{}, 0);
  root_ = position;
  for (const Mark side : both_marks) {
    Position turned = position;
    turned.to_move = side;
    root_sums_[side].emplace(*network_, *rules_, turned);
  }
  nodes_[0].value = Value::Unknown;  // A proof is of no use here without the move that it rests on.
  if (nodes_[0].children == 0) expand(nodes_[0], root_);
  settle_from_children(nodes_[0]);
}

void Tree::learn(Move move, Value value) {
  for (Node& child : children_of(nodes_[0])) {
    if (child.move() == move) child.settle(value);
  }
  settle_from_children(nodes_[0]);
}

void Tree::grow(Budget& budget) {
  while (nodes_[0].value == Value::Unknown && budget.spend()) {
    if (nodes_.size() >= most_nodes_) {
      for (std::uint32_t visits = 16; visits != 0 && nodes_.size() > most_nodes_ / 2; visits *= 2) {
        keep(nodes_[0], visits);
      }
    }
    step();
  }
}

std::vector<Rating> Tree::ratings() const {
  std::vector<const Node*> sorted;
  for (const Node& child : children_of(nodes_[0])) sorted.push_back(&child);
  std::stable_sort(sorted.begin(), sorted.end(),
                   [this](const Node* a, const Node* b) { return is_preferred(*a, *b); });
  std::vector<Rating> ratings;
  for (const Node* child : sorted) {
    const bool known = child->value != Value::Unknown;
    ratings.push_back({child->move(), known ? proven(child->value) : estimated(score(*child)),
                       line_after(*child)});
  }
  return ratings;
}

std::span<Tree::Node> Tree::children_of(const Node& node) {
  return {nodes_.data() + node.first_child, node.children};
}

std::span<const Tree::Node> Tree::children_of(const Node& node) const {
  return {nodes_.data() + node.first_child, node.children};
}

float Tree::score(const Node& node) const {
  return node.mean + (tuning_.minimax_share * (node.minimax - node.mean));
}

// Goes by the score that a move is unlikely to fall below. Of lost moves, the one whose refutation
// took longest to find comes first.
bool Tree::is_preferred(const Node& a, const Node& b) const {
  const auto merit = [this](const Node& node) {
    const float low = score(node) - (tuning_.caution * node.uncertainty);
    return std::tuple(low, node.visits, -node.cell);
  };
  return merit(a) > merit(b);
}

std::vector<Move> Tree::line_after(const Node& node) const {
  constexpr std::size_t longest = 6;
  std::vector<Move> line;
  for (const Node* last = &node; last->children > 0 && line.size() < longest;) {
    const std::span<const Node> replies = children_of(*last);
    last = &*std::min_element(replies.begin(), replies.end(),
                              [this](const Node& a, const Node& b) { return is_preferred(a, b); });
    line.push_back(last->move());
  }
  return line;
}

const Tree::Node* Tree::find(const Node& node, const Position& here, const Position& wanted,
                             int plies) const {
  if (here == wanted) return &node;
  if (plies == 0) return nullptr;
  for (const Node& child : children_of(node)) {
    const Node* found = find(child, played(*rules_, here, child.move()), wanted, plies - 1);
    if (found != nullptr) return found;
  }
  return nullptr;
}

// Copies the tree under `root` breadth first. Nodes with fewer visits become leaves again.
void Tree::keep(Node root, std::uint32_t least_visits) {
  spare_.clear();
  spare_.reserve(most_nodes_ + max_cells);  // Pages are only paid for when they are touched.
  spare_.push_back(root);
  for (std::size_t i = 0; i < spare_.size(); ++i) {
    Node& node = spare_[i];
    if (i > 0 && node.visits < least_visits) node.children = 0;
    if (node.children == 0) continue;
    const std::span<const Node> children = children_of(node);
    node.first_child = static_cast<std::uint32_t>(spare_.size());
    spare_.insert(spare_.end(), children.begin(), children.end());
  }
  std::swap(nodes_, spare_);
}

void Tree::step() {
  Position position = root_;
  Node* node = nodes_.data();
  path_.clear();
  while (node->children > 0 && node->value == Value::Unknown) {
    path_.push_back(node);
    node = &select(*node);
    rules_->advance(position, node->move());
  }
  if (node->value == Value::Unknown) expand(*node, position);
  if (node->value == Value::Unknown) back_up(*node);
  for (; !path_.empty(); path_.pop_back()) {
    Node& parent = *path_.back();
    if (node->value != Value::Unknown) settle_from_children(parent);
    if (parent.value == Value::Unknown) back_up(parent);
    node = &parent;
  }
}

// The child with the highest upper confidence bound.
Tree::Node& Tree::select(const Node& node) {
  // The bit width stands in for a logarithm, which differs between maths libraries.
  const auto magnitude = static_cast<float>(std::bit_width(node.visits));
  const float exploration = tuning_.exploration * std::sqrt(magnitude);
  const std::span<Node> children = children_of(node);
  Node* best = children.data();
  float highest = -2;
  for (Node& child : children) {
    const float bound = score(child) + (exploration * child.uncertainty);
    best = bound > highest ? &child : best;
    highest = std::max(highest, bound);
  }
  return *best;
}

void Tree::expand(Node& node, const Position& position) {
  moves_.clear();
  Ultimate::list_moves(position, moves_);
  node.first_child = static_cast<std::uint32_t>(nodes_.size());
  node.children = static_cast<std::uint8_t>(moves_.size());
  const Network::Accumulator accumulator(*root_sums_[position.to_move], position);
  for (const Move move : moves_) {
    Node& child = nodes_.emplace_back();
    child.cell = static_cast<std::uint8_t>(move.to());
    const Position after = played(*rules_, position, move);
    if (after.outcome) {
      child.settle(value_for(position.to_move, *after.outcome));
    } else if (features::can_finish(after)) {
      child.settle(Value::Loss);
    } else {
      child.mean = child.minimax = 1 - accumulator.evaluate(after, move);
      child.uncertainty = tuning_.first_uncertainty;
    }
  }
  settle_from_children(node);
}

void Tree::settle_from_children(Node& node) {
  Value best = Value::Loss;
  for (const Node& child : children_of(node)) {
    if (child.value == Value::Win) return node.settle(Value::Loss);
    best = std::max(best, child.value);  // Unknown is the highest.
  }
  if (best != Value::Unknown) node.settle(flipped(best));
}

void Tree::back_up(Node& node) {
  float best = 0;
  for (const Node& child : children_of(node)) best = std::max(best, child.minimax);
  node.minimax = 1 - best;
  const float share = 1 / static_cast<float>(++node.visits);
  node.mean += (node.minimax - node.mean) * share;
  node.uncertainty = std::sqrt(share);
}

}  // namespace ttt
