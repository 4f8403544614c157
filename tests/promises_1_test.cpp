// Programs written against the first release, and the games that it saved. A change here needs its
// step in CHANGELOG.md.
#include <gtest/gtest.h>

#include <fstream>
#include <sstream>
#include <tictactoe/analysis.hpp>
#include <tictactoe/arena.hpp>
#include <tictactoe/board.hpp>
#include <tictactoe/errors.hpp>
#include <tictactoe/game.hpp>
#include <tictactoe/player.hpp>
#include <type_traits>

#include "records/saved_game.hpp"

namespace ttt {
namespace {

static_assert(std::is_base_of_v<std::runtime_error, Error>);
static_assert(std::is_base_of_v<Error, EmptyInput> && std::is_base_of_v<Error, InvalidInput>);
static_assert(std::is_base_of_v<Error, IllegalMove> && std::is_base_of_v<Error, PlayerError>);

static_assert(other(Mark::X) == Mark::O && win_for(Mark::O) == Outcome::OWins);
static_assert(Move::place(4).to() == 4 && Move::place(4).from() == -1);
static_assert(Move::slide(0, 4).is_slide() && Move::slide(0, 4).from() == 0);
static_assert(!Move().is_slide() && Move::place(-1) == Move() && Move::place(0) < Move::place(1));
static_assert(Value::Loss < Value::Draw && Value::Draw < Value::Win);
static_assert(std::is_nothrow_move_constructible_v<Game>);
static_assert(std::is_nothrow_move_assignable_v<Game>);
static_assert(std::has_virtual_destructor_v<Player>);

// Overrides what the first release asked for, and nothing more.
class FirstLegal : public Player {
 public:
  [[nodiscard]] std::string name() const override { return "first legal"; }
  Move choose(const Game& game, Context& /*context*/) override { return game.legal_moves()[0]; }
};

Game classic_after(std::string_view moves) {
  Game game;
  game.play_all(moves);
  return game;
}

// The names of enumerators, which must also have kept their numbers.
template <class Enum>
std::string names_in_order(std::initializer_list<Enum> values) {
  std::string names;
  int number = 0;
  for (const Enum value : values) {
    EXPECT_EQ(static_cast<int>(value), number++);
    names += to_string(value) + ' ';
  }
  return names;
}

TEST(Promises, Enumerations) {
  EXPECT_EQ(names_in_order({Mark::X, Mark::O}), "X O ");
  EXPECT_EQ(names_in_order({Outcome::XWins, Outcome::OWins, Outcome::Draw}), "X O draw ");
  EXPECT_EQ(names_in_order({Level::Random, Level::Easy, Level::Medium, Level::Hard, Level::Master}),
            "random easy medium hard master ");
  EXPECT_EQ(names_in_order({Value::Loss, Value::Draw, Value::Win, Value::Unknown}),
            "loss draw win unknown ");
  EXPECT_EQ(names_in_order({Verdict::Good, Verdict::Slow, Verdict::Mistake, Verdict::Doubtful,
                            Verdict::Unknown}),
            "good slow mistake doubtful unknown ");
  EXPECT_EQ(names_in_order({Grade::Flawless, Grade::MissesWins, Grade::Beatable, Grade::Failed}),
            "flawless misses-wins beatable failed ");
}

TEST(Promises, Errors) {
  Game game = classic_after("B2");
  EXPECT_THROW(static_cast<void>(game.parse(" ")), EmptyInput);
  EXPECT_THROW(static_cast<void>(game.parse("Z9")), InvalidInput);
  EXPECT_THROW(static_cast<void>(game.at(9)), InvalidInput);
  EXPECT_THROW(game.play(Move::place(4)), IllegalMove);
  EXPECT_THROW(game.play_all("A1 A1"), IllegalMove);
  EXPECT_EQ(game.moves().size(), 1);
  EXPECT_THROW(Game("chess"), InvalidInput);
  EXPECT_THROW(Game::from_board("classic", "XXX/XXX/..."), InvalidInput);
  EXPECT_THROW(parse_level("best"), InvalidInput);
  EXPECT_STREQ(PlayerError("It crashed.").what(), "It crashed.");
}

TEST(Promises, Game) {
  Game game("4,5,3", Mark::O);
  EXPECT_EQ(game.name(), "4,5,3");
  EXPECT_EQ(game.rows(), 4);
  EXPECT_EQ(game.columns(), 5);
  game.play(game.parse("b1"));
  game.play_all("A1,C1");
  EXPECT_EQ(game.at(5), Mark::O);
  EXPECT_EQ(game.board(), "X..../O..../O..../.....");
  EXPECT_EQ(game.first(), Mark::O);
  EXPECT_EQ(game.to_move(), Mark::X);
  EXPECT_EQ(game.outcome(), std::nullopt);
  EXPECT_EQ(game.legal_moves().size(), 17);
  EXPECT_EQ(game.to_string(game.moves().back()), "C1");
  EXPECT_EQ(game.to_string(Move()), "?");
  const Game copy = game;
  EXPECT_TRUE(game.undo());
  game.restart();
  EXPECT_FALSE(game.undo());
  EXPECT_EQ(copy.moves().size(), 3);
}

TEST(Promises, Notation) {
  for (const char* name : {"classic", "misere", "vanishing", "morris", "terni-lapilli", "picaria",
                           "gomoku", "ultimate", "ultimate-majority", "5,5,4"}) {
    EXPECT_EQ(Game(name).name(), name);
  }
  for (const char* centre : {"B2", "2b", "5", "2,2", "2 2"}) {
    EXPECT_EQ(Game().parse(centre), Move::place(4)) << centre;
  }
  EXPECT_EQ(Game("morris").parse("A1-B2"), Move::slide(0, 4));
  EXPECT_EQ(Game::from_board("classic", "x_o-x....").board(), "X.O/.X./...");
  EXPECT_EQ(Game::from_board("classic", "X.O/.../... O").to_move(), Mark::O);
  EXPECT_EQ(Game::from_board("vanishing", "O../.X./...:B2,A1").to_move(), Mark::X);
  EXPECT_EQ(Game::from_board("ultimate", std::string(81, '.') + ":-").legal_moves().size(), 81);
}

TEST(Promises, Board) {
  std::ostringstream out;
  Board board(Mark::X, Mark::O, out);
  EXPECT_TRUE(board.display(Mark::X, 1));
  EXPECT_FALSE(board.display(Mark::O, 1));
  EXPECT_TRUE(board.display(Mark::O, 4) && board.display(Mark::X, 2) && board.display(Mark::O, 5));
  EXPECT_EQ(board.check_end_of_game(), Board::Status::Running);
  EXPECT_EQ(board.computer_play(), 3);
  board.display(Mark::X, 3);
  EXPECT_EQ(board.check_end_of_game(), Board::Status::XWins);
  EXPECT_NE(Board::Status::OWins, Board::Status::Draw);
  EXPECT_EQ(board.at(4), Mark::O);
  board.clear();
  out.str("");
  board.display();
  EXPECT_NE(out.str(), "");
  EXPECT_EQ(Board(Mark::O, Mark::X).at(4), std::nullopt);
}

TEST(Promises, Players) {
  Random random(1, 2);
  EXPECT_EQ(random.next(), 0x65844C5D623DB2DAU);
  EXPECT_EQ(random.below(1000), 314);
  EXPECT_EQ(random.pick(Game().legal_moves()), Move::place(4));

  const std::atomic<bool> cancel = true;
  EXPECT_TRUE((Limits{0.5, &cancel}.cancelled()));
  EXPECT_EQ((Limits{.seconds = 2, .cancel = nullptr}.seconds), 2);
  Context context{Random(7), Limits{0.5}};
  EXPECT_EQ(context.limits.seconds, 0.5);
  EXPECT_EQ(context.random.next(), Random(7).next());
  const std::unique_ptr<Player> master = make_computer(parse_level("Master"));
  EXPECT_EQ(master->name(), "master");
  EXPECT_EQ(master->choose(classic_after("A1"), context), Move::place(4));
}

TEST(Promises, Analysis) {
  const Analysis analysis = analyze(classic_after("A1 B1 A2 B2"), Limits{});
  EXPECT_EQ(analysis.evaluation.value_or(Evaluation{}).value, Value::Win);
  ASSERT_EQ(analysis.moves.size(), 5);
  const MoveAnalysis& best = analysis.moves[0];
  EXPECT_EQ(best.move, Move::place(2));
  EXPECT_EQ(best.evaluation.plies, 1);
  EXPECT_EQ(best.evaluation.estimate, 1);
  EXPECT_NE(best.reason, "");
  EXPECT_EQ(analyze(classic_after("1 4 2 5 3")).evaluation, std::nullopt);
}

TEST(Promises, Review) {
  const Game game = classic_after("1 5 9 3 7 4 8");
  const Review judged = review(game, Limits{});
  EXPECT_EQ(judged.decisive, 3);
  ASSERT_EQ(judged.moves.size(), 7);
  const MoveReview& error = judged.moves[3];
  EXPECT_EQ(error.move, Move::place(2));
  EXPECT_EQ(error.mark, Mark::O);
  EXPECT_EQ(error.verdict, Verdict::Mistake);
  EXPECT_EQ(error.evaluation.value, Value::Loss);
  EXPECT_EQ(error.better.size(), 4);
  EXPECT_FALSE(error.reason.empty() || error.advice.empty());
  EXPECT_EQ(review(game).moves[0].verdict, Verdict::Good);
}

TEST(Promises, Match) {
  std::vector<MatchGame> games;
  const PlayerFactory master = [] { return make_computer(Level::Master); };
  const PlayerFactory naive = [] { return std::make_unique<FirstLegal>(); };
  const MatchOptions options{.games = 4,
                             .threads = 2,
                             .seed = 1,
                             .limits = {},
                             .on_game = [&](const MatchGame& game) { games.push_back(game); },
                             .on_progress = [](std::int64_t done) { EXPECT_LE(done, 4); }};
  const MatchResult result = match(Game(), master, naive, options);
  EXPECT_EQ(result.total().games(), 4);
  EXPECT_EQ(result.as_first.losses + result.as_second.losses, 0);
  EXPECT_EQ(result.forfeits_a + result.forfeits_b, 0);
  EXPECT_LT(result.interval()[0], result.score());
  ASSERT_EQ(games.size(), 4);
  EXPECT_TRUE(games[0].game.outcome() && games[0].forfeit.empty() && games[0].index < 4);
  EXPECT_EQ(match(Game(), master, master).total().draws, 500);
}

TEST(Promises, Check) {
  FirstLegal naive;
  const CheckResult result = check(Game(), naive, CheckOptions{.repeat = 2, .seed = 1, .limits{}});
  EXPECT_EQ(result.grade, Grade::Beatable);
  EXPECT_GT(result.positions, 0);
  EXPECT_FALSE(result.varies || result.sampled || !result.error.empty());
  const Odds odds = result.against_random.value_or(SeatOdds{}).as_first;
  EXPECT_NEAR(odds.win + odds.draw + odds.loss, 1, 1e-9);
  EXPECT_GT(result.best_against_random.value_or(SeatOdds{}).as_second.win, 0.9);
  ASSERT_FALSE(result.mistakes.empty() || result.losing_game.empty());
  EXPECT_EQ(result.mistakes[0].moves.size(), 1);
  EXPECT_EQ(check(Game(), *make_computer(Level::Master)).grade, Grade::Flawless);
}

// A member that is added must come last, and have a default.
TEST(Promises, TheOrderOfMembers) {
  const Move move = Move::place(4);
  const std::vector<Move> one{move};
  const std::vector<Move> two{move, move};

  const Evaluation worth{Value::Win, 3, 1.0};
  const MoveAnalysis entry{move, worth, "reason"};
  const Analysis analysis{worth, {entry}};
  EXPECT_EQ(analysis.moves[0].evaluation.plies, 3);
  EXPECT_EQ(analysis.moves[0].reason, "reason");
  const MoveReview played{move, Mark::O, Verdict::Slow, worth, one, "reason", "advice"};
  const Review judged{{played}, 0};
  EXPECT_EQ(judged.moves[0].reason + judged.moves[0].advice, "reasonadvice");

  const Tally tally{1, 2, 3};
  EXPECT_TRUE(tally.wins == 1 && tally.draws == 2 && tally.losses == 3);
  EXPECT_EQ((MatchGame{7, Game(), "why"}.forfeit), "why");
  const MatchOptions options{10, 2, 3, Limits{}, [](const MatchGame&) {}, [](std::int64_t) {}};
  EXPECT_TRUE(options.games == 10 && options.threads == 2 && options.seed == 3);
  const MatchResult result{tally, {}, 4, 5, "a", "b"};
  EXPECT_TRUE(result.as_first.wins == 1 && result.forfeits_a == 4 && result.forfeits_b == 5);
  EXPECT_EQ(result.first_forfeit_a + result.first_forfeit_b, "ab");

  const SeatOdds odds{Odds{0.5, 0.375, 0.125}, {}};
  EXPECT_TRUE(odds.as_first.win == 0.5 && odds.as_first.loss == 0.125);
  const Mistake mistake{one, move, two, "reason"};
  EXPECT_TRUE(mistake.played == move && mistake.better == two && mistake.reason == "reason");
  EXPECT_EQ((CheckOptions{2, 3, Limits{}}.seed), 3);
  const CheckResult found{Grade::Beatable, 9, true, false, "error", odds, {}, {mistake}, two};
  EXPECT_TRUE(found.positions == 9 && found.varies && !found.sampled && found.error == "error");
  EXPECT_TRUE(found.against_random && !found.best_against_random && found.losing_game == two);
}

// Each opens whole: it is written back as it was, but for comments.
TEST(Promises, SavedGames) {
  for (const char* name : {"", "-two-people", "-bot", "-recorded"}) {
    std::ostringstream file;
    file << std::ifstream(std::string(TEST_DATA "/release-1/saved-game") + name + ".txt").rdbuf();
    const std::string text = file.str();
    EXPECT_EQ(write_saved_game(read_saved_game(text)), text.substr(0, text.find('#'))) << name;
  }
}

}  // namespace
}  // namespace ttt
