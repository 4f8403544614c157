// Perfect tic-tac-toe on one page, with no library: minimax, in its negamax form.
//
// It prints what each move is worth on the board that you give, or on the empty one:
//
//   c++ -std=c++20 minimax.cpp -o minimax && ./minimax X...O...X
//
// docs/tour.md goes on from here to the searches that the program uses.
#include <algorithm>
#include <array>
#include <iostream>
#include <string>

namespace {

// A board is nine characters by rows: 'X', 'O', or '.' for an empty cell.
constexpr std::array<std::array<int, 3>, 8> lines = {
    {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}};

char opponent(char mark) { return mark == 'X' ? 'O' : 'X'; }

bool has_line(const std::string& board, char mark) {
  return std::any_of(lines.begin(), lines.end(), [&](const std::array<int, 3>& line) {
    return board[line[0]] == mark && board[line[1]] == mark && board[line[2]] == mark;
  });
}

// What `mover` gets if both sides play their best: 1 for a win, 0 for a draw, -1 for a loss.
// One side's win is the other's loss, so a move is worth minus what it leaves the opponent.
int negamax(const std::string& board, char mover, int& visited) {
  ++visited;
  if (has_line(board, opponent(mover))) return -1;
  if (board.find('.') == std::string::npos) return 0;
  int best = -1;
  for (int cell = 0; cell < 9; ++cell) {
    if (board[cell] != '.') continue;
    std::string after = board;
    after[cell] = mover;
    best = std::max(best, -negamax(after, opponent(mover), visited));
  }
  return best;
}

}  // namespace

int main(int argc, char** argv) {
  const std::string board = argc > 1 ? argv[1] : ".........";
  const auto count = [&](char mark) { return std::count(board.begin(), board.end(), mark); };
  if (board.size() != 9 || count('X') + count('O') + count('.') != 9 || has_line(board, 'X') ||
      has_line(board, 'O')) {
    std::cerr << "Give a running game as nine of X, O and . by rows, such as X...O...X\n";
    return 2;
  }
  const char mover = count('O') < count('X') ? 'O' : 'X';
  const std::array names = {"loss", "draw", "win"};
  int visited = 1;
  for (int cell = 0; cell < 9; ++cell) {
    if (board[cell] != '.') continue;
    std::string after = board;
    after[cell] = mover;
    const int value = -negamax(after, opponent(mover), visited);
    std::cout << "ABC"[cell / 3] << (cell % 3) + 1 << ' ' << names[value + 1] << '\n';
  }
  std::cout << visited << " positions visited\n";
}
