// Turns arrow keys, clicks and typing into moves, by narrowing the view's legal ones.
#pragma once

#include "terminal/drawing/picture.hpp"
#include "terminal/screen/screen.hpp"

namespace ttt {

class Picker {
 public:
  explicit Picker(bool numpad) : numpad_(numpad) {}

  // For a new position. The cursor stays where it is, unless the rules send the mover elsewhere.
  void reset(const View& view);

  // A move, once one is complete. It may be illegal, so that the game can say why.
  // Throws InvalidInput for typing that is no move.
  std::optional<Move> handle(const Event& event, const View& view);

  void point_at(Move move) { cursor_ = move.is_slide() ? move.from() : move.to(); }

  [[nodiscard]] const std::string& typed() const { return typed_; }
  void clear_typed() { typed_.clear(); }
  [[nodiscard]] std::optional<int> picked() const { return picked_; }

  // The cursor, the picked piece, where it can go, and on small boards the box numbers.
  [[nodiscard]] Overlay overlay(const View& view) const;

 private:
  std::optional<Move> pick(int cell, const View& view);
  std::optional<Move> submit(const View& view);
  void step(int down, int right, Shape shape);

  bool numpad_;
  int cells_ = 0;
  int cursor_ = 0;
  std::optional<int> picked_;
  std::string typed_;
};

// Applies a character or a backspace to a line that is being typed.
void edit_line(std::string& line, const Event& event);

}  // namespace ttt
