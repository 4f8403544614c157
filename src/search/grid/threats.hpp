// Threat-space search: wins by forcing moves, on a grid of any size.
//
// A "four" threatens to win at once. A "three" threatens a fork, which is two fours in one move.
// The attacker may be held to such moves, but the defender is given every move that does not lose
// to the threat at once. So a win that is found is a proof.
#pragma once

#include "search/cache.hpp"
#include "search/grid/pattern_board.hpp"
#include "search/questions.hpp"

namespace ttt {

class Threats {
 public:
  Threats(const Grid& grid, std::size_t memory) : board_(grid), cache_(memory) {}

  // Looks for a win by fours, and then ever deeper for one by fours and threes. Finding none proves
  // nothing.
  std::optional<Answer> find_win(Mark side, const Grid::Position& position, Budget& budget);

  // Tries quiet moves too, so that both answers are proofs.
  std::optional<Answer> wins_within(int plies, Mark side, const Grid::Position& position,
                                    Budget& budget);

 private:
  // What the attacker may play.
  enum class Attacks : std::uint8_t { Fours, FoursAndThrees, Any };

  struct Key {
    Grid::Cells attacker;
    Grid::Cells defender;
    Attacks attacks = Attacks::Any;

    bool operator==(const Key&) const = default;
    [[nodiscard]] std::uint64_t hash() const;
  };

  struct StoredAttack {
    std::int16_t fails_within = 0;
    std::int16_t wins_within = INT16_MAX;
    Move move;
  };

  std::optional<Answer> search(Attacks attacks, int plies, Mark side,
                               const Grid::Position& position, Budget& budget);
  Answer attack(int plies);
  Answer try_attacks(Grid::Cells cells, int plies);
  Answer defend(int plies);
  Answer out_of_plies();
  [[nodiscard]] Grid::Cells attacking_cells(int plies) const;
  Move take_strongest(Grid::Cells& cells) const;

  PatternBoard board_;
  Cache<Key, StoredAttack> cache_;
  Mark attacker_ = Mark::X;
  Attacks attacks_ = Attacks::Any;
  Budget* budget_ = nullptr;
  std::uint64_t lines_cut_short_ = 0;  // While it stays the same, more plies would not have helped.
};

}  // namespace ttt
