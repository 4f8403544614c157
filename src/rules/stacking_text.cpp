// Stacking for people: refusals, facts, boards as text, and the view.
#include "base/message.hpp"
#include "rules/line_facts.hpp"
#include "rules/stacking.hpp"

namespace ttt {
namespace {

// From the bottom up.
std::vector<Piece> stack_at(const Stacking::Position& position, int cell) {
  std::vector<Piece> stack;
  for (int size = 0; size < 3; ++size) {
    for (const Mark side : both_marks) {
      if (square::has(position.pieces[side][size], cell)) {
        stack.push_back({side, cat(Stacking::sizes[size])});
      }
    }
  }
  return stack;
}

[[noreturn]] void refuse_stacks() {
  throw InvalidInput(
      tr("Impossible board: list each stack after a colon, from the bottom up, as in "
         "O../.X./...:A1=OM,B2=OSXL."));
}

// As in "B2=OSXL".
void read_stack(Stacking::Position& position, std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) refuse_stacks();
  const int cell = read_move({}, text.substr(0, equals)).to();
  for (text.remove_prefix(equals + 1); !text.empty(); text.remove_prefix(2)) {
    const std::optional<Mark> side = read_mark(text.substr(0, 1));
    const std::size_t found = lower(Stacking::sizes).find(lower(text[text.size() > 1 ? 1 : 0]));
    if (!side || found == std::string::npos) refuse_stacks();
    const int size = static_cast<int>(found);
    if (square::has(position.from_size(size), cell)) {
      throw InvalidInput(tr("Impossible board: a piece covers only a smaller one."));
    }
    if (position.in_hand(*side, size) == 0) {
      throw InvalidInput(tr("Impossible board: a side has two pieces of each size."));
    }
    position.pieces[*side][size] |= square::bit(cell);
  }
}

}  // namespace

std::vector<Line> Stacking::lines(const Position& position, Mark side) {
  return square::lines_within(position.tops(side));
}

std::string Stacking::refusal(const Position& position, Move move) {
  const Mark mover = position.to_move;
  if (move.is_slide() && at(position, move.from()) != mover) {
    return tr("{cell} is not your piece.", cell_name(shape(), move.from()));
  }
  if (!move.is_slide() && position.in_hand(mover, size_of(position, move)) == 0) {
    return tr("You have no piece of that size in hand.");
  }
  return sentences({occupied(shape(), move.to()), tr("A piece covers only a smaller one.")});
}

Facts Stacking::facts(const Position& position, Move move) const {
  Facts facts = line_facts(*this, position, move);
  facts.uncovers = facts.outcome && !facts.wins();
  if (facts.uncovers) facts.made = lines(played(*this, position, move), other(facts.mover)).front();
  return facts;
}

Stacking::Position Stacking::read(const BoardText& board) {
  Position position = start(board.to_move());
  for (const std::string_view stack : split_moves(board.suffix)) read_stack(position, stack);
  for (int cell = 0; cell < 9; ++cell) {
    if (at(position, cell) != board.at(cell)) refuse_stacks();
  }
  position.outcome = outcome_by_tops(position);
  return position;
}

void Stacking::write(const Position& position, BoardText& board) {
  std::vector<std::string> stacks;
  for (int cell = 0; cell < 9; ++cell) {
    if (at(position, cell)) stacks.push_back(cell_name(shape(), cell) + '=');
    for (const Piece& piece : stack_at(position, cell)) {
      stacks.back() += cat(piece.side, piece.name);
    }
  }
  board.suffix = join(stacks, ",");
}

void Stacking::decorate(const Position& position, View& view) {
  for (int cell = 0; cell < 9; ++cell) view.cells[cell].pieces = stack_at(position, cell);
  for (const Mark side : both_marks) {
    for (int size = 0; size < 3; ++size) {
      view.hand.push_back(
          {{side, cat(sizes[size])}, position.in_hand(side, size), side == position.to_move});
    }
    if (position.outcome == win_for(side)) view.lines = lines(position, side);
  }
  if (position.outcome == win_for(position.to_move)) {
    view.note = tr("Whoever uncovers the other side's line loses.");
  }
}

}  // namespace ttt
