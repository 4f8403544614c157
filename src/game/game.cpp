#include "tictactoe/game.hpp"

#include "base/keyboards.hpp"
#include "base/message.hpp"
#include "game/catalogue.hpp"
#include "game/queries.hpp"
#include "game/state.hpp"
#include "notation/move_text.hpp"
#include "notation/pasted_board.hpp"

namespace ttt {
namespace {

// Moves may be joined, as in h8i9h9, or as in 4453 where each digit is a column.
std::vector<std::string_view> moves_in(Shape shape, std::string_view word) {
  if (shape.slides || !shape.choices().empty()) return {word};  // Then a1b2 is one move.
  const bool are_columns =
      shape.falls && shape.columns <= 9 && std::all_of(word.begin(), word.end(), is_digit);
  if (!are_columns) return split_joined(word);
  std::vector<std::string_view> columns;
  columns.reserve(word.size());
  for (std::size_t i = 0; i < word.size(); ++i) columns.push_back(word.substr(i, 1));
  return columns;
}

void play_written(Game& game, std::string_view text, std::optional<Mark> mark) {
  try {
    const Move move = game.parse(text);
    if (mark && mark != game.to_move() && !game.outcome()) {
      throw IllegalMove(
          tr("It is given to {side}, but it is {mover}'s turn.", *mark, game.to_move()));
    }
    game.play(move);
  } catch (const IllegalMove& error) {
    throw IllegalMove(tr("Move {number} ({move}): {cause}", game.moves().size() + 1,
                         printable(text), error.what()));
  } catch (const Error& error) {
    throw InvalidInput(tr("Move {number}: {cause}", game.moves().size() + 1, error.what()));
  }
}

}  // namespace

void State::refuse(Move illegal_move) const {
  const Shape shape = kind().shape;
  if (outcome) throw IllegalMove(tr("The game is over."));
  if (illegal_move.to() >= shape.cells() || illegal_move.from() >= shape.cells()) {
    throw IllegalMove(tr("That move is not on the board."));
  }
  if (illegal_move.is_slide() && !shape.slides) {
    throw IllegalMove(tr("Marks do not slide in this game."));
  }
  const char piece = illegal_move.piece();
  const bool needs_piece = !shape.choices().empty() && !illegal_move.is_slide();
  if (needs_piece ? shape.choices().find(piece) == std::string_view::npos : piece != 0) {
    throw IllegalMove(sentences(
        {piece == 0 ? tr("That move names no piece.") : tr("This game has no such piece."),
         typing_help(shape)}));
  }
  throw IllegalMove(refusal(illegal_move));
}

Game::Game(std::string_view name, Mark first) : state_(start_state(name, first)) {}

Game Game::from_board(std::string_view name, std::string_view board) {
  Game game(name);
  game.state_ = game.state_->start(to_board_notation(game.state_->kind().shape, board));
  return game;
}

Game::Game(const Game& game) : state_(game.state_->clone()) {}
Game::Game(Game&& game) noexcept = default;
Game& Game::operator=(Game&& game) noexcept = default;
Game::~Game() = default;

Game& Game::operator=(const Game& game) {
  if (this != &game) state_ = game.state_->clone();
  return *this;
}

const std::string& Game::name() const { return state_->kind().name; }
int Game::rows() const { return state_->kind().shape.rows; }
int Game::columns() const { return state_->kind().shape.columns; }
std::string Game::board() const { return state_->board(); }
Mark Game::first() const { return moves().size() % 2 == 0 ? to_move() : other(to_move()); }
Mark Game::to_move() const { return state_->to_move; }
std::optional<Outcome> Game::outcome() const { return state_->outcome; }
std::span<const Move> Game::legal_moves() const { return state_->legal.span(); }
std::span<const Move> Game::moves() const { return state_->moves; }
Move Game::parse(std::string_view text) const { return read_move(*this, text); }
std::string Game::to_string(Move move) const { return move_name(state_->kind().shape, move); }

std::optional<Mark> Game::at(int cell) const {
  if (cell < 0 || cell >= rows() * columns()) {
    throw InvalidInput(cat("Cells are 0 to ", (rows() * columns()) - 1, ", so not ", cell, '.'));
  }
  return state_->at(cell);
}

void Game::play(Move move) {
  state_->require_legal(move);
  state_->play(move);
}

void Game::play_all(std::string_view list) {
  const std::string ascii = with_ascii_lookalikes(list);
  OneGameCheck().add(ascii);
  const std::size_t before = moves().size();
  try {
    for (const WrittenMove& written : written_moves(ascii)) {
      for (const std::string_view text : moves_in(shape_of(*this), written.text)) {
        play_written(*this, text, written.mark);
      }
    }
  } catch (...) {
    state_->rewind(before);
    throw;
  }
}

bool Game::undo() {
  if (moves().empty()) return false;
  state_->rewind(moves().size() - 1);
  return true;
}

void Game::restart() { state_->rewind(0); }

}  // namespace ttt
