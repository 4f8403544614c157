// Each call of the library in microseconds, as in python_calls.py. Run it from the checkout.
#include <fstream>
#include <functional>
#include <iostream>

#include "base/clock.hpp"
#include "tictactoe/analysis.hpp"
#include "tictactoe/player.hpp"
#include "tictactoe/solve.hpp"

namespace ttt {
namespace {

double microseconds(const std::function<void()>& call) {
  double best = 1e9;
  for (int count = 1, runs = 0; runs < 5;) {
    const double start = now();
    for (int i = 0; i < count; ++i) call();
    const double taken = now() - start;
    best = std::min(best, 1e6 * taken / count);
    if (taken < 0.02) count *= 2;
    if (taken >= 0.02) ++runs;
  }
  return best;
}

void time_calls(Game game) {
  const auto show = [](std::string_view name, const std::function<void()>& call) {
    std::cout << "  " << name << ": " << microseconds(call) << '\n';
  };
  const Move move = game.legal_moves().front();
  const std::string name = game.to_string(move);
  const std::string board = game.board();
  const Limits limits{.seconds = 1, .nodes = 1000};
  Random random(0);
  show("play a move, and undo", [&] {
    game.play(move);
    game.undo();
  });
  show("play a name, and undo", [&] {
    game.play(game.parse(name));
    game.undo();
  });
  show("board", [&] { static_cast<void>(game.board()); });
  show("copy", [&] { Game(game).undo(); });
  show("new", [&] { Game(game.name()).undo(); });
  show("from_board", [&] { Game::from_board(game.name(), board); });
  show("one rollout", [&] {
    for (Game copy = game; !copy.outcome();) copy.play(random.pick(copy.legal_moves()));
  });
  show("best move, easy", [&] {
    Context context;
    make_computer(Level::Easy)->choose(game, context);
  });
  show("solve, 1,000 nodes", [&] { solve(game, limits); });
  show("analyze, 1,000 nodes", [&] { analyze(game, limits); });
}

}  // namespace
}  // namespace ttt

int main() {
  std::cout.precision(2);
  std::cout << std::fixed;
  std::ifstream positions("bench/positions.txt");
  for (std::string name, moves; positions >> name && std::getline(positions, moves);) {
    ttt::Game game(name);
    game.play_all(moves);
    std::cout << name << " after " << game.moves().size() << " moves\n";
    ttt::time_calls(game);
  }
}
