// A position as a front end needs it: meaning, and no rules.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "notation/names.hpp"

namespace ttt {

// How the cells are arranged.
enum class BoardLayout : std::uint8_t {
  Squares,  // Side by side.
  Points,   // Joined by links.
  Boards,   // In groups.
  Layers    // The rows are shared out among boards that lie one above another.
};

struct Piece {
  Mark side = Mark::X;  // Where both sides place the same marks, the mark itself.
  std::string name{};   // "7" or "L"; empty for a plain mark.

  bool operator==(const Piece&) const = default;
};

struct CellView {
  std::string name;
  double x = 0;  // Its centre, in cells from the centre of the top left one.
  double y = 0;
  std::string remark{};         // What else a screen reader says of it.
  std::vector<Piece> pieces{};  // The last is on top.
  bool fading = false;          // The mark leaves with its owner's next move.
  bool is_hole = false;

  [[nodiscard]] std::optional<Mark> mark() const {
    return pieces.empty() ? std::nullopt : std::optional(pieces.back().side);
  }
};

// Pieces of one kind that wait beside the board. They keep their place when the last has gone.
struct HandView {
  Piece piece;
  int count = 1;
  bool is_movers = false;

  // As a move names it.
  [[nodiscard]] char letter() const {
    return piece.name.empty() ? cat(piece.side)[0] : piece.name[0];
  }
};

// A step along which pieces slide.
struct Link {
  int from = 0;
  int to = 0;
  bool curved = false;  // It runs clockwise round the board's centre.
};

// A board within the board.
struct Group {
  std::string name;        // Where it lies, as in "top-left".
  std::vector<int> cells;  // By rows; they form a square.
  std::optional<Outcome> outcome;
  bool playable = false;
};

// A move is picked as its source, if it has one, and then its cell. The places that can be picked
// are numbered: first the cells, and then the hand.
struct View {
  Shape shape;
  BoardLayout layout = BoardLayout::Squares;
  bool wraps = false;  // Lines go on at the opposite edge.
  std::vector<CellView> cells;
  std::vector<HandView> hand;
  std::vector<Link> links;
  std::vector<Group> groups;
  std::vector<Move> moves;
  std::optional<Move> last;
  std::vector<Line> lines;  // Those that ended the game.
  std::string note;         // What the mover must know, or how the game ended; may be empty.

  [[nodiscard]] int places() const { return static_cast<int>(cells.size() + hand.size()); }

  // The cell that a slide leaves, or the place of the piece that the mover takes from the hand.
  [[nodiscard]] std::optional<int> source_of(Move move) const;
};

// "X", "7" or "large X".
std::string piece_in_words(const Piece& piece);

// "empty", "X" or "large X on small O".
std::string contents_in_words(const CellView& cell);

// What a screen reader says of a cell or of a place in the hand.
std::string label_of(const View& view, int place);

}  // namespace ttt
