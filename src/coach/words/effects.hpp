// What one move does, as sentences with their pictures. None of it needs a search.
#pragma once

#include "coach/explanation.hpp"
#include "coach/words/phrasings.hpp"
#include "rules/facts.hpp"

namespace ttt {

// Pictures, which add up.
Annotations lines_of(Mark side, std::span<const Line> lines, std::size_t most = 2);
Annotations wins_of(Mark side,
                    std::span<const WinningMove> wins);  // With the cells that they lack.
Annotations cell_of(Move move);
Annotations operator+(Annotations sum, const Annotations& more);

// The two threats of a move that makes a fork of any kind.
Annotations fork_of(const Facts& facts);

// Makes sentences about one move.
class MoveWords {
 public:
  MoveWords(Shape shape, const Facts& facts) : shape_(shape), facts_(&facts) {}

  [[nodiscard]] Explanation of_mover(const Phrasing& phrasing, Annotations picture = {},
                                     int board = 0) const;
  [[nodiscard]] Explanation of_opponent(const Phrasing& phrasing, Annotations picture = {},
                                        int board = 0) const;

  // What it achieves, the main thing first. A forced block comes before any attack.
  [[nodiscard]] std::vector<Explanation> effects() const;

  // What is worth a word only where there is nothing else.
  [[nodiscard]] std::optional<Explanation> small_gain() const;

  // In ultimate: where the opponent plays next, or the board that it can win there.
  [[nodiscard]] std::optional<Explanation> handover() const;

  // As a step in a line of play.
  [[nodiscard]] NarratedMove step() const;

 private:
  [[nodiscard]] Explanation ending() const;
  [[nodiscard]] Explanation block(const WinningMove& win) const;
  [[nodiscard]] std::optional<Explanation> attack() const;
  [[nodiscard]] std::vector<Explanation> on_boards(const BoardFacts& boards) const;

  Shape shape_;
  const Facts* facts_;
};

}  // namespace ttt
