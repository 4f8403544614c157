#include "search/ultimate/network.hpp"

namespace ttt {
namespace {

constexpr Row no_sums{};

// The rows of some features, gathered for a kernel.
class RowList {
 public:
  // NOLINTNEXTLINE(*-member-init): clearing the list would cost as much as an evaluation.
  explicit RowList(const std::vector<Row>& table) : table_(table.data()) {}

  void add(int feature) { rows_[size_++] = table_ + feature; }
  void add(int group, features::Word word) {
    features::for_each(group, word, [this](int feature) { add(feature); });
  }

  [[nodiscard]] const Row* const* data() const { return rows_.data(); }
  [[nodiscard]] int size() const { return size_; }

 private:
  const Row* table_;
  int size_ = 0;
  std::array<const Row*, features::count> rows_;
};

bool has_majority_rule(const Ultimate& rules) {
  return rules.tiebreak() == Ultimate::Tiebreak::Majority;
}

}  // namespace

Network::Network(const Weights& weights, Kernels kernels)
    : rows_(features::count), kernels_(kernels) {
  for (int feature = 0; feature < features::count; ++feature) {
    for (int symmetry = 0; symmetry < features::symmetries; ++symmetry) {
      std::copy_n(&weights[features::image(symmetry, feature) * filters], filters,
                  &rows_[feature].units[symmetry * filters]);
    }
  }
}

const Weights& Network::learnt_weights() {
  static constexpr Weights weights = {
#include "search/ultimate/weights.inc"
  };
  return weights;
}

const Network& Network::learnt() {
  static const Network network(learnt_weights());
  return network;
}

float Network::evaluate(const Ultimate& rules, const Ultimate::Position& position) const {
  RowList rows(rows_);
  features::for_each(position, has_majority_rule(rules), [&](int feature) { rows.add(feature); });
  Row sums{};
  kernels_.accumulate(sums, no_sums, rows.data(), rows.size(), 0);
  return score(sums, features::of_turn(position), has_majority_rule(rules));
}

float Network::score(const Row& sums, features::Word turn, bool majority) const {
  constexpr float unit = 1 / (output_scale * saturation * saturation);
  const Row& weights = rows_[features::output_for(turn, majority)];
  return squash(unit * static_cast<float>(kernels_.output(sums, weights)));
}

// NOLINTBEGIN(*-member-init): update() fills both arrays.
Network::Accumulator::Accumulator(const Network& network, const Ultimate& rules,
                                  const Ultimate::Position& parent)
    : network_(&network), majority_(has_majority_rule(rules)) {
  update(no_sums, {}, parent);
}

Network::Accumulator::Accumulator(const Accumulator& near, const Ultimate::Position& parent)
    : network_(near.network_), majority_(near.majority_) {
  update(near.sums_, near.groups_, parent);
}
// NOLINTEND(*-member-init)

// Sums up `parent` as the side that moves after it sees it, all but the turn.
void Network::Accumulator::update(const Row& old_sums, const Groups& old,
                                  const Ultimate::Position& parent) {
  const Mark side = other(parent.to_move);
  for (int board = 0; board < 9; ++board) groups_[board] = features::of_board(parent, side, board);
  groups_[features::whole_game] = features::of_stakes(parent, side, majority_);
  RowList rows(network_->rows_);
  for (int i = 0; i < std::ssize(old); ++i) rows.add(i, groups_[i] & ~old[i]);
  const int added = rows.size();
  for (int i = 0; i < std::ssize(old); ++i) rows.add(i, old[i] & ~groups_[i]);
  network_->kernels_.accumulate(sums_, old_sums, rows.data(), added, rows.size() - added);
}

float Network::Accumulator::evaluate(const Ultimate::Position& child, Move move) const {
  const int board = Ultimate::board_of(move.to());
  const features::Word turn = features::of_turn(child);
  const features::Word small = features::of_board(child, child.to_move, board);
  const features::Word whole = features::of_stakes(child, child.to_move, majority_) | turn;
  RowList rows(network_->rows_);
  rows.add(board, small & ~groups_[board]);
  rows.add(features::whole_game, whole & ~groups_[features::whole_game]);
  const int added = rows.size();
  rows.add(board, groups_[board] & ~small);
  rows.add(features::whole_game, groups_[features::whole_game] & ~whole);
  Row sums;  // NOLINT(*-member-init): the kernel fills it.
  network_->kernels_.accumulate(sums, sums_, rows.data(), added, rows.size() - added);
  return network_->score(sums, turn, majority_);
}

}  // namespace ttt
