// An exact depth-first search of ultimate, which finds the distances that the tree does not know.
#pragma once

#include "search/cache.hpp"
#include "search/questions.hpp"
#include "search/ultimate/network.hpp"

namespace ttt {

// A judge for questions.hpp.
class Endgame {
 public:
  using Position = Ultimate::Position;

  Endgame(const Ultimate& rules, std::size_t memory) : rules_(&rules), cache_(memory) {}

  // Whether few enough cells are left that this search may finish.
  [[nodiscard]] static bool is_near(const Position& position);

  std::optional<Answer> wins(Mark side, const Position& position, Budget& budget);
  std::optional<Answer> wins_within(int plies, Mark side, const Position& position, Budget& budget);

 private:
  struct Key {
    Position position{};  // Without the marks in closed boards, which no longer matter.
    Mark side = Mark::X;

    bool operator==(const Key&) const = default;
    [[nodiscard]] std::uint64_t hash() const;
  };

  struct StoredProof {
    std::int16_t fails_within = -1;
    std::int16_t wins_within = INT16_MAX;
    Move move;  // The mover's best move, from the hardest question answered in its favour.
  };

  [[nodiscard]] static Key key_of(Position position, Mark side);
  [[nodiscard]] bool can_win(const Position& position, Mark side) const;
  Answer search(int plies, Mark side, const Position& position, Budget& budget);
  Answer try_moves(int plies, Mark side, const Position& position, Budget& budget);

  const Ultimate* rules_;
  Cache<Key, StoredProof> cache_;
  MoveList moves_;
};

}  // namespace ttt
