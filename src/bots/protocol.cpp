#include "bots/protocol.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "game/queries.hpp"
#include "records/settings.hpp"

namespace ttt {
namespace {

std::string bare_board(const Game& game) {
  const std::string board = game.board();
  return board.substr(0, board.find_first_of(": "));
}

std::string comma_list(const Game& game, std::span<const Move> moves) {
  return moves.empty() ? "-" : move_list(game, moves, ',');
}

Move read_row_and_column(const Game& game, std::string_view line) {
  const std::vector<std::string_view> words = split(line);
  const std::optional<int> row = words.size() < 2 ? std::nullopt : read_number(words[0]);
  const std::optional<int> column = words.size() < 2 ? std::nullopt : read_number(words[1]);
  if (!row || !column || *row >= game.rows() || *column >= game.columns()) {
    throw InvalidInput(cat(quote(line), " is not a row and a column, from 0 0 to ", game.rows() - 1,
                           ' ', game.columns() - 1, '.'));
  }
  return Move::place((*row * game.columns()) + *column);
}

Move read_x_and_y(const Game& game, std::string_view text) {
  const std::size_t comma = std::min(text.find(','), text.size());
  const std::optional<int> x = read_number(trim(text.substr(0, comma)));
  const std::optional<int> y = read_number(trim(text.substr(std::min(comma + 1, text.size()))));
  if (!x || !y || *x >= game.columns() || *y >= game.rows()) {
    throw InvalidInput(cat(quote(text), " is not a column and a row, from 0,0 to ",
                           game.columns() - 1, ',', game.rows() - 1, '.'));
  }
  return Move::place((*y * game.columns()) + *x);
}

std::string write_codingame_question(const Game& game, std::span<const Move> moves) {
  const auto line = [&](Move move) { return write_move(Protocol::CodinGame, game, move) + '\n'; };
  std::string text = game.moves().empty() ? "-1 -1\n" : line(game.moves().back());
  text += cat(moves.size(), '\n');
  for (const Move move : moves) text += line(move);
  return text;
}

// Some brains play the stones as moves, so they take turns, and end with the opponent's.
std::string write_gomocup_board(const Game& game) {
  const Game start = game_after(game, 0);
  std::array<std::vector<Move>, 2> stones;  // The opponent's, then its own.
  const auto add = [&](int cell) {
    stones[game.at(cell) == game.to_move() ? 1 : 0].push_back(Move::place(cell));
  };
  for (int cell = 0; cell < game.rows() * game.columns(); ++cell) {
    if (start.at(cell)) add(cell);
  }
  for (const Move move : game.moves()) add(move.to());
  std::string lines;
  for (int own = 0; !stones[own].empty(); own = 1 - own) {
    lines.insert(
        0, cat(write_move(Protocol::Gomocup, game, stones[own].back()), ',', 2 - own, "\r\n"));
    stones[own].pop_back();
  }
  return lines.empty() ? "BEGIN\r\n" : cat("BOARD\r\n", lines, "DONE\r\n");
}

// The line with `shift` added to each of its numbers.
std::string shifted(std::string_view line, int shift) {
  std::string result;
  while (!line.empty()) {
    const std::string_view digits = line.substr(0, line.find_first_not_of("0123456789"));
    const std::optional<int> number = read_number(digits);
    const std::size_t size = std::max<std::size_t>(digits.size(), 1);
    result += number ? cat(*number + shift) : line.substr(0, size);
    line.remove_prefix(size);
  }
  return result;
}

bool is_answer(Protocol protocol, const Game& game, std::string_view line) {
  try {
    read_answer(protocol, game, line);
    return true;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

void require_playable(Protocol protocol, const Game& game) {
  if (protocol == Protocol::CodinGame && shape_of(game).slides) {
    throw InvalidInput(
        cat("CodinGame's protocol has no slides, so it cannot play ", game.name(), '.'));
  }
  if (protocol == Protocol::CodinGame && !shape_of(game).choices().empty()) {
    throw InvalidInput(
        cat("CodinGame's protocol names no pieces, so it cannot play ", game.name(), '.'));
  }
  if (protocol == Protocol::Gomocup && !traits_of(game).gomocup_rule) {
    throw InvalidInput(cat("Gomocup's protocol is for five in a row, so it cannot play ",
                           game.name(), ". Use --game gomoku, or a board such as 20,20,5."));
  }
}

std::string write_move(Protocol protocol, const Game& game, Move move) {
  if (protocol == Protocol::Ours) return game.to_string(move);
  const int row = move.to() / game.columns();
  const int column = move.to() % game.columns();
  return protocol == Protocol::CodinGame ? cat(row, ' ', column) : cat(column, ',', row);
}

Move read_move(Protocol protocol, const Game& game, std::string_view text) {
  if (protocol == Protocol::Ours) return game.parse(text);
  return protocol == Protocol::CodinGame ? read_row_and_column(game, text)
                                         : read_x_and_y(game, text);
}

std::string write_question(Protocol protocol, const Game& game, std::span<const Move> moves) {
  if (protocol == Protocol::CodinGame) return write_codingame_question(game, moves);
  if (protocol == Protocol::Gomocup) return write_gomocup_board(game);
  return cat(bare_board(game), ' ', game.to_move(), ' ', comma_list(game, moves), ' ',
             comma_list(game, game.moves()), '\n');
}

Move read_answer(Protocol protocol, const Game& game, std::string_view line) {
  const Move move = read_move(protocol, game, line);
  require_legal(game, move);
  return move;
}

std::string guess_cause(Protocol protocol, const Game& game, std::string_view line) {
  const bool ours = protocol == Protocol::Ours;
  const auto letters = std::count_if(line.begin(), line.end(), is_letter);
  if (letters > 2 || line.size() > 12 || std::none_of(line.begin(), line.end(), is_digit)) {
    return "debugging text on standard output. Print only the move there, and all else to standard "
           "error";
  }
  const bool has_zero = shifted(line, -1).find("-1") != std::string::npos;
  const bool off_by_one = letters == 0 && is_answer(protocol, game, shifted(line, ours ? 1 : -1));
  if (off_by_one || (ours && has_zero)) {
    return ours ? "cells counted from 0. Rows, columns and boxes count from 1"
                : "cells counted from 1. In this protocol rows and columns count from 0";
  }
  return {};
}

Game read_question(std::string_view game_name, std::string_view line) {
  const std::vector<std::string_view> fields = split(line);
  if (fields.size() != 4) {
    throw InvalidInput(cat(quote(line),
                           " is not a question. One has four fields: the board, the "
                           "side to move, the legal moves and the moves so far."));
  }
  const Mark to_move = parse_mark(fields[1]);
  const std::string_view moves = fields[3] == "-" ? "" : fields[3];
  Game game(game_name, split_moves(moves).size() % 2 == 0 ? to_move : other(to_move));
  game.play_all(moves);
  if (moves.empty()) {
    game = Game::from_board(game_name, cat(fields[0], ' ', to_move));
  } else if (lower(fields[0]) != lower(bare_board(game))) {
    throw InvalidInput(cat("In ", game.name(), " these moves lead to ", bare_board(game),
                           ", not to ", quote(fields[0]), '.'));
  }
  if (game.outcome()) throw InvalidInput("The game is over, so there is no move to make.");
  return game;
}

}  // namespace ttt
