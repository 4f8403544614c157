// What every game must do. A new game in the catalogue, or a new option, is tested here without
// another line.
#include "base/contains.hpp"
#include "game/catalogue.hpp"
#include "support.hpp"

namespace ttt {
namespace {

Names all_games() {
  Names names = {"3,3,3", "4,3,3",   "3,7,4",   "7,3,5",         "8,8,5",
                 "9,8,4", "19,19,3", "3,19,19", "15,15,5,exact", "7,3,3,layers-5,hole-AB2"};
  Random random(1);
  while (names.size() < 70) {
    const std::string name = random_recipe(random, names.size() % 4 == 0 ? 200 : 36);
    if (!contains(names, name)) names.push_back(name);
  }
  for (const GameInfo& info : catalogue()) names.push_back(info.name);
  return names;
}

class EveryGame : public testing::TestWithParam<std::string> {
 protected:
  // Calls `check` at each position of some seeded games, the last included.
  static void in_random_games(const std::function<void(const Game&, const naive::Game&)>& check) {
    const int cells = shape_of(Game(GetParam())).cells();
    for (int seed = 0; seed < 2 + (300 / cells) && !HasFailure(); ++seed) {
      Random random(seed);
      Game game(GetParam(), seed % 2 == 0 ? Mark::X : Mark::O);
      naive::Game twin = twin_of(game);
      for (check(game, twin); !game.outcome(); check(game, twin)) {
        ASSERT_LT(game.moves().size(), 10'000) << "the game does not end";
        const Move move = random.pick(game.legal_moves());
        twin = twin.after(game.to_string(move));
        game.play(move);
      }
    }
  }
};

TEST_P(EveryGame, AgreesWithTheNaiveRules) {
  in_random_games([](const Game& game, const naive::Game& twin) {
    Names ours = legal_names(game);
    Names theirs = twin.moves();
    std::sort(ours.begin(), ours.end());
    std::sort(theirs.begin(), theirs.end());
    ASSERT_EQ(ours, theirs) << game.board();
    ASSERT_EQ(outcome_of(game), twin.outcome) << game.board();
    ASSERT_EQ(game.legal_moves().empty(), game.outcome().has_value());
  });
}

TEST_P(EveryGame, MovesAndBoardsSurvivePrinting) {
  in_random_games([](const Game& game, const naive::Game&) {
    for (const Move move : game.legal_moves()) ASSERT_EQ(game.parse(game.to_string(move)), move);
    const Game read = Game::from_board(game.name(), game.board());
    ASSERT_EQ(read.board(), game.board());
    ASSERT_EQ(read.to_move(), game.to_move());
    if (game.outcome() == Outcome::Draw && !read.outcome()) {
      return;  // A board holds no repetitions.
    }
    ASSERT_EQ(read.outcome(), game.outcome());
    ASSERT_EQ(legal_names(read), legal_names(game));
  });
}

TEST_P(EveryGame, UndoRestoresAndCopiesAreIndependent) {
  in_random_games([](const Game& game, const naive::Game&) {
    Game copy = game;
    if (!game.outcome()) {
      copy.play(game.legal_moves().back());
      ASSERT_NE(copy.board(), game.board());
      ASSERT_TRUE(copy.undo());
    }
    ASSERT_EQ(copy.board(), game.board());
    ASSERT_EQ(legal_names(copy), legal_names(game));
    copy.restart();
    ASSERT_EQ(copy.board(), Game(game.name(), game.first()).board());
    ASSERT_FALSE(copy.undo());
  });
}

TEST_P(EveryGame, RefusesEveryOtherMoveAndChangesNothing) {
  Random random(1);
  in_random_games([&](const Game& position, const naive::Game&) {
    Game game = position;
    const int cells = shape_of(game).cells();
    for (const Move move :
         {Move::place(random.below(cells + 1)), Move::slide(random.below(10), random.below(10)),
          Move::place(random.below(cells), "XO17SL?"[random.below(7)]), Move::place(-1), Move()}) {
      if (std::count(game.legal_moves().begin(), game.legal_moves().end(), move) > 0) continue;
      ASSERT_THROW(game.play(move), IllegalMove);
    }
    ASSERT_EQ(game.board(), position.board());
  });
}

TEST_P(EveryGame, TheViewShowsThePosition) {
  in_random_games([](const Game& game, const naive::Game& twin) {
    const View view = view_of(game);
    std::string cells;
    for (const CellView& cell : view.cells) cells += cell.mark() ? to_string(*cell.mark()) : ".";
    ASSERT_EQ(cells, twin.cells);
    ASSERT_EQ(move_names(game, view.moves), legal_names(game));
    ASSERT_EQ(view.last.has_value(), !game.moves().empty());
    ASSERT_EQ(!view.lines.empty(), twin.has_line('X') || twin.has_line('O'));
  });
}

INSTANTIATE_TEST_SUITE_P(Catalogue, EveryGame, testing::ValuesIn(all_games()), test_name);

}  // namespace
}  // namespace ttt
