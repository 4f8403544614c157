#include "terminal/drawing/speech.hpp"

#include <algorithm>

#include "base/contains.hpp"
#include "base/marks.hpp"
#include "base/message.hpp"

namespace ttt {
namespace {

constexpr int widest_to_read_out = 5;

std::string row_sentence(const View& view, int row) {
  std::vector<std::string> words;
  for (int column = 0; column < view.shape.columns; ++column) {
    const CellView& cell = view.cells[(row * view.shape.columns) + column];
    // Nobody can count along a long row by ear, so there the marks are named instead.
    const bool named = view.shape.columns > widest_to_read_out;
    if (named && !cell.mark() && !cell.is_hole) continue;
    const std::string contents = named ? tr("{side} at {cell}", contents_in_words(cell), cell.name)
                                       : contents_in_words(cell);
    words.push_back(cell.fading ? tr("{mark} about to vanish", contents) : contents);
  }
  return tr("Row {row}: {cells}.", row_name(row), words.empty() ? tr("empty") : listed(words));
}

std::string side_sentence(const View& view, Mark mark) {
  std::vector<std::string> names;
  for (const CellView& cell : view.cells) {
    if (cell.mark() == mark) names.push_back(cell.name);
  }
  return names.empty() ? tr("{side} has no marks.", mark)
                       : tr("{side} has {cells}.", mark, in_words(names));
}

std::string hand_sentence(const View& view, Mark side) {
  std::vector<std::string> pieces;
  for (const HandView& held : view.hand) {
    if (held.piece.side == side && !held.piece.name.empty()) {
      pieces.insert(pieces.end(), held.count, piece_in_words(held.piece));
    }
  }
  return pieces.empty() ? "" : tr("{side} has in hand: {pieces}.", side, listed(pieces));
}

std::string holes_sentence(const View& view) {
  std::vector<std::string> names;
  for (const CellView& cell : view.cells) {
    if (cell.is_hole) names.push_back(cell.name);
  }
  return names.empty() ? "" : tr("Holes: {cells}.", listed(names));
}

std::string result_of(const Group& group) {
  if (!group.outcome) return {};
  return group.outcome == Outcome::Draw
             ? tr("The {where} board is drawn.", group.name)
             : tr("{side} wins the {where} board.", *group.outcome, group.name);
}

std::string as_lines(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text += line.empty() ? "" : line + '\n';
  return text;
}

}  // namespace

std::string speak_board(const View& view) {
  std::vector<std::string> lines;
  if (view.cells.size() <= std::size_t{widest_to_read_out} * widest_to_read_out) {
    for (int row = 0; row < view.shape.rows; ++row) lines.push_back(row_sentence(view, row));
  } else {
    for (const Mark mark : both_marks) lines.push_back(side_sentence(view, mark));
    lines.push_back(holes_sentence(view));
  }
  for (const Mark side : both_marks) lines.push_back(hand_sentence(view, side));
  for (const Group& group : view.groups) lines.push_back(result_of(group));
  if (view.hand.empty() && !view.moves.empty() && view.moves.front().is_slide()) {
    lines.push_back(
        tr("The possible slides are {moves}.", in_words(move_names(view.shape, view.moves))));
  }
  return as_lines(lines);
}

std::optional<std::string> speak_change(const std::optional<View>& before, const View& view,
                                        const std::vector<std::string>& told) {
  constexpr int most_changes = 4;  // Two slides.
  const bool is_comparable = before && before->cells.size() == view.cells.size() &&
                             before->groups.size() == view.groups.size();
  if (!is_comparable) return std::nullopt;
  const std::string moves = join(told, " ");
  const std::vector<std::string_view> named = split(moves, " -=");
  std::vector<std::string> lines;
  int changes = 0;
  for (std::size_t i = 0; i < view.cells.size(); ++i) {
    const CellView& cell = view.cells[i];
    if (cell.fading && !before->cells[i].fading) {
      lines.push_back(tr("{cell} is about to vanish.", cell.name));
    }
    if (cell.pieces == before->cells[i].pieces) continue;
    if (++changes > most_changes) return std::nullopt;
    // A move does not say what it uncovers.
    const bool is_uncovered = cell.mark() && cell.pieces.size() < before->cells[i].pieces.size();
    if (contains(named, cell.name) && !is_uncovered) continue;
    lines.push_back(cell.mark() ? tr("{cell} is now {side}.", cell.name, contents_in_words(cell))
                                : tr("{cell} is now empty.", cell.name));
  }
  for (std::size_t i = 0; i < view.groups.size(); ++i) {
    if (!before->groups[i].outcome) lines.push_back(result_of(view.groups[i]));
  }
  return as_lines(lines);
}

std::string speak_forced_board(const View& view) {
  for (const Group& group : view.groups) {
    if (!group.playable || view.moves.size() > group.cells.size()) continue;
    return tr("The {where} board runs from {first} to {last}.", group.name,
              view.cells[group.cells.front()].name, view.cells[group.cells.back()].name);
  }
  return {};
}

std::string speak_row(const View& view, std::string_view letter) {
  for (int row = 0; row < view.shape.rows; ++row) {
    if (lower(letter) == lower(row_name(row))) return row_sentence(view, row);
  }
  throw InvalidInput(tr("{text} is not a row. The rows are A to {last}.", quote(letter),
                        row_name(view.shape.rows - 1)));
}

std::string speak_legend(Shape shape, bool numpad) {
  return sentences(
      {tr("Rows are A to {row} from the top, and columns 1 to {column} from the left.",
          row_name(shape.rows - 1), shape.columns),
       shape.layers > 1
           ? tr("Rows A to {row} are the top layer, and the layers below go on from there.",
                row_name((shape.rows / shape.layers) - 1))
           : "",
       shape.falls
           ? ""
           : tr("Box numbers go by rows: {first} is top left, and {last} is bottom right.",
                box_number(shape, 0, numpad), box_number(shape, shape.cells() - 1, numpad))});
}

}  // namespace ttt
