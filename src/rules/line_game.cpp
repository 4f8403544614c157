#include "rules/line_game.hpp"

#include <utility>

#include "base/message.hpp"

namespace ttt {

LineGame::LineGame(Recipe recipe)
    : recipe_(std::move(recipe)),
      shape_(recipe_.shape()),
      words_((shape_.cells() + 63) / 64),
      lines_(list_lines(recipe_)),
      through_(shape_.cells()),
      above_(shape_.cells()),
      tops_(shape_.columns),
      bottoms_(shape_.columns) {
  if (lines_.empty()) throw InvalidInput(tr("That board has no room for a line."));
  for (int line = 0; line < std::ssize(lines_); ++line) {
    for (const int cell : lines_[line].path) through_[cell].push_back(line);
  }
  for (int cell = 0; cell < shape_.cells(); ++cell) {
    if (recipe_.holes.contains(cell)) continue;
    all_.add(cell);
    if (!recipe_.gravity) continue;
    above_[cell] = std::exchange(bottoms_[cell % shape_.columns], cell);
    if (!above_[cell]) tops_[cell % shape_.columns] = cell;
  }
}

std::optional<Mark> LineGame::at(const Position& position, int cell) {
  for (const Mark mark : both_marks) {
    if (position.marks[mark].has(cell)) return mark;
  }
  return std::nullopt;
}

CellSet LineGame::empty_cells(const Position& position) const {
  return all_ - position.marks[Mark::X] - position.marks[Mark::O];
}

std::optional<int> LineGame::landing(const Position& position, int column) const {
  std::optional<int> cell = bottoms_[column];
  while (cell && is_taken(position, *cell)) cell = above_[*cell];
  return cell;
}

Move LineGame::landed(const Position& position, Move move) const {
  const std::optional<int> cell = landing(position, move.to() % shape_.columns);
  if (!cell) return move;
  return move.piece() == 0 ? Move::place(*cell) : Move::place(*cell, move.piece());
}

CellSet LineGame::open_cells(const Position& position) const {
  if (!recipe_.gravity) return empty_cells(position);
  CellSet open;
  for (int column = 0; column < shape_.columns; ++column) {
    if (const std::optional<int> cell = landing(position, column)) open.add(*cell);
  }
  return open;
}

void LineGame::list_moves(const Position& position, MoveList& moves) const {
  const auto add = [&](int cell) {
    for (const Mark mark : marks_of(position.to_move)) moves.add(move_for(cell, mark));
  };
  if (!recipe_.gravity) return empty_cells(position).for_each(add);
  for (int column = 0; column < shape_.columns; ++column) {
    if (const std::optional<int> cell = landing(position, column)) add(*cell);
  }
}

void LineGame::advance(Position& position, Move move) const {
  const Mark mover = position.to_move;
  CellSet& marks = position.marks[move.piece() == 'O' ? Mark::O : marks_of(mover).front()];
  marks.add(move.to());
  --position.empties;
  position.to_move = other(mover);
  bool has_line = false;
  for (const int line : through_[move.to()]) has_line |= is_made(lines_[line], marks);
  if (has_line) {
    position.outcome = outcome_of_line(mover);
  } else if (position.empties == 0) {
    position.outcome = Outcome::Draw;
  }
}

int LineGame::key(const Position& position) const {
  const Mark own = marks_of(position.to_move).front();
  return ternary_key(all_, position.marks[own], position.marks[other(own)]);
}

int LineGame::appeal(Move move) const {
  const int lines = static_cast<int>(through_[move.to()].size());
  return recipe_.misere ? -lines : lines;
}

std::vector<Line> LineGame::lines(const Position& position, Mark /*side*/) const {
  std::vector<Line> made;
  for (const BoardLine& line : lines_) {
    for (const Mark mark : both_marks) {
      if (is_made(line, position.marks[mark])) made.push_back(line.path);
    }
  }
  return made;
}

std::string LineGame::refusal(const Position& position, Move move) const {
  const int column = move.to() % shape_.columns;
  const std::optional<int> lands = landing(position, column);
  if (recipe_.gravity && !lands) return tr("Column {column} is full.", column + 1);
  if (!all_.has(move.to())) return tr("{cell} is a hole.", cell_name(shape_, move.to()));
  if (at(position, move.to())) return occupied(shape_, move.to());
  return tr("A mark in column {column} falls to {cell}.", column + 1,
            cell_name(shape_, lands.value_or(move.to())));
}

void LineGame::check_cell(const BoardText& board, int cell) const {
  const std::optional<Mark> mark = board.at(cell);
  if (mark && !all_.has(cell)) {
    throw InvalidInput(tr("Impossible board: {cell} is a hole.", cell_name(shape_, cell)));
  }
  if (mark == Mark::O && recipe_.same) {
    throw InvalidInput(tr("Impossible board: in this game both sides place X."));
  }
  if (const std::optional<int> upper = above_[cell]; !mark && upper && board.at(*upper)) {
    throw InvalidInput(
        tr("Impossible board: the mark at {cell} would fall.", cell_name(shape_, *upper)));
  }
}

LineGame::Position LineGame::read(const BoardText& board) const {
  refuse_suffix(board);
  Position position = start(board.to_move());
  CellSet last_moves = all_;  // The cells on which the last mark can have been placed.
  for (int cell = 0; cell < shape_.cells(); ++cell) {
    check_cell(board, cell);
    if (const std::optional<Mark> mark = board.at(cell)) position.marks[*mark].add(cell);
    if (const std::optional<int> upper = above_[cell]; upper && board.at(*upper)) {
      last_moves.remove(cell);
    }
  }
  position.empties = empty_cells(position).count();
  BySide<bool> has_line;
  for (const BoardLine& line : lines_) {
    for (const Mark mark : both_marks) {
      if (!is_made(line, position.marks[mark])) continue;
      has_line[shape_.pieces == Pieces::Own ? mark : other(position.to_move)] = true;
      last_moves &= line.cells;
    }
  }
  if (const auto maker =
          line_maker(has_line, {{last_moves.any(), last_moves.any()}}, position.to_move)) {
    position.outcome = outcome_of_line(*maker);
  } else if (position.empties == 0) {
    position.outcome = Outcome::Draw;
  }
  return position;
}

void LineGame::decorate(const Position& position, View& view) const {
  if (recipe_.layers > 1) view.layout = BoardLayout::Layers;
  view.wraps = recipe_.torus;
  for (const int hole : recipe_.holes) view.cells[hole].is_hole = true;
  for (const Mark mark : both_marks) {
    if (recipe_.wild) view.hand.push_back({.piece = {mark}, .is_movers = true});
  }
  view.lines = lines(position, other(position.to_move));
  if (recipe_.misere && !view.lines.empty()) view.note = tr("Whoever makes a line loses.");
}

}  // namespace ttt
