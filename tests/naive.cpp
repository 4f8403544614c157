#include "naive.hpp"

#include <algorithm>
#include <cstdlib>
#include <sstream>

namespace naive {
namespace {

bool has_run(const std::string& cells, int rows, int columns, int length, char mark) {
  for (int start = 0; start < rows * columns; ++start) {
    for (const auto& [down, right] : {std::pair{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
      int run = 0;
      for (int row = start / columns, column = start % columns;
           row < rows && column >= 0 && column < columns && cells[(row * columns) + column] == mark;
           row += down, column += right) {
        ++run;
      }
      if (run >= length) return true;
    }
  }
  return false;
}

int small_board_of(int cell) { return (cell / 9 / 3 * 3) + (cell % 9 / 3); }

}  // namespace

Game::Game(const std::string& name, char first) : turn(first), name_(name), starter_(first) {
  const std::map<std::string, std::string> spelt_out = {
      {"gomoku", "15,15,5"},          {"misere", "3,3,3,misere"},
      {"qubic", "4,4,4,layers-4"},    {"four-in-a-row", "6,7,4,gravity"},
      {"wild", "3,3,3,wild"},         {"notakto", "3,3,3,same,misere"},
      {"stacking", "3,3,3,stacking"}, {"numerical", "3,3,3,numerical"}};
  std::istringstream words(spelt_out.contains(name) ? spelt_out.at(name) : name);
  if (char comma = 0; words.str().find(',') != std::string::npos) {
    words >> rows_ >> comma >> columns_ >> comma >> length_ >> comma;
    for (std::string word; std::getline(words, word, ',');) {
      options_.insert(word);
      if (word.starts_with("layers-")) layers_ = word.back() - '0';
    }
  }
  if (is_ultimate()) rows_ = columns_ = 9;
  cells.assign(static_cast<std::size_t>(layers_) * rows_ * columns_, '.');
  if (has("stacking") || has("numerical")) pieces_.resize(9);
}

std::string Game::name_of(int cell) const {
  const int row = cell / columns_;
  std::string name(row / 26 == 0 ? 0 : 1, static_cast<char>('A' + (row / 26) - 1));
  name += static_cast<char>('A' + (row % 26));
  return name += std::to_string((cell % columns_) + 1);
}

int Game::cell_of(const std::string& name) const {
  const int letters = name[1] >= 'A' ? 2 : 1;
  const int row = letters == 1 ? name[0] - 'A' : (26 * (name[0] - 'A' + 1)) + name[1] - 'A';
  return (row * columns_) + std::stoi(name.substr(letters)) - 1;
}

// -1 off the board.
int Game::cell_at(int layer, int row, int column) const {
  if (has("torus")) {
    row = (row + (20 * rows_)) % rows_;
    column = (column + (20 * columns_)) % columns_;
  }
  const bool is_on =
      std::min({layer, row, column}) >= 0 && layer < layers_ && row < rows_ && column < columns_;
  return is_on ? (((layer * rows_) + row) * columns_) + column : -1;
}

bool Game::has_line_by_options(char mark) const {
  for (int start = 0; start < std::ssize(cells); ++start) {
    if (cells[start] != mark) continue;
    const auto at = [&](int layers, int rows, int columns) {
      return cell_at((start / columns_ / rows_) + layers, (start / columns_ % rows_) + rows,
                     (start % columns_) + columns);
    };
    const auto holds = [&](int cell) { return cell >= 0 && cells[cell] == mark; };
    if (has("squares") && holds(at(0, 0, 1)) && holds(at(0, 1, 0)) && holds(at(0, 1, 1))) {
      return true;
    }
    for (int way = 0; way < 27; ++way) {
      const auto along = [&](int steps) {
        return at(steps * ((way / 9) - 1), steps * ((way / 3 % 3) - 1), steps * ((way % 3) - 1));
      };
      int run = 1;
      while (run < length_ && along(run) != start && holds(along(run))) ++run;
      if (run == length_ && (!has("exact") || (!holds(along(-1)) && !holds(along(run))))) {
        return true;
      }
    }
  }
  return false;
}

bool Game::has_fifteen() const {
  const auto lines = {"012", "345", "678", "036", "147", "258", "048", "246"};
  return std::any_of(lines.begin(), lines.end(), [this](const char* line) {
    const std::string digits =
        pieces_[line[0] - '0'] + pieces_[line[1] - '0'] + pieces_[line[2] - '0'];
    return digits.size() == 3 && digits[0] + digits[1] + digits[2] - (3 * '0') == 15;
  });
}

// The moves on an empty cell.
std::vector<std::string> Game::placements(int cell) const {
  const std::string name = name_of(cell);
  if (has("hole-" + name)) return {};
  for (int below = cell + columns_; has("gravity") && below < std::ssize(cells);
       below += columns_) {
    if (cells[below] == '.' && !has("hole-" + name_of(below))) return {};
  }
  if (has("wild")) return {name + "=X", name + "=O"};
  if (!has("numerical")) return {name};
  std::vector<std::string> moves;
  for (int number = turn == starter_ ? 1 : 2; number <= 9; number += 2) {
    if (std::count(pieces_.begin(), pieces_.end(), std::to_string(number)) == 0) {
      moves.push_back(name + "=" + std::to_string(number));
    }
  }
  return moves;
}

std::vector<std::string> Game::stacking_moves() const {
  const auto rank = [](const std::string& stack) {
    return stack.empty() ? 0 : std::string(".SML").find(stack.back());
  };
  std::vector<std::string> moves;
  for (int to = 0; to < 9; ++to) {
    for (const std::string size : {"S", "M", "L"}) {
      const auto has_one = [&](const std::string& stack) {
        return stack.find(turn + size) != std::string::npos;
      };
      if (std::count_if(pieces_.begin(), pieces_.end(), has_one) < 2 &&
          rank(size) > rank(pieces_[to])) {
        moves.push_back(name_of(to) + "=" + size);
      }
    }
    for (int from = 0; from < 9; ++from) {
      if (cells[from] == turn && rank(pieces_[from]) > rank(pieces_[to])) {
        moves.push_back(name_of(from) + "-" + name_of(to));
      }
    }
  }
  return moves;
}

void Game::move_piece(const std::string& move, int to) {
  if (move[2] == '=') {
    pieces_[to] += has("stacking") ? std::string{turn, move[3]} : std::string{move[3]};
    return;
  }
  const int from = cell_of(move);
  std::string& stack = pieces_[from];
  pieces_[to] += stack.substr(stack.size() - 2);
  stack.resize(stack.size() - 2);
  if (!stack.empty()) cells[from] = stack[stack.size() - 2];
}

bool Game::slides() const {
  return name_ == "morris" || name_ == "terni-lapilli" || name_ == "picaria";
}

bool Game::are_neighbours(int a, int b) const {
  const int down = std::abs((a / 3) - (b / 3));
  const int across = std::abs((a % 3) - (b % 3));
  return down + across == 1 ||
         (down == 1 && across == 1 && (a == 4 || b == 4 || name_ == "picaria"));
}

// One character for each small board: its winner, '=' if it is full, or '.'.
std::string Game::small_boards() const {
  std::vector<std::string> boards(9);
  for (int cell = 0; cell < 81; ++cell) boards[small_board_of(cell)] += cells[cell];
  std::string states;
  for (const std::string& board : boards) {
    states += board.find('.') == std::string::npos ? '=' : '.';
    for (const char mark : {'X', 'O'}) {
      if (has_run(board, 3, 3, 3, mark)) states.back() = mark;
    }
  }
  return states;
}

std::vector<std::string> Game::moves() const {
  std::vector<std::string> moves;
  if (!outcome.empty()) return moves;
  if (has("stacking")) return stacking_moves();
  const bool sliding = slides() && std::count(cells.begin(), cells.end(), turn) == 3;
  const std::string boards = is_ultimate() ? small_boards() : "";
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    for (int to = 0; sliding && cells[cell] == turn && to < 9; ++to) {
      if (cells[to] == '.' && are_neighbours(cell, to)) {
        moves.push_back(name_of(cell) + "-" + name_of(to));
      }
    }
    if (sliding || cells[cell] != '.') continue;
    if (is_ultimate() && !ages_.empty()) {
      const int sent = (ages_.back() / 9 % 3 * 3) + (ages_.back() % 3);
      const int board = small_board_of(cell);
      if (boards[board] != '.' || (boards[sent] == '.' && board != sent)) continue;
    }
    for (const std::string& move : placements(cell)) moves.push_back(move);
  }
  return moves;
}

bool Game::has_line(char mark) const {
  if (is_ultimate()) return has_run(small_boards(), 3, 3, 3, mark);
  if (has("numerical")) return has_fifteen();
  if (!options_.empty()) return has_line_by_options(mark);
  if (name_ != "terni-lapilli") return has_run(cells, rows_, columns_, length_, mark);
  const std::string three(3, mark);
  std::string rim;
  for (const int cell : {0, 1, 2, 5, 8, 7, 6, 3, 0, 1}) rim += cells[cell];
  return rim.find(three) != std::string::npos ||
         (cells[4] == mark && has_run(cells, 3, 3, 3, mark));
}

std::string Game::judge(char mover) const {
  if (has("stacking") && has_line(turn)) return {turn};
  if (has_line(mover) || (shares_lines() && has_line(turn))) return {has("misere") ? turn : mover};
  if (std::count(seen_.begin(), seen_.end(), key()) == 2) return "draw";
  const std::string open = is_ultimate() ? small_boards() : cells;
  const auto is_hole = [](const std::string& option) { return option.starts_with("hole"); };
  const auto holes = std::count_if(options_.begin(), options_.end(), is_hole);
  if (std::count(open.begin(), open.end(), '.') > holes || has("stacking")) return "";
  const auto lead =
      std::count(open.begin(), open.end(), 'X') - std::count(open.begin(), open.end(), 'O');
  if (name_ != "ultimate-majority" || lead == 0) return "draw";
  return lead > 0 ? "X" : "O";
}

Game Game::after(const std::string& move) const {
  Game next = *this;
  if (counts_repetition && (slides() || name_ == "vanishing" || has("stacking"))) {
    next.seen_.push_back(key());
  }
  const bool is_slide = move.find('-') != std::string::npos;
  if (is_slide) next.cells[cell_of(move.substr(0, 2))] = '.';
  const int to = cell_of(is_slide ? move.substr(3) : move);
  next.cells[to] = has("same") ? 'X' : turn;
  if (has("wild")) next.cells[to] = move.back();
  if (!pieces_.empty()) next.move_piece(move, to);
  next.ages_.push_back(to);
  if (name_ == "vanishing" && std::count(next.cells.begin(), next.cells.end(), turn) > 3) {
    const auto oldest = std::find_if(next.ages_.begin(), next.ages_.end(),
                                     [&](int cell) { return cells[cell] == turn; });
    next.cells[*oldest] = '.';
    next.ages_.erase(oldest);
  }
  next.turn = turn == 'X' ? 'O' : 'X';
  next.outcome = next.judge(turn);
  return next;
}

std::string Game::key() const {
  std::string key = cells + turn;
  for (const std::string& stack : pieces_) key += stack + ',';
  if (name_ == "vanishing") {
    for (const int cell : ages_) key += name_of(cell);
  }
  return is_ultimate() && !ages_.empty() ? key + name_of(ages_.back()) : key;
}

Worth Solver::move(const Game& game, const std::string& move, int horizon) {
  const Worth reply = position(game.after(move), horizon == 99 ? horizon : horizon - 1);
  return {-reply.value, reply.value == 0 ? 0 : reply.plies + 1};
}

Worth Solver::position(const Game& game, int horizon) {
  if (!game.outcome.empty() || horizon == 0) {
    if (game.outcome.size() != 1) return {};
    return {game.outcome[0] == game.turn ? 1 : -1, 0};
  }
  const std::string key = game.key() + ' ' + std::to_string(horizon);
  if (const auto found = known_.find(key); found != known_.end()) return found->second;
  const auto score = [](Worth worth) { return worth.value * (1000 - worth.plies); };
  Worth best{-1, 0};
  for (const std::string& each : game.moves()) {
    const Worth worth = move(game, each, horizon);
    if (score(worth) > score(best)) best = worth;
  }
  return known_[key] = best;
}

}  // namespace naive
