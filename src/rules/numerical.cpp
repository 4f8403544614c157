#include "rules/numerical.hpp"

#include "base/contains.hpp"
#include "base/message.hpp"
#include "rules/line_facts.hpp"

namespace ttt {
namespace {

bool adds_up(const Numerical::Position& position, const square::Triple& line) {
  const int a = position.numbers[line[0]];
  const int b = position.numbers[line[1]];
  const int c = position.numbers[line[2]];
  return a + b + c == Numerical::total && a * b * c != 0;
}

}  // namespace

std::optional<Mark> Numerical::at(const Position& position, int cell) {
  const int number = position.numbers[cell];
  return number == 0 ? std::nullopt : std::optional(position.owner(number));
}

void Numerical::list_moves(const Position& position, MoveList& moves) {
  for (int cell = 0; cell < 9; ++cell) {
    for (int number = 1; number <= 9 && position.numbers[cell] == 0; ++number) {
      if (position.can_play(number)) moves.add(move_for(cell, number));
    }
  }
}

void Numerical::advance(Position& position, Move move) {
  const int number = move.piece() - '0';
  position.numbers[move.to()] = number;
  position.unused ^= square::bit(number - 1);
  if (position.unused == 0) position.outcome = Outcome::Draw;
  for (const square::Triple& line : square::classic_lines) {
    if (adds_up(position, line)) position.outcome = win_for(position.to_move);
  }
  position.to_move = other(position.to_move);
}

Move Numerical::winning_move(const Position& position) {
  for (const square::Triple& line : square::classic_lines) {
    int lacking = total;
    unsigned empty = 0;
    for (const int cell : line) {
      lacking -= position.numbers[cell];
      empty |= position.numbers[cell] == 0 ? square::bit(cell) : 0;
    }
    if (std::has_single_bit(empty) && position.can_play(lacking)) {
      return move_for(std::countr_zero(empty), lacking);
    }
  }
  return {};
}

std::vector<Line> Numerical::lines(const Position& position, Mark /*side*/) {
  std::vector<Line> made;
  for (const square::Triple& line : square::classic_lines) {
    if (adds_up(position, line)) made.emplace_back(line.begin(), line.end());
  }
  return made;
}

std::string Numerical::refusal(const Position& position, Move move) {
  if (at(position, move.to())) return occupied(shape(), move.to());
  const Mark mover = position.to_move;
  if (position.owner(move.piece() - '0') == mover) {
    return tr("The number {number} has been played.", move.piece());
  }
  return mover == position.starter ? tr("{side} has the odd numbers.", mover)
                                   : tr("{side} has the even numbers.", mover);
}

Facts Numerical::facts(const Position& position, Move move) const {
  return line_facts(*this, position, move);
}

Numerical::Position Numerical::read(const BoardText& board) {
  refuse_suffix(board);
  Position position = start(board.to_move());
  int lead = 0;  // Of the odd numbers.
  for (int cell = 0; cell < 9; ++cell) {
    if (!is_digit(board.cells[cell])) continue;
    const int number = board.cells[cell] - '0';
    if (!square::has(position.unused, number - 1)) {
      throw InvalidInput(tr("Impossible board: {number} is there twice.", number));
    }
    position.numbers[cell] = number;
    position.unused ^= square::bit(number - 1);
    lead += number % 2 == 1 ? 1 : -1;
  }
  if (lead != 0 && lead != 1) {
    throw InvalidInput(
        tr("Impossible board: odd and even numbers take turns, and an odd one comes first."));
  }
  if (lead == 1) position.starter = other(position.to_move);

  const Mark last = other(position.to_move);
  const std::vector<Line> made = lines(position, last);
  BySide<bool> has_line;
  BySide<bool> one_move;
  has_line[last] = !made.empty();
  for (int cell = 0; cell < 9; ++cell) {
    const auto holds_it = [cell](const Line& line) { return contains(line, cell); };
    one_move[last] |= at(position, cell) == last && std::all_of(made.begin(), made.end(), holds_it);
  }
  if (position.unused == 0) position.outcome = Outcome::Draw;
  if (line_maker(has_line, one_move, position.to_move)) position.outcome = win_for(last);
  return position;
}

void Numerical::write(const Position& position, BoardText& board) {
  for (int cell = 0; cell < 9; ++cell) {
    if (at(position, cell)) board.cells[cell] = static_cast<char>('0' + position.numbers[cell]);
  }
}

void Numerical::decorate(const Position& position, View& view) {
  for (int cell = 0; cell < 9; ++cell) {
    if (at(position, cell)) view.cells[cell].pieces[0].name = cat(position.numbers[cell]);
  }
  for (const int number : {1, 3, 5, 7, 9, 2, 4, 6, 8}) {
    const Mark side = position.owner(number);
    view.hand.push_back({{side, cat(number)},
                         square::has(position.unused, number - 1) ? 1 : 0,
                         side == position.to_move});
  }
  view.lines = lines(position, other(position.to_move));
}

}  // namespace ttt
