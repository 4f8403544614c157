// Three in a row with pieces of three sizes, where a larger one covers a smaller one.
#pragma once

#include "rules/rules.hpp"
#include "rules/square.hpp"

namespace ttt {

class Stacking {
 public:
  static constexpr std::string_view sizes = "SML";
  static constexpr int twins = 2;  // A side's pieces of one size.

  struct Position {
    BySide<std::array<square::Set, 3>> pieces{};  // By size.
    Mark to_move = Mark::X;
    std::optional<Outcome> outcome{};

    bool operator==(const Position&) const = default;

    // The cells with a piece of that size or a larger one.
    [[nodiscard]] unsigned from_size(int size) const {
      const auto of_size = [this](int each) {
        return pieces[Mark::X][each] | pieces[Mark::O][each];
      };
      return (size <= 0 ? of_size(0) : 0) | (size <= 1 ? of_size(1) : 0) |
             (size <= 2 ? of_size(2) : 0);
    }

    [[nodiscard]] unsigned uncovered(Mark side, int size) const {
      return pieces[side][size] & ~from_size(size + 1);
    }

    [[nodiscard]] unsigned tops(Mark side) const {
      return uncovered(side, 0) | uncovered(side, 1) | uncovered(side, 2);
    }

    [[nodiscard]] int in_hand(Mark side, int size) const {
      const unsigned placed = pieces[side][size];
      return twins - (placed == 0 ? 0 : 1) - ((placed & (placed - 1)) == 0 ? 0 : 1);
    }
  };

  static constexpr bool can_repeat = true;

  [[nodiscard]] static Shape shape() { return {.slides = true, .pieces = Pieces::Sizes}; }
  [[nodiscard]] static Position start(Mark first) { return {.to_move = first}; }
  [[nodiscard]] static std::optional<Mark> at(const Position& position, int cell);
  static void list_moves(const Position& position, MoveList& moves);
  static void advance(Position& position, Move move);

  // One that wins at once, or none.
  [[nodiscard]] static Move winning_move(const Position& position);

  // The whole position, as the side to move sees it.
  [[nodiscard]] static std::uint64_t key(const Position& position);

  [[nodiscard]] static std::vector<Line> lines(const Position& position, Mark side);
  [[nodiscard]] static std::string refusal(const Position& position, Move move);
  [[nodiscard]] Facts facts(const Position& position, Move move) const;
  [[nodiscard]] static Position read(const BoardText& board);
  static void write(const Position& position, BoardText& board);
  static void decorate(const Position& position, View& view);

 private:
  [[nodiscard]] static int size_of(const Position& position,
                                   Move move);  // Of the piece that it moves.
  [[nodiscard]] static std::optional<Outcome> outcome_by_tops(const Position& position);
};

}  // namespace ttt
