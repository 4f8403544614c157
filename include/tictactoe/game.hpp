/// @file
/// Marks, moves, and one value type for every game.
#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "tictactoe/errors.hpp"

namespace ttt {

/// One of the two sides.
enum class Mark : std::uint8_t {
  X,  ///< Crosses.
  O   ///< Noughts.
};

/// How a game ended.
enum class Outcome : std::uint8_t {
  XWins,  ///< X won.
  OWins,  ///< O won.
  Draw    ///< Neither side won.
};

/// The opponent of `mark`.
constexpr Mark other(Mark mark) { return mark == Mark::X ? Mark::O : Mark::X; }

/// The outcome in which `mark` wins.
constexpr Outcome win_for(Mark mark) { return mark == Mark::X ? Outcome::XWins : Outcome::OWins; }

/// `X` or `O`.
std::string to_string(Mark mark);

/// `X`, `O` or `draw`.
std::string to_string(Outcome outcome);

/// A mark placed, or a piece slid. Cells are counted by rows, from 0 at the top left.
class Move {
 public:
  /// No move at all, which is legal nowhere.
  constexpr Move() = default;

  /// Puts a mark on `cell`.
  static constexpr Move place(int cell) {
    return cell >= 0 && cell < to_limit ? Move(cell) : Move();
  }

  /// Puts a piece on `cell`, in a game where it is chosen: `'O'`, `'7'` or `'L'`.
  static constexpr Move place(int cell, char piece) {
    const bool fits = cell >= 0 && cell < to_limit && piece >= first_piece && piece <= last_piece;
    return fits ? Move((piece * to_limit) + cell) : Move();
  }

  /// Slides the piece on `from` to `to`.
  static constexpr Move slide(int from, int to) {
    const bool fits = from >= 0 && from < from_limit && to >= 0 && to < to_limit;
    return fits ? Move(((from + 1) * to_limit) + to) : Move();
  }

  /// Whether this moves a piece that is on the board already.
  [[nodiscard]] constexpr bool is_slide() const { return origin() > 0 && origin() < first_piece; }

  /// The cell that a slide leaves; -1 if a mark is placed.
  [[nodiscard]] constexpr int from() const { return is_slide() ? origin() - 1 : -1; }

  /// The piece that is chosen; 0 if none is.
  [[nodiscard]] constexpr char piece() const {
    return origin() >= first_piece && origin() <= last_piece ? static_cast<char>(origin()) : '\0';
  }

  /// The cell on which the mark lands.
  [[nodiscard]] constexpr int to() const { return bits_ % to_limit; }

  /// An order with no meaning in the game, so that moves can be compared, sorted and used as keys.
  constexpr auto operator<=>(const Move&) const = default;

 private:
  static constexpr int to_limit = 512;
  static constexpr char first_piece = '1';
  static constexpr char last_piece = 'Z';
  static constexpr int from_limit = first_piece - 1;
  static constexpr std::uint16_t none = 0xFFFF;

  explicit constexpr Move(int bits) : bits_(static_cast<std::uint16_t>(bits)) {}

  [[nodiscard]] constexpr int origin() const { return bits_ / to_limit; }

  std::uint16_t bits_ = none;  // | 0, or from + 1, or the piece: 7 bits | to: 9 bits |
};

/// @cond INTERNAL
class State;
/// @endcond

/// A game in progress, with its history. Copies are independent of each other.
///
/// A call that throws leaves the game as it was.
class Game {
 public:
  /// Starts a classic game.
  Game() : Game("classic") {}

  /// Starts the game called `name`, such as `classic`, `qubic` or `ultimate`; or rows, columns,
  /// line length and options, as in `5,5,4` or `4,4,3,torus,misere`. The side `first` starts.
  /// @throws InvalidInput if there is no such game.
  explicit Game(std::string_view name, Mark first = Mark::X);

  /// The game called `name`, from a position. A board is written as in `X.O/.X./...`, or as a
  /// row of a table, a Python or JSON list, or a picture with a line for each row.
  /// @throws InvalidInput if the board cannot be read, or is impossible.
  static Game from_board(std::string_view name, std::string_view board);

  Game(const Game& game);                 ///< Copies a game.
  Game(Game&& game) noexcept;             ///< Moves a game; `game` may then only be assigned to.
  Game& operator=(const Game& game);      ///< Copies a game.
  Game& operator=(Game&& game) noexcept;  ///< Moves a game; `game` may then only be assigned to.
  ~Game();                                ///< Frees the game.

  /// The name of the game, in the form that the constructor takes.
  [[nodiscard]] const std::string& name() const;

  /// The height of the board.
  [[nodiscard]] int rows() const;

  /// The width of the board.
  [[nodiscard]] int columns() const;

  /// The mark on `cell`, if any. For a number or a stack, it is the top piece's side.
  /// @throws InvalidInput if the board has no such cell.
  [[nodiscard]] std::optional<Mark> at(int cell) const;

  /// The position, in the form that from_board() reads.
  [[nodiscard]] std::string board() const;

  /// The side that made, or will make, the first of moves().
  [[nodiscard]] Mark first() const;

  /// The side whose turn it is.
  [[nodiscard]] Mark to_move() const;

  /// How the game ended; empty while it runs.
  [[nodiscard]] std::optional<Outcome> outcome() const;

  /// The moves that may be played now; none after the end. Valid until the game changes.
  [[nodiscard]] std::span<const Move> legal_moves() const;

  /// The moves played so far. Valid until the game changes.
  [[nodiscard]] std::span<const Move> moves() const;

  /// Reads one move as a person types it, such as `B2`, `2b`, `5`, `A1-B2` or `B2=O`.
  /// @throws EmptyInput, InvalidInput
  [[nodiscard]] Move parse(std::string_view text) const;

  /// Writes `move` as `B2`, `A1-B2` or `B2=O`; `?` if it is not on this board.
  [[nodiscard]] std::string to_string(Move move) const;

  /// Plays `move` for the side whose turn it is.
  /// @throws IllegalMove with the rule that the move breaks.
  void play(Move move);

  /// Plays a list of moves with spaces or commas between them, such as `B2 A1`. It may have move
  /// numbers, tags and comments, name the mover as in `X: B2`, or be joined as in `h8i9h9`.
  /// @throws InvalidInput, IllegalMove
  void play_all(std::string_view list);

  /// Takes back the last move. Returns false if there is none.
  bool undo();

  /// Takes back every move.
  void restart();

  /// @cond INTERNAL
  // For the library's own use; no part of the API.
  [[nodiscard]] const State& state() const { return *state_; }
  [[nodiscard]] State& state() { return *state_; }
  /// @endcond

 private:
  std::unique_ptr<State> state_;
};

}  // namespace ttt
