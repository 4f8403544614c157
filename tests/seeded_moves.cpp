// seeded_moves GAME LEVEL MOVES NODES prints a game of the computer against itself, with the seeds
// 0, 1, 2... web/tests/package.test.js expects the same from Python and JavaScript.
#include <iostream>
#include <string>
#include <tictactoe/player.hpp>
#include <vector>

int main(int count, char** words) {
  const std::vector<std::string> arguments(words + 1, words + count);
  ttt::Game game(arguments.at(0));
  const auto computer = ttt::make_computer(ttt::parse_level(arguments.at(1)));
  while (!game.outcome() && game.moves().size() < std::stoul(arguments.at(2))) {
    ttt::Context context{ttt::Random(game.moves().size()),
                         {3600, nullptr, std::stoul(arguments.at(3))}};
    game.play(computer->choose(game, context));
    std::cout << game.to_string(game.moves().back()) << '\n';
  }
}
