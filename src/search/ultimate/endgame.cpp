#include "search/ultimate/endgame.hpp"

namespace ttt {
namespace {

constexpr int most_moves = 81;
constexpr int for_ever = most_moves + 1;

}  // namespace

bool Endgame::is_near(const Position& position) {
  int cells = 0;
  for (int board = 0; board < 9; ++board) {
    if (!square::has(position.closed, board)) cells += std::popcount(position.empty_spots(board));
  }
  return cells <= 30;
}

std::optional<Answer> Endgame::wins(Mark side, const Position& position, Budget& budget) {
  return wins_within(for_ever, side, position, budget);
}

std::optional<Answer> Endgame::wins_within(int plies, Mark side, const Position& position,
                                           Budget& budget) {
  const Answer answer = search(plies, side, position, budget);
  return budget.ran_out() ? std::nullopt : std::optional(answer);
}

std::uint64_t Endgame::Key::hash() const {
  std::uint64_t hash = hash_step(position.playable, static_cast<std::uint64_t>(side));
  for (const Mark mark : both_marks) {
    std::uint64_t packed = position.won[mark];
    for (int board = 0; board < 9; ++board) {
      packed = (packed << 9U) | position.marks[mark][board];
      if (board % 4 == 0) hash = hash_step(hash, packed);
    }
  }
  return hash;
}

Endgame::Key Endgame::key_of(Position position, Mark side) {
  for (unsigned closed = position.closed; closed != 0; closed &= closed - 1) {
    for (const Mark mark : both_marks) position.marks[mark][std::countr_zero(closed)] = 0;
  }
  return {position, side};
}

// False only if `side` cannot win, even with every board in which it still has room for a line.
bool Endgame::can_win(const Position& position, Mark side) const {
  Position best = position;
  for (unsigned open = square::all ^ position.closed; open != 0; open &= open - 1) {
    const int board = std::countr_zero(open);
    if (square::has_line(square::all ^ position.marks[other(side)][board])) {
      best.won[side] |= square::bit(board);
    }
  }
  return square::has_line(best.won[side]) || rules_->outcome_without_line(best) == win_for(side);
}

// Whether `side` wins within `plies`. Out of budget, the answer means nothing.
Answer Endgame::search(int plies, Mark side, const Position& position, Budget& budget) {
  if (position.outcome) return {position.outcome == win_for(side)};
  if (plies == 0 || !budget.spend() || !can_win(position, side)) return {};
  const Key key = key_of(position, side);
  const StoredProof* known = cache_.find(key);
  StoredProof entry = known != nullptr ? *known : StoredProof{};
  if (plies >= entry.wins_within) return {true, entry.move};
  if (plies <= entry.fails_within) return {false, entry.move};

  const std::uint64_t start = budget.used();
  const Answer answer = try_moves(plies, side, position, budget);
  if (budget.ran_out()) return {};
  (answer.wins ? entry.wins_within : entry.fails_within) = static_cast<std::int16_t>(plies);
  if (answer.move != Move()) entry.move = answer.move;
  cache_.store(key, entry, budget.used() - start);
  return answer;
}

// Tries first the moves that the network likes, and not at all those that lose at once.
Answer Endgame::try_moves(int plies, Mark side, const Position& position, Budget& budget) {
  const bool attacking = position.to_move == side;
  const int left = plies == for_ever ? plies : plies - 1;
  std::optional<Network::Accumulator> accumulator;
  if (left > 1) accumulator.emplace(Network::learnt(), *rules_, position);

  std::array<std::pair<float, int>, most_moves> order;  // The opponent's score, and the cell.
  int count = 0;
  moves_.clear();
  Ultimate::list_moves(position, moves_);
  for (const Move move : moves_) {
    const Position after = played(*rules_, position, move);
    if (after.outcome || left == 0) {
      if ((after.outcome == win_for(side)) == attacking) return {attacking, move};
    } else if (!features::can_finish(after)) {
      order[count++] = {accumulator ? accumulator->evaluate(after, move) : 0, move.to()};
    }
  }
  std::sort(order.begin(), order.begin() + count);
  for (int i = 0; i < count && !budget.ran_out(); ++i) {
    const Move move = Move::place(order[i].second);
    const Answer answer = search(left, side, played(*rules_, position, move), budget);
    if (answer.wins == attacking) return {attacking, move};
  }
  return {!attacking};
}

}  // namespace ttt
