// No game is ever lost, and the score is that of the games that stand.
#include <map>

#include "driver.hpp"

namespace ttt {
namespace {

Names shelved_moves(Driver& driver) {
  Names all;
  for (const Shelved& game : driver.stored_games()) {
    all.push_back(join(move_names(game.record.game, game.record.game.moves()), " "));
  }
  return all;
}

TEST(Shelf, AWinThatIsUndoneLeavesNoPointBehind) {
  Driver driver(two_people);
  driver.script("A1 B1 A2 B2 A3");
  driver.choose("first", "computer");
  EXPECT_EQ(driver.score(), "1-0-0");
  driver.choose("first", "you");
  driver.type("undo");
  driver.choose("first", "computer");
  EXPECT_EQ(driver.score(), "0-0-0");
}

TEST(Shelf, AWinThatIsRedoneCounts) {
  Driver driver(two_people);
  driver.script("A1 B1 A2 B2 A3 undo");
  driver.choose("mark", "O");
  driver.choose("mark", "X");
  driver.type("redo");
  driver.choose("mark", "O");
  EXPECT_EQ(driver.moves(), "");
  EXPECT_EQ(driver.score(), "1-0-0");
}

TEST(Shelf, ChoosingAGameAgainBringsItBack) {
  Driver driver(LinkFields{{"game", "ultimate"}});
  driver.script("E5 D4 A1 B2");
  driver.choose("game", "gomoku");
  driver.choose("level", "hard");
  driver.choose("game", "ultimate");
  EXPECT_EQ(driver.moves(), "E5 D4 A1 B2");
  EXPECT_EQ(driver.current_game().settings.opponent.level, Level::Hard);
  driver.choose("game", "ultimate");
  EXPECT_EQ(driver.moves(), "");
}

TEST(Shelf, TryingAgainKeepsTheLostGameAndItsPoint) {
  Driver driver;
  driver.script("A2 B2 C1 A1 B3 C3");
  driver.enter("review/try/C3");
  EXPECT_THAT(driver.moves(), testing::StartsWith("A2 B2 C1 A1 C3"));
  EXPECT_EQ(driver.score(), "0-1-0");
  driver.enter("games/2");
  EXPECT_EQ(driver.moves(), "A2 B2 C1 A1 B3 C3");
  EXPECT_EQ(driver.score(), "0-1-0");
}

TEST(Shelf, ItHoldsTheLastFiftyAndTheScoreOfAll) {
  Driver driver(two_people);
  for (int game = 0; game < 60; ++game) driver.script("1 4 2 5 3 new");
  EXPECT_EQ(shelved_moves(driver).size(), 50);
  driver.enter("games/50");
  EXPECT_EQ(driver.score(), "60-0-0");
}

TEST(Shelf, AnEmptyBoardIsKeptOnlyForItsScore) {
  Driver driver;
  driver.open(open_text("tictactoe 1\nmoves: B2\nscore: 3 2 1", "classic"));
  driver.start(read_saved_game("tictactoe 1\ngame: misere\nscore: 4 0 0"));
  driver.choose("game", "morris");
  driver.choose("game", "misere");
  EXPECT_EQ(driver.score(), "4-0-0");
  EXPECT_THAT(shelved_moves(driver), ElementsAre("", "B2"));
}

TEST(Shelf, TwoProgramsKeepEachOthersGames) {
  std::string store;
  const auto merge = [&store](Driver& driver) { store = driver.merge(Store::Shelf, store); };
  Driver a(two_people, 1);
  Driver b(two_people, 2);
  a.script("5");
  merge(a);
  merge(b);
  b.restore(b.stored_games().at(0).text);
  a.script("1");
  b.script("9");
  merge(a);
  merge(b);
  a.script("2");
  EXPECT_TRUE(a.has_changed(Store::Shelf));
  merge(a);
  EXPECT_FALSE(a.has_changed(Store::Shelf));
  EXPECT_THAT(shelved_moves(a), ElementsAre("B2 A1 A2", "B2 C3"));
}

// Never change this text: it must open in every release.
TEST(Shelf, VersionOneOpensAndAnUnreadableGameStaysInTheStore) {
  Driver driver;
  const std::string stored =
      "tictactoe shelf 1\n=== 7 2\ntictactoe 1\ngame: classic\nfirst: X\nmoves: B2 A1\nplayers: 1\n"
      "mark: X\nlevel: hard\nstarts: you\nscore: 1 0 0\n=== 7 1\ntictactoe 1\ngame: chess\n";
  EXPECT_EQ(driver.merge(Store::Shelf, stored), stored);
  EXPECT_THAT(shelved_moves(driver), ElementsAre("B2 A1"));
  EXPECT_THROW(driver.merge(Store::Shelf, "tictactoe shelf 2\n"), NewerStore);
  EXPECT_THROW(driver.merge(Store::Shelf, "junk"), InvalidInput);
  EXPECT_THAT(shelved_moves(driver), ElementsAre("B2 A1"));
}

// Random inputs and late jobs, beside a ledger of the test's own with every game that was played.
class Storm {
 public:
  explicit Storm(std::uint64_t seed) : random_(seed), driver_({{"seed", cat(seed)}}, seed) {}

  void step() {
    const Shelved before = current();
    const std::optional<Job> job = driver_.job();
    if (job) jobs_.push_back(*job);
    may_play_ = false;
    try {
      poke();
    } catch (const Error&) {
      ASSERT_EQ(current().text, before.text) << "A refusal changed the game.";
    }
    const Shelved after = current();
    check_moves(before, after);
    const Record& record = after.record;
    if (!record.game.moves().empty() || !record.undone.empty()) ledger_[key(after.id)] = record;
    check_score(after);
  }

  [[nodiscard]] std::size_t games() const { return ledger_.size(); }

  // Takes each game from the list, as a person would.
  void check_that_all_come_back() {
    std::map<Key, Record> missing = ledger_;
    driver_.type("games");
    const std::size_t count = driver_.snapshot().items.size();
    for (std::size_t i = 0; i < count; ++i) {
      driver_.type("games");
      driver_.act({Action::Go, cat(count)});
      const Shelved game = current();
      check_score(game);
      if (!missing.contains(key(game.id))) continue;
      EXPECT_EQ(all_moves(game.record), all_moves(missing[key(game.id)])) << game.text;
      missing.erase(key(game.id));
    }
    EXPECT_THAT(missing, IsEmpty());
  }

 private:
  using Key = std::pair<std::uint64_t, int>;

  static Key key(GameId id) { return {id.series, id.number}; }

  static Names all_moves(const Record& record) {
    Names names = move_names(record.game, record.game.moves());
    for (const std::string& name : move_names(record.game, record.undone)) names.push_back(name);
    return names;
  }

  [[nodiscard]] Shelved current() const { return read_shelved(driver_.bookmark()); }

  std::string one_of(std::string_view words) {
    const std::vector<std::string_view> all = split(words);
    return cat(all[random_.below(static_cast<int>(all.size()))]);
  }

  void poke() {
    const Snapshot now = driver_.snapshot();
    const int roll = random_.below(100);
    if (roll < 35) {
      may_play_ = now.mode == Mode::Play && !now.open.empty();
      driver_.pick(random_.below(9));
    } else if (roll < 70 && !jobs_.empty()) {
      // Mostly the latest job; else one that was cancelled long ago, or is finished already.
      const Job job =
          roll < 62 ? jobs_.back() : jobs_[random_.below(static_cast<int>(jobs_.size()))];
      may_play_ = driver_.job() && driver_.job()->id == job.id;
      driver_.finish(job.id, driver_.runner.run(job.task, no_hurry));
    } else if (roll < 90) {
      const Button& button = now.buttons[random_.below(static_cast<int>(now.buttons.size()))];
      driver_.act({button.action, button.action == Action::Go ? one_of("1 2 3 5") : ""});
    } else if (roll < 94) {
      driver_.type(one_of("games games review try setup leave"));
    } else if (roll < 99) {
      const std::string setting = one_of(
          "game=classic game=morris players=1 players=2 mark=X mark=O first=you first=computer "
          "first=toss level=easy level=master");
      driver_.choose(split(setting, "=")[0], split(setting, "=")[1]);
    } else {
      driver_.follow({{"moves", one_of("5 1,4,2,5,3 1,1")}});
    }
  }

  // Apart from undo and redo, a game gains a move only by a pick in its turn or by its own job.
  void check_moves(const Shelved& before, const Shelved& after) const {
    if (key(before.id) != key(after.id)) return;
    if (all_moves(before.record) == all_moves(after.record)) return;
    ASSERT_TRUE(may_play_) << "A stray move: " << after.text;
    Game undone = after.record.game;
    undone.undo();
    ASSERT_EQ(move_names(undone, undone.moves()), move_names(undone, before.record.game.moves()));
  }

  void check_score(const Shelved& game) {
    std::map<char, int> points;
    for (const auto& [id, record] : ledger_) {
      const std::string outcome = outcome_of(record.game);
      if (id.first != game.id.series || outcome.empty()) continue;
      ++points[outcome == "draw" ? 't'
                                 : static_cast<char>('1' + (outcome == cat(record.mark) ? 0 : 1))];
    }
    if (driver_.snapshot().standings.empty()) return;
    ASSERT_EQ(driver_.score(), cat(points['1'], '-', points['2'], '-', points['t'])) << game.text;
  }

  Random random_;
  Driver driver_;
  std::vector<Job> jobs_;
  std::map<Key, Record> ledger_;
  bool may_play_ = false;
};

TEST(Shelf, RandomInputsAndLateJobsLoseNothing) {
  std::size_t games = 0;
  for (int seed = 0; seed < 20 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Storm storm(seed);
    for (int step = 0; step < 500 && storm.games() < 45 && !HasFailure(); ++step) storm.step();
    storm.check_that_all_come_back();
    games += storm.games();
  }
  EXPECT_GT(games, 300);
}

}  // namespace
}  // namespace ttt
