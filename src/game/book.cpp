#include "game/book.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <numeric>

#include "base/text.hpp"
#include "game/state.hpp"

namespace ttt {
namespace {

constexpr char first_cell = '0';

// Each is read when it is first needed.
const Book* book_for(const Game& game) {
  const std::string_view lines = book_lines(game.name());
  if (lines.empty()) return nullptr;
  static std::mutex mutex;
  static std::map<std::string, Book> books;
  const std::scoped_lock lock(mutex);
  return &books.try_emplace(game.name(), game, lines).first->second;
}

}  // namespace

Book::Book(const Game& game, std::string_view lines)
    : symmetries_(find_symmetries(*std::get<const LineGame*>(game.state().kind().rules))) {
  Permutation& identity = symmetries_.emplace_back(game.state().kind().shape.cells());
  std::iota(identity.begin(), identity.end(), 0);
  for (const std::string_view line : split(lines)) add(line);
}

std::string Book::line_of(const Game& game) {
  std::string line;
  for (const Move move : game.moves()) line += static_cast<char>(first_cell + move.to());
  return line;
}

void Book::add(std::string_view line) {
  std::array<std::uint64_t, 2> marks{};
  for (std::size_t i = 0; i < line.size(); ++i) marks[i % 2] |= 1ULL << (line[i] - first_cell);
  positions_.emplace(marks[0], marks[1]);
  longest_ = std::max(longest_, line.size());
}

bool Book::has(const Game& game) const {
  if (game.moves().size() > longest_) return false;
  std::vector<std::pair<int, Mark>> taken;
  for (int cell = 0; cell < game.state().kind().shape.cells(); ++cell) {
    if (const auto mark = game.state().at(cell)) taken.emplace_back(cell, *mark);
  }
  return std::any_of(symmetries_.begin(), symmetries_.end(), [&](const Permutation& image) {
    BySide<std::uint64_t> marks{};
    for (const auto& [cell, mark] : taken) marks[mark] |= 1ULL << image[cell];
    return positions_.contains({marks[other(game.to_move())], marks[game.to_move()]});
  });
}

std::vector<Move> Book::moves(const Game& game) const {
  std::vector<Move> moves;
  if (game.moves().size() >= longest_) return moves;
  Game next = game;
  for (const Move move : game.legal_moves()) {
    next.play(move);
    if (!next.outcome() && has(next)) moves.push_back(move);
    next.undo();
  }
  return moves;
}

std::string_view book_lines(std::string_view game_name) {
  constexpr std::string_view qubic =
#include "game/qubic.inc"
      ;
  constexpr std::string_view four_in_a_row =
#include "game/four-in-a-row.inc"
      ;
  if (game_name == "qubic") return qubic;
  return game_name == "four-in-a-row" ? four_in_a_row : "";
}

std::vector<Move> book_moves(const Game& game) {
  const Book* book = book_for(game);
  return book != nullptr ? book->moves(game) : std::vector<Move>();
}

bool is_lost_by_book(const Game& game) {
  const Book* book = book_for(game);
  return book != nullptr && book->has(game);
}

}  // namespace ttt
