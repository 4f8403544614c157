#include "notation/view.hpp"

#include "base/message.hpp"

namespace ttt {

std::optional<int> View::source_of(Move move) const {
  if (move.is_slide()) return move.from();
  for (int i = 0; i < std::ssize(hand); ++i) {
    if (hand[i].is_movers && hand[i].letter() == move.piece()) return shape.cells() + i;
  }
  return std::nullopt;
}

std::string piece_in_words(const Piece& piece) {
  // TRANSLATORS: These three are pieces, and {side} is X or O.
  if (piece.name == "S") return tr("small {side}", piece.side);
  if (piece.name == "M") return tr("medium {side}", piece.side);
  if (piece.name == "L") return tr("large {side}", piece.side);
  return piece.name.empty() ? to_string(piece.side) : piece.name;
}

std::string contents_in_words(const CellView& cell) {
  if (cell.is_hole) return tr("hole");
  std::string words;
  for (const Piece& piece : cell.pieces) {
    words = words.empty() ? piece_in_words(piece)
                          : tr("{piece} on {others}", piece_in_words(piece), words);
  }
  return words.empty() ? tr("empty") : words;
}

std::string label_of(const View& view, int place) {
  if (place >= view.shape.cells()) {
    const HandView& held = view.hand[place - view.shape.cells()];
    const std::string name = piece_in_words(held.piece);
    return held.count == 1 ? tr("{piece} in hand", name)
                           : tr("{piece} in hand: {number}", name, held.count);
  }
  const CellView& cell = view.cells[place];
  const std::string label = listed({cell.name, contents_in_words(cell)});
  return cell.remark.empty() ? label : with_detail(label, cell.remark);
}

}  // namespace ttt
