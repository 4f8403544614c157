// The starter has the odd numbers and the other side the even ones. A line that adds up to 15 wins.
#pragma once

#include "rules/rules.hpp"
#include "rules/square.hpp"

namespace ttt {

class Numerical {
 public:
  struct Position {
    std::array<std::uint8_t, 9> numbers{};  // By cell; 0 in an empty one.
    square::Set unused = square::all;       // Bit n stands for the number n + 1.
    Mark starter = Mark::X;
    Mark to_move = Mark::X;
    std::optional<Outcome> outcome{};

    bool operator==(const Position&) const = default;

    [[nodiscard]] Mark owner(int number) const {
      return number % 2 == 1 ? starter : other(starter);
    }

    [[nodiscard]] bool can_play(int number) const {
      return number >= 1 && number <= 9 && square::has(unused, number - 1) &&
             owner(number) == to_move;
    }
  };

  static constexpr bool can_repeat = false;
  static constexpr int total = 15;

  static constexpr Move move_for(int cell, int number) {
    return Move::place(cell, static_cast<char>('0' + number));
  }

  [[nodiscard]] static Shape shape() { return {.pieces = Pieces::Numbers}; }
  [[nodiscard]] static Position start(Mark first) { return {.starter = first, .to_move = first}; }
  [[nodiscard]] static std::optional<Mark> at(const Position& position, int cell);
  static void list_moves(const Position& position, MoveList& moves);
  static void advance(Position& position, Move move);

  // One that wins at once, or none.
  [[nodiscard]] static Move winning_move(const Position& position);

  // The complete lines, whoever made them.
  [[nodiscard]] static std::vector<Line> lines(const Position& position, Mark side);
  [[nodiscard]] static std::string refusal(const Position& position, Move move);
  [[nodiscard]] Facts facts(const Position& position, Move move) const;
  [[nodiscard]] static Position read(const BoardText& board);
  static void write(const Position& position, BoardText& board);
  static void decorate(const Position& position, View& view);
};

}  // namespace ttt
