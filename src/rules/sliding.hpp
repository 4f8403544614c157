// Place three pieces each, then slide them: three men's morris, terni lapilli and picaria.
#pragma once

#include <bitset>

#include "rules/bits.hpp"
#include "rules/rules.hpp"
#include "rules/square.hpp"

namespace ttt {

class Sliding {
 public:
  struct Position {
    BySide<square::Set> marks;
    Mark to_move = Mark::X;
    std::optional<Outcome> outcome;

    bool operator==(const Position&) const = default;
  };

  enum class Plan : std::uint8_t { Morris, Wheel, Picaria };

  static constexpr bool can_repeat = true;

  explicit Sliding(Plan plan);

  [[nodiscard]] static Shape shape() { return {3, 3, true}; }
  [[nodiscard]] static Position start(Mark first) { return {{}, first, std::nullopt}; }
  [[nodiscard]] static std::optional<Mark> at(const Position& position, int cell);
  void list_moves(const Position& position, MoveList& moves) const;
  void advance(Position& position, Move move) const;

  [[nodiscard]] static int key_count() { return ternary_count(9); }
  [[nodiscard]] static int key(const Position& position);
  [[nodiscard]] int appeal(Move move) const;

  [[nodiscard]] std::vector<Line> lines(const Position& position, Mark side) const;
  [[nodiscard]] std::string refusal(const Position& position, Move move) const;
  [[nodiscard]] Facts facts(const Position& position, Move move) const;
  [[nodiscard]] Position read(const BoardText& board) const;
  static void write(const Position& /*position*/, BoardText& /*board*/) {}
  void decorate(const Position& position, View& view) const;

 private:
  void link(int from, int to, bool curved = false);

  Plan plan_;
  std::vector<Link> links_;
  std::array<square::Set, 9> neighbours_{};
  std::vector<square::Triple> lines_;
  std::bitset<square::all + 1> is_line_;  // A side has three pieces, so they win as a whole.
};

}  // namespace ttt
