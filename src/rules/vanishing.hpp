// Three in a row, where a fourth mark takes away its owner's oldest.
#pragma once

#include "rules/rules.hpp"
#include "rules/square.hpp"

namespace ttt {

class Vanishing {
 public:
  struct Position {
    // Each side's cells as decimal digits 1 to 9, oldest first: 51 is B2, then A1.
    BySide<std::uint16_t> queue;
    BySide<square::Set> marks;
    Mark to_move = Mark::X;
    std::optional<Outcome> outcome;

    bool operator==(const Position&) const = default;
  };

  static constexpr bool can_repeat = true;

  [[nodiscard]] static Shape shape() { return {}; }
  [[nodiscard]] static Position start(Mark first) { return {{}, {}, first, std::nullopt}; }
  [[nodiscard]] static std::optional<Mark> at(const Position& position, int cell);
  static void list_moves(const Position& position, MoveList& moves);
  static void advance(Position& position, Move move);

  [[nodiscard]] static int key_count() { return 1000 * 1000; }
  [[nodiscard]] static int key(const Position& position);
  [[nodiscard]] static int appeal(Move move) { return square::lines_through(move.to()); }

  [[nodiscard]] static std::vector<Line> lines(const Position& position, Mark side);
  [[nodiscard]] static std::string refusal(const Position& position, Move move);
  [[nodiscard]] Facts facts(const Position& position, Move move) const;
  [[nodiscard]] static Position read(const BoardText& board);
  static void write(const Position& position, BoardText& board);
  static void decorate(const Position& position, View& view);
};

}  // namespace ttt
