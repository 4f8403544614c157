// The coach's notions again, found by trial on the naive rules and sharing no code with it.
#pragma once

#include <algorithm>
#include <array>
#include <set>

#include "naive.hpp"

namespace naive {

using Names = std::vector<std::string>;

inline char opponent(char mark) { return mark == 'X' ? 'O' : 'X'; }

inline Game turned(Game game, char mark) {
  game.turn = mark;
  game.counts_repetition = false;
  return game;
}

// The cell on which a move lands.
inline std::string target(const std::string& move) {
  return move.substr(0, move.find('=')).substr(move.find('-') + 1);
}

inline Names targets(const Names& moves) {
  std::set<std::string> cells;
  for (const std::string& move : moves) cells.insert(target(move));
  return {cells.begin(), cells.end()};
}

// The rest takes the board to be square.
inline int side_of(const Game& game) {
  int side = 3;
  while (side * side < std::ssize(game.cells)) ++side;
  return side;
}

inline char mark_at(const Game& game, int row, int column) {
  const int side = side_of(game);
  const bool inside = row >= 0 && row < side && column >= 0 && column < side;
  return inside ? game.cells[(row * side) + column] : '#';
}

inline char mark_at(const Game& game, const std::string& cell) {
  return game.cells[game.cell_of(cell)];
}

// The moves with which `mark` would win at once, were it its turn.
inline Names wins(const Game& game, char mark) {
  const Game passed = turned(game, mark);
  Names moves = passed.moves();
  std::erase_if(moves, [&](const std::string& move) {
    return passed.after(move).outcome != std::string{mark};
  });
  return moves;
}

inline Names winning_cells(const Game& game, char mark) { return targets(wins(game, mark)); }

// Those that neither lose nor let the opponent win at once.
inline Names safe_moves(const Game& game) {
  Names moves = game.moves();
  Names answers;  // Those that have won so far, to be tried first.
  std::erase_if(moves, [&](const std::string& move) {
    const Game next = game.after(move);
    const Names legal = next.moves();
    const auto works = [&](const std::string& answer) {
      return std::count(legal.begin(), legal.end(), answer) > 0 &&
             next.after(answer).outcome == std::string{next.turn};
    };
    if (next.outcome == std::string{next.turn}) return true;
    if (std::any_of(answers.begin(), answers.end(), works)) return true;
    const Names found = wins(next, next.turn);
    answers.insert(answers.end(), found.begin(), found.end());
    return !found.empty();
  });
  return moves;
}

inline bool is_fork(const Game& game, char mark, const std::string& move) {
  const Game next = turned(game, mark).after(move);
  return winning_cells(next, mark).size() > 1 && wins(next, next.turn).empty();
}

// Whether one of the eight cells round `cell`, or the one beyond it, holds `mark`.
inline bool is_near(const Game& game, const std::string& cell, char mark) {
  int count = 0;
  for (int i = 0; i < 25; ++i) {
    const int row = cell[0] - 'A' + (i / 5) - 2;
    count += mark_at(game, row, std::stoi(cell.substr(1)) + (i % 5) - 3) == mark ? 1 : 0;
  }
  return count > 0;
}

inline Names forks(const Game& game, char mark) {
  Names moves = turned(game, mark).moves();
  std::erase_if(moves, [&](const std::string& move) {
    const bool is_far = side_of(game) == 15 && !is_near(game, target(move), mark);
    return is_far || !is_fork(game, mark, move);
  });
  return moves;
}

inline bool anyone_can_win(const Game& game) {
  const Names moves = game.moves();
  return game.outcome.size() == 1 || std::any_of(moves.begin(), moves.end(), [&](const auto& move) {
           return anyone_can_win(game.after(move));
         });
}

// Five in a row.

// Each place where a row of cells reads as `shape`, with M for `mark`, by its first and last M.
// No fourth mark may lie so near that the three are part of a four.
inline void find_shape(const Game& game, char mark, const std::string& shape, Names& found) {
  const int side = side_of(game);
  for (int start = 0; start < side * side; ++start) {
    for (const std::array<int, 2> way : {std::array{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
      const auto row = [&](int i) { return (start / side) + (i * way[0]); };
      const auto column = [&](int i) { return (start % side) + (i * way[1]); };
      const auto name = [&](int i) {
        return static_cast<char>('A' + row(i)) + std::to_string(column(i) + 1);
      };
      std::string cells;
      for (int i = -1; i <= 6; ++i) cells += mark_at(game, row(i), column(i));
      std::replace(cells.begin(), cells.end(), mark, 'M');
      const auto first = static_cast<int>(shape.find('M'));
      const auto last = static_cast<int>(shape.rfind('M'));
      const bool is_three = std::count(shape.begin(), shape.end(), 'M') == 3;
      const bool in_four = (last <= 3 && cells[0] == 'M') || (first >= 2 && cells[7] == 'M');
      if (cells.substr(1, 6) != shape || (is_three && in_four)) continue;
      found.push_back(name(first).append("–").append(name(last)));
    }
  }
}

inline bool is_five_in_a_row(const Game& game) { return side_of(game) == 15; }

inline Names open_threes(const Game& game, char mark) {
  Names found;
  for (const char* shape : {".MMM..", "..MMM.", ".MM.M.", ".M.MM."}) {
    if (is_five_in_a_row(game)) find_shape(game, mark, shape, found);
  }
  const std::set<std::string> sorted(found.begin(), found.end());
  return {sorted.begin(), sorted.end()};
}

// With no regard to more marks nearby.
inline Names open_twos(const Game& game, char mark) {
  Names found;
  for (const char* shape : {".MM...", "..MM..", "...MM.", ".M.M..", "..M.M.", ".M..M."}) {
    find_shape(game, mark, shape, found);
  }
  return found;
}

inline Names new_threes(const Game& game, const std::string& move) {
  Names threes = open_threes(game.after(move), game.turn);
  for (const std::string& old : open_threes(game, game.turn)) std::erase(threes, old);
  return threes;
}

// The name of the double threat that `move` makes, or nothing.
inline std::string double_threat(const Game& game, const std::string& move) {
  const Game next = game.after(move);
  const std::size_t ways = winning_cells(next, game.turn).size();
  if (!is_five_in_a_row(game)) return ways > 1 ? "a fork" : "";
  Names fours;
  find_shape(next, game.turn, ".MMMM.", fours);
  if (ways > 1) return fours.empty() ? "a double four" : "an open four";
  if (ways + new_threes(game, move).size() < 2) return "";
  return ways == 1 ? "a four and three" : "a double three";
}

// The double threat that `line` comes to, if each move of the mover before it forces the reply.
inline std::string forced_fork(Game game, const Names& line) {
  for (std::size_t i = 0; i < line.size(); i += 2) {
    if (std::string name = double_threat(game, line[i]); !name.empty()) return name;
    const char attacker = game.turn;
    game = game.after(line[i]);
    if (i + 1 == line.size() || winning_cells(game, attacker) != Names{target(line[i + 1])}) break;
    game = game.after(line[i + 1]);
  }
  return "(no fork)";
}

// Ultimate.

inline constexpr std::array<std::array<int, 3>, 8> three_in_a_row = {
    {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}};

inline int board_of(const std::string& cell) {
  return ((cell[0] - 'A') / 3 * 3) + ((cell[1] - '1') / 3);
}

// Whether some line of a small board holds nothing but the characters in `allowed`.
inline bool has_line_of(const Game& game, int board, const std::string& allowed) {
  return std::any_of(three_in_a_row.begin(), three_in_a_row.end(), [&](const auto& line) {
    return std::all_of(line.begin(), line.end(), [&](int spot) {
      const char mark = mark_at(game, (board / 3 * 3) + (spot / 3), (board % 3 * 3) + (spot % 3));
      return allowed.find(mark) != std::string::npos;
    });
  });
}

inline char owner(const Game& game, int board) {
  if (has_line_of(game, board, "X")) return 'X';
  return has_line_of(game, board, "O") ? 'O' : '.';
}

inline bool can_take(const Game& game, int board, char mark) {
  return owner(game, board) != opponent(mark) && has_line_of(game, board, {mark, '.'});
}

inline std::vector<std::array<int, 3>> possible_large_lines(const Game& game, char mark) {
  std::vector<std::array<int, 3>> lines(three_in_a_row.begin(), three_in_a_row.end());
  std::erase_if(lines, [&](const auto& line) {
    return !std::all_of(line.begin(), line.end(),
                        [&](int board) { return can_take(game, board, mark); });
  });
  return lines;
}

inline bool is_useful(const Game& game, int board, char mark) {
  const auto lines = possible_large_lines(game, mark);
  return std::any_of(lines.begin(), lines.end(),
                     [&](const auto& line) { return std::count(line.begin(), line.end(), board); });
}

// For each large line that lacks one board, that board.
inline std::vector<int> needed_boards(const Game& game, char mark) {
  std::vector<int> needed;
  for (const auto& line : possible_large_lines(game, mark)) {
    std::vector<int> lacking(line.begin(), line.end());
    std::erase_if(lacking, [&](int board) { return owner(game, board) == mark; });
    if (lacking.size() == 1) needed.push_back(lacking[0]);
  }
  return needed;
}

inline std::set<int> playable_boards(const Game& game) {
  std::set<int> boards;
  for (const std::string& move : game.moves()) boards.insert(board_of(move));
  return boards;
}

}  // namespace naive
