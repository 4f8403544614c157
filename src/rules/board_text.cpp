#include "rules/board_text.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "notation/board_fields.hpp"

namespace ttt {
namespace {

void check_size(Shape shape, std::string_view grid) {
  const std::vector<std::string_view> rows = split(grid, "/");
  const auto has_size = [](const auto& range, int size) { return std::ssize(range) == size; };
  const auto fits = [&](std::string_view row) { return has_size(row, shape.columns); };
  if (rows.size() == 1 && has_size(rows[0], shape.cells())) return;
  if (has_size(rows, shape.rows) && std::all_of(rows.begin(), rows.end(), fits)) return;
  refuse_row(shape, grid);
}

void check_counts(const BoardText& board) {
  for (const Mark mark : both_marks) {
    const int own = board.count(mark);
    const int others = board.count(other(mark));
    if (own > others + 1) {
      throw InvalidInput(
          tr("Impossible board: too many {side} ({own} against {others}).", mark, own, others));
    }
    if (own > others && board.side == mark) {
      throw InvalidInput(
          tr("Impossible board: {side} has more marks, so it cannot be {side}'s turn.", mark));
    }
  }
}

}  // namespace

int BoardText::count(Mark mark) const {
  return static_cast<int>(std::count(cells.begin(), cells.end(), mark == Mark::X ? 'X' : 'O'));
}

Mark BoardText::to_move() const {
  const bool shows_sides = pieces == Pieces::Own || pieces == Pieces::Sizes;
  if (side) return *side;
  const auto filled = std::ssize(cells) - std::count(cells.begin(), cells.end(), '.');
  const bool x_is_ahead = shows_sides ? count(Mark::O) < count(Mark::X) : filled % 2 == 1;
  return x_is_ahead ? Mark::O : Mark::X;
}

BoardText read_board(Shape shape, std::string_view text) {
  BoardText board{shape.pieces};
  text = trim(text);
  if (const std::size_t gap = text.find_last_of(blanks); gap != std::string_view::npos) {
    board.side = read_mark(text.substr(gap + 1));
    if (board.side) text = trim(text.substr(0, gap));
  }
  if (const std::size_t colon = text.find(':'); colon != std::string_view::npos) {
    board.suffix = trim(text.substr(colon + 1));
    text = text.substr(0, colon);
  }
  const bool has_numbers = shape.pieces == Pieces::Numbers;
  const std::size_t bad = text.find_first_not_of(has_numbers ? "123456789._-/" : "xXoO._-/");
  if (bad != std::string_view::npos) {
    const std::string found = quote(text.substr(bad, first_character(text.substr(bad)).size));
    throw InvalidInput(has_numbers ? tr("A board is written with 1 to 9, . and /, as in "
                                        "1.2/.5./..., but this has {text} in it.",
                                        found)
                                   : tr("A board is written with X, O, . and /, as in X.O/.X./..., "
                                        "but this has {text} in it.",
                                        found));
  }
  check_size(shape, text);
  for (const char c : text) {
    if (is_letter(c)) {
      board.cells += lower(c) == 'x' ? 'X' : 'O';
    } else if (c != '/') {
      board.cells += is_digit(c) ? c : '.';
    }
  }
  if (shape.pieces == Pieces::Own) check_counts(board);
  return board;
}

std::string write_board(Shape shape, BoardText board) {
  std::string text;
  for (int cell = 0; cell < shape.cells(); cell += shape.columns) {
    if (cell > 0) text += '/';
    text.append(board.cells, cell, shape.columns);
  }
  if (!board.suffix.empty()) text += cat(':', board.suffix);
  const Mark to_move = board.to_move();
  board.side.reset();
  return to_move == board.to_move() ? text : cat(text, ' ', to_move);
}

void refuse_suffix(const BoardText& board) {
  if (!board.suffix.empty()) {
    throw InvalidInput(tr("Impossible board: in this game nothing follows a colon."));
  }
}

void refuse_more_than_three(const BoardText& board) {
  for (const Mark mark : both_marks) {
    if (board.count(mark) > 3) {
      throw InvalidInput(tr("Impossible board: too many {side} (a side has three at most).", mark));
    }
  }
}

std::optional<Mark> line_maker(BySide<bool> has_line, BySide<bool> one_move, Mark to_move) {
  const Mark last = other(to_move);
  if (has_line[to_move] && has_line[last]) {
    throw InvalidInput(tr("Impossible board: both sides have a line."));
  }
  if (has_line[to_move]) {
    throw InvalidInput(
        tr("Impossible board: play went on after a win, since {winner} has a line and {loser} has "
           "moved since.",
           to_move, last));
  }
  if (!has_line[last]) return std::nullopt;
  if (!one_move[last]) {
    throw InvalidInput(tr(
        "Impossible board: play went on after a win, since no one move makes all {side}'s lines.",
        last));
  }
  return last;
}

}  // namespace ttt
