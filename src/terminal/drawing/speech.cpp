#include "terminal/drawing/speech.hpp"

#include "base/marks.hpp"
#include "base/text.hpp"

namespace ttt {
namespace {

constexpr int widest_to_read_out = 5;

std::string row_sentence(const View& view, int row) {
  std::vector<std::string> words;
  for (int column = 0; column < view.shape.columns; ++column) {
    const CellView& cell = view.cells[(row * view.shape.columns) + column];
    // Nobody can count along a long row by ear, so there the marks are named instead.
    const bool named = view.shape.columns > widest_to_read_out;
    if (cell.mark) {
      words.push_back(
          cat(*cell.mark, named ? " at " + cell.name : "", cell.fading ? " about to vanish" : ""));
    } else if (!named) {
      words.emplace_back("empty");
    }
  }
  return cat("Row ", row_letter(row), ": ", words.empty() ? "empty" : join(words, ", "), '.');
}

std::string side_sentence(const View& view, Mark mark) {
  std::vector<std::string> names;
  for (const CellView& cell : view.cells) {
    if (cell.mark == mark) names.push_back(cell.name);
  }
  return cat(mark, " has ", names.empty() ? "no marks" : in_words(names), '.');
}

}  // namespace

std::string speak_board(const View& view) {
  std::vector<std::string> sentences;
  if (view.cells.size() <= std::size_t{widest_to_read_out} * widest_to_read_out) {
    for (int row = 0; row < view.shape.rows; ++row) sentences.push_back(row_sentence(view, row));
  } else {
    for (const Mark mark : both_marks) sentences.push_back(side_sentence(view, mark));
  }
  for (const Group& group : view.groups) {
    if (group.playable && view.moves.size() <= group.cells.size()) {
      sentences.push_back(cat("The ", group.name, " runs from ",
                              view.cells[group.cells.front()].name, " to ",
                              view.cells[group.cells.back()].name, '.'));
    }
    if (!group.outcome) continue;
    const bool drawn = group.outcome == Outcome::Draw;
    sentences.push_back(
        cat("The ", group.name, drawn ? " is drawn" : cat(" is won by ", *group.outcome), '.'));
  }
  if (!view.moves.empty() && view.moves.front().is_slide()) {
    std::vector<std::string> slides;
    slides.reserve(view.moves.size());
    for (const Move move : view.moves) {
      slides.push_back(cat(view.cells[move.from()].name, " to ", view.cells[move.to()].name));
    }
    sentences.push_back(cat("The possible slides are ", in_words(slides), '.'));
  }
  if (view.groups.empty()) {
    for (const Line& line : view.lines) {
      sentences.push_back(cat("There is a line from ", view.cells[line.front()].name, " to ",
                              view.cells[line.back()].name, '.'));
    }
  }
  return join(sentences, "\n") + '\n';
}

std::string speak_row(const View& view, std::string_view letter) {
  const int row = letter.size() == 1 ? lower(letter[0]) - 'a' : -1;
  if (row < 0 || row >= view.shape.rows) {
    throw InvalidInput(cat(quote(letter), " is not a row. The rows are A to ",
                           row_letter(view.shape.rows - 1), '.'));
  }
  return row_sentence(view, row);
}

std::string speak_legend(Shape shape, bool numpad) {
  return cat(
      "Rows are A to ", row_letter(shape.rows - 1), " from the top, and columns 1 to ",
      shape.columns, " from the left. Box numbers go by rows: ", box_number(shape, 0, numpad),
      " is top left, and ", box_number(shape, shape.cells() - 1, numpad), " is bottom right.");
}

}  // namespace ttt
