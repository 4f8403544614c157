// The exam, sat by scripted learners.
#include <map>

#include "practice.hpp"

namespace ttt {
namespace {

// Has one move for each position, however that is turned, and never errs unless it is told to.
class Learner {
 public:
  explicit Learner(std::uint64_t seed) : random_(seed) {}

  std::string move_in(const naive::Game& game) {
    const auto [name, cells] = least_image(game);
    if (!habits_.contains(name)) {
      const Names safe = naive_solutions(game, Goal::Save, 9, solver);
      learn(game, safe[random_.below(static_cast<int>(safe.size()))]);
    }
    return Game().to_string(Move::place(cells[habits_[name]]));
  }

  void learn(const naive::Game& game, const std::string& move) {
    const auto [name, cells] = least_image(game);
    habits_[name] = static_cast<int>(
        std::find(cells.begin(), cells.end(), Game().parse(move).to()) - cells.begin());
  }

  // The least of the eight images, and which cell stands at each of its places.
  static std::pair<std::string, std::array<int, 9>> least_image(const naive::Game& game) {
    std::map<std::string, std::array<int, 9>> images;
    std::array<int, 9> c = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    for (int i = 0; i < 8; ++i) {
      c = {c[6], c[3], c[0], c[7], c[4], c[1], c[8], c[5], c[2]};
      if (i == 4) c = {c[2], c[1], c[0], c[5], c[4], c[3], c[8], c[7], c[6]};
      std::string image;
      for (const int cell : c) image += game.cells[cell];
      images[image] = c;
    }
    return *images.begin();
  }

  // Answers `most` questions at most. Returns the positions that were put.
  std::vector<naive::Game> sit_exam(Driver& driver, int most) {
    std::vector<naive::Game> asked;
    driver.enter("exam");
    while (!driver.snapshot().open.empty() && std::ssize(asked) < most) {
      asked.push_back(naive_position(driver.snapshot().game));
      driver.enter(move_in(asked.back()) + "/next");
    }
    return asked;
  }

  // Collects the positions where it could choose a losing move, against every opponent.
  void face_everything(const naive::Game& game, std::map<std::string, naive::Game>& risky) {
    if (!game.outcome.empty()) return;
    if (game.turn == 'O') {
      for (const std::string& move : game.moves()) face_everything(game.after(move), risky);
      return;
    }
    if (!naive_solutions(game, Goal::Win, 1, solver).empty()) return;
    const Names blocks = naive_solutions(game, Goal::Save, 2, solver);
    if (blocks.size() < game.moves().size()) {
      return face_everything(game.after(blocks.at(0)), risky);
    }
    if (naive_solutions(game, Goal::Save, 9, solver).size() < blocks.size()) {
      risky.emplace(least_image(game).first, game);
    }
    face_everything(game.after(move_in(game)), risky);
  }

  static inline naive::Solver solver;

 private:
  Random random_;
  std::map<std::string, int> habits_;
};

std::map<std::string, naive::Game> risks_of(Learner& learner) {
  std::map<std::string, naive::Game> risky;
  for (const char first : {'X', 'O'}) learner.face_everything(naive::Game("classic", first), risky);
  return risky;
}

TEST(Exam, APerfectLearnerPassesHavingMetEveryRisk) {
  for (int seed = 0; seed < 8; ++seed) {
    Learner learner(seed);
    Driver driver;
    std::set<std::string> asked;
    const std::vector<naive::Game> positions = learner.sit_exam(driver, 100);
    for (const naive::Game& game : positions) asked.insert(Learner::least_image(game).first);
    EXPECT_THAT(driver.words(), HasSubstr(cat("in all ", asked.size(), " positions")));
    EXPECT_EQ(positions.size(), asked.size());
    for (const auto& [name, game] : risks_of(learner)) EXPECT_TRUE(asked.contains(name)) << name;
  }
}

// The length depends on the learner's own moves, since each must be followed up.
TEST(Exam, ItTakesTwelveToTwentyFivePositionsOfSomeoneWhoFollowsTheHints) {
  for (int seed = 0; seed < 8; ++seed) {
    Driver driver(LinkFields{{"seed", cat(seed)}});
    int positions = 0;
    for (driver.enter("exam"); !driver.snapshot().open.empty(); ++positions) {
      const Game game = driver.snapshot().game;
      driver.enter(game.to_string(analyze(game).moves.front().move) + "/next");
    }
    EXPECT_GE(positions, 12);
    EXPECT_LE(positions, 25);
  }
}

TEST(Exam, AnySingleLosingHabitFailsAndComesBackTurned) {
  Learner perfect(1);
  for (const auto& [name, game] : risks_of(perfect)) {
    for (const std::string& move : game.moves()) {
      if (Learner::solver.move(game, move).value >= 0) continue;
      Learner learner = perfect;
      learner.learn(game, move);
      Driver driver;
      const std::vector<naive::Game> asked = learner.sit_exam(driver, 28);
      ASSERT_EQ(asked.size(), 28) << name << ' ' << move;
      EXPECT_EQ(Learner::least_image(asked.back()).first, name);
      EXPECT_THAT(driver.merge(Store::Progress, ""), Not(HasSubstr("exam-passed")));
    }
  }
}

TEST(Exam, ThePassIsStoredWithTheLastAnswer) {
  Driver driver;
  std::string before_next;
  for (driver.enter("exam"); !driver.snapshot().open.empty(); driver.enter("next")) {
    const Game game = driver.snapshot().game;
    driver.enter(game.to_string(analyze(game).moves.front().move));
    before_next = driver.merge(Store::Progress, "");
  }
  EXPECT_EQ(before_next, "tictactoe progress 1\nexam-passed 1\n");
  EXPECT_EQ(driver.snapshot().title, "The exam: passed!");
}

TEST(Exam, APassStaysDuringARetake) {
  Learner learner(2);
  Driver driver;
  learner.sit_exam(driver, 100);
  learner.sit_exam(driver, 3);
  driver.enter("learn");
  EXPECT_TRUE(driver.snapshot().items.back().done);
}

TEST(Exam, ItCanBeLeftAndResumed) {
  Learner learner(2);
  Driver whole;
  const std::size_t all = learner.sit_exam(whole, 100).size();
  Driver first;
  learner.sit_exam(first, 5);
  Driver second;
  second.merge(Store::Progress, first.merge(Store::Progress, ""));
  EXPECT_EQ(learner.sit_exam(second, 100).size(), all - 5);
  EXPECT_EQ(second.merge(Store::Progress, ""), "tictactoe progress 1\nexam-passed 1\n");
}

}  // namespace
}  // namespace ttt
