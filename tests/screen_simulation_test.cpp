// One person at one screen, under seeded chance. What the screen shows must be what simple books
// say: one score for each game and pairing, and the opponent that was last chosen.
#include <map>

#include "driver.hpp"

namespace ttt {
namespace {

struct Page {
  std::array<int, 3> score{};
  std::string board;  // Of the unfinished game that was left there, if any.
};

class ScreenSimulation {
 public:
  explicit ScreenSimulation(std::uint64_t seed) : random_(seed) {
    reload();
    choose_level();  // While nothing is yours, a guest would be.
    driver_->choose("name1", "Ann");
  }

  void step() {
    const int roll = random_.below(100);
    if (roll < 55) {
      play();
    } else if (roll < 65) {
      driver_->type("new");
    } else if (roll < 75) {
      switch_game();
    } else if (roll < 82) {
      choose_level();
    } else if (roll < 85) {
      is_alone_ = false;
      driver_->choose("players", "2");
    } else if (roll < 89) {
      driver_->choose("name1", one_of("Ann/Anna/"));
    } else if (roll < 91) {
      reset();
    } else if (roll < 96) {
      receive_guest();
    } else {
      reload();
    }
    check();
    const Record& record = driver_->current_game();
    page().board = record.outcome() || record.game.moves().empty() ? "" : record.game.board();
  }

  [[nodiscard]] int games() const { return games_; }

 private:
  std::string one_of(std::string_view words) {
    const std::vector<std::string_view> all = split(words, "/");
    return cat(all[random_.below(static_cast<int>(all.size()))]);
  }

  Page& page() { return books_[{game_, is_alone_}]; }

  void move() {
    const Record& record = driver_->current_game();
    driver_->script(record.game.to_string(random_.pick(record.game.legal_moves())));
  }

  void play() {
    const Record& record = driver_->current_game();
    if (record.outcome()) return;
    move();
    if (!record.outcome()) return;
    ++games_;
    const std::string result = outcome_of(record.game);
    ++page().score[result == "draw" ? 2 : static_cast<int>(result != cat(record.mark))];
  }

  void choose_level() {
    level_ = one_of("easy/hard/master");
    is_alone_ = true;
    driver_->choose({{"players", "1"}, {"level", level_}});
    ASSERT_FALSE(driver_->current_game().outcome()) << "Choosing a level starts that game.";
  }

  void switch_game() {
    game_ = one_of("classic/misere/3,4,3");
    const std::string left = page().board;
    driver_->choose_game(game_);
    const Game& game = driver_->current_game().game;
    ASSERT_EQ(game.moves().empty() ? "" : game.board(), left);
  }

  void reset() {
    driver_->type("reset");
    page().score = {};
  }

  // Whatever becomes of it, your own game is as it was.
  void receive_guest() {
    const std::string left = page().board;
    const int kind = random_.below(3);
    if (kind == 0) driver_->visit({{"players", "2"}, {"moves", "B2"}, {"level", "random"}});
    if (kind == 1) driver_->paste("tictactoe 1\nlevel: random\nscore: 7 0 0\nmoves: A1 B1\n");
    if (kind == 2) {
      driver_->type("setup");
      driver_->enter("new/next");
    }
    ASSERT_TRUE(driver_->snapshot().is_guest);
    ASSERT_THAT(driver_->words(), HasSubstr("Your own game and score are kept."));
    while (!driver_->current_game().outcome()) move();
    if (kind < 2) driver_->enter("new/reset");
    driver_->type("leave");
    const Record& own = driver_->current_game();
    ASSERT_EQ(own.outcome() || own.game.moves().empty() ? "" : own.game.board(), left);
  }

  void reload() {
    std::string bookmark;
    if (driver_) {
      driver_->sync(store_);
      bookmark = driver_->bookmark();
    }
    driver_ = std::make_unique<Driver>(random_.next());
    driver_->sync(store_);
    // A new program in the terminal has only the store.
    bookmark.empty() || random_.below(2) == 0 ? driver_->go_home() : driver_->restore(bookmark);
  }

  void check() {
    const Snapshot shown = driver_->snapshot();
    ASSERT_FALSE(shown.is_guest);
    ASSERT_EQ(shown.game.name(), game_);
    const auto& [wins, losses, ties] = page().score;
    ASSERT_EQ(driver_->score(), cat(wins, '-', losses, '-', ties));
    ASSERT_EQ(shown.computer, is_alone_ ? level_ : "");
    if (const std::optional<Job>& job = driver_->job()) {
      ASSERT_EQ(to_string(std::get<MoveTask>(job->task).seat.level), level_);
    }
    driver_->type("players");
    const std::vector<Field> fields = driver_->snapshot().fields;
    ASSERT_EQ(fields[0].value, is_alone_ ? "1" : "2");
    ASSERT_EQ(fields[1].value, level_);
    driver_->type("leave");
  }

  Random random_;
  std::string store_;
  std::unique_ptr<Driver> driver_;

  std::map<std::pair<std::string, bool>, Page> books_;
  std::string game_ = "classic";
  std::string level_;
  bool is_alone_ = true;
  int games_ = 0;
};

TEST(Simulation, WhatIsOnTheScreenHolds) {
  int games = 0;
  for (int seed = 0; seed < 20 && !HasFailure(); ++seed) {
    ScreenSimulation simulation(seed);
    for (int step = 0; step < 500 && !HasFailure(); ++step) {
      SCOPED_TRACE(cat("seed ", seed, ", step ", step));
      simulation.step();
    }
    games += simulation.games();
  }
  EXPECT_GT(games, 100);
}

}  // namespace
}  // namespace ttt
