// The judges, on transcripts that are written here.
#include <functional>

#include "base/text.hpp"
#include "classroom/judges/criteria.hpp"
#include "classroom/judges/sentences.hpp"
#include "classroom/planner/scripts.hpp"
#include "support.hpp"

namespace ttt::classroom {
namespace {

static_assert(!std::is_default_constructible_v<Calibration>);
static_assert(!std::is_constructible_v<Witness, Witness::Account>);
static_assert(!std::is_constructible_v<Verdict, Result, std::string>);

// What a console program for two people says at the end.
using Announcer = std::function<Lines(const ShownBoard& end)>;

Lines plain_words(const ShownBoard& end) {
  return {end.winner() ? cat(*end.winner(), " wins!") : "It's a tie."};
}

Output asking(const ShownBoard& grid) {
  return {{grid}, {"Your move:"}, Output::State::Waiting, Output::Prompt::ForMove};
}

void add_step(Transcript& transcript, Step::Kind kind, int cell, const std::string& input,
              Output output) {
  transcript.inputs.push_back(input);
  transcript.steps.push_back({kind, cell, std::move(output), {input}, transcript.inputs.size()});
}

// Adds the moves of `script` to those on `grid`.
void play_on(Transcript& transcript, ShownBoard grid, const Script& script,
             const Announcer& announcer) {
  for (const int cell : script) {
    grid = grid.with(cell, grid.marks() % 2 == 0 ? Mark::X : Mark::O);
    const Output output =
        grid.is_over() ? Output{{grid}, announcer(grid), Output::State::Ended} : asking(grid);
    add_step(transcript, Step::Kind::Move, cell, cat(cell + 1), output);
  }
}

std::vector<Transcript> clean_games(const Announcer& announcer = plain_words) {
  std::vector<Transcript> all;
  for (const Script& script : two_player_scripts()) {
    play_on(all.emplace_back(Transcript{Purpose::Clean, asking({})}), {}, script, announcer);
  }
  return all;
}

// The criteria with that result.
Lines with_result(Result result, const std::vector<Transcript>& transcripts) {
  const Evidence evidence({}, transcripts);
  Lines names;
  for (const Criterion& criterion : all_criteria()) {
    if (criterion.judge != nullptr && criterion.judge(evidence).result() == result) {
      names.emplace_back(criterion.name);
    }
  }
  return names;
}

Lines failures(const std::vector<Transcript>& transcripts) {
  return with_result(Result::Fail, transcripts);
}
Lines passes(const std::vector<Transcript>& transcripts) {
  return with_result(Result::Pass, transcripts);
}

using testing::Contains;
using testing::ElementsAre;
using testing::Not;

TEST(Judges, CleanGamesPassOnlyWhatTheyTry) {
  const std::vector<Transcript> games = clean_games();
  EXPECT_THAT(passes(games),
              ElementsAre("board", "turns", "wins", "winner", "last-move", "tie", "stops"));
  EXPECT_THAT(failures(games), IsEmpty());
  EXPECT_THAT(judge_wins({{}, games}).text(), HasSubstr("16 of the 16 lines"));
}

TEST(Judges, AReaderThatMissesACellDecidesNothing) {
  std::vector<Transcript> games = clean_games([](const ShownBoard&) { return Lines{"O wins!"}; });
  for (Transcript& game : games) {
    for (Step& step : game.steps) {
      ShownBoard& board = step.output.boards[0];
      if (board[8]) board = board.with(8, Mark::X);
    }
  }
  EXPECT_THAT(failures(games), IsEmpty());
  EXPECT_THAT(passes(games), IsEmpty());
}

TEST(Judges, OnlyAPlainSentenceCanBeFalse) {
  const auto naming_the_loser = [](const std::string& words) {
    return clean_games([=](const ShownBoard& end) {
      return end.winner() ? Lines{cat(other(*end.winner()), words)} : plain_words(end);
    });
  };
  EXPECT_THAT(failures(naming_the_loser(" wins!")), ElementsAre("winner"));
  EXPECT_THAT(passes(naming_the_loser(" loses.")), Contains("winner"));
  EXPECT_THAT(failures(naming_the_loser(" never wins.")), IsEmpty());
  EXPECT_THAT(passes(naming_the_loser(" never wins.")), Not(Contains("winner")));
}

TEST(Judges, PlayerOneHasTheMarkThatWeChose) {
  const auto after_choosing = [](const std::string& mark) {
    std::vector<Transcript> games = clean_games([](const ShownBoard& end) {
      return end.winner() ? Lines{end.winner() == Mark::O ? "Player 1 wins" : "Player 2 wins"}
                          : plain_words(end);
    });
    for (Transcript& game : games) {
      game.inputs.insert(game.inputs.begin(), mark);
      game.answers = 1;
    }
    return passes(games);
  };
  EXPECT_THAT(after_choosing("o"), Contains("winner"));
  EXPECT_THAT(after_choosing("x"), Not(Contains("winner")));
}

TEST(Judges, EndingsAreComparedWithoutBeingRead) {
  const auto in_code = [](bool is_tie_first) {
    return clean_games([=](const ShownBoard& end) {
      return Lines{end.winner() && !(is_tie_first && end.is_full()) ? cat("Qapla ", *end.winner())
                                                                    : "Rap"};
    });
  };
  EXPECT_THAT(failures(in_code(false)), IsEmpty());
  EXPECT_THAT(passes(in_code(false)), Contains("tie"));
  EXPECT_THAT(failures(in_code(true)), ElementsAre("last-move"));
}

TEST(Judges, WordsThatComeWithEveryFullBoardAnnounceNoTie) {
  const std::vector<Transcript> games = clean_games([](const ShownBoard& end) {
    Lines lines = end.winner() ? plain_words(end) : Lines();
    if (end.is_full()) lines.emplace_back("The board is full");
    return lines;
  });
  EXPECT_THAT(passes(games), Not(Contains("tie")));
  EXPECT_THAT(failures(games), Not(Contains("last-move")));
}

TEST(Judges, AnOddBoardCountsOnlyIfTheGameBuildsOnIt) {
  const ShownBoard example = ShownBoard().with(4, Mark::X);
  const auto after_junk = [&](const ShownBoard& start) {
    std::vector<Transcript> games = clean_games();
    Transcript& game = games.emplace_back(Transcript{Purpose::Junk, asking({})});
    add_step(game, Step::Kind::WrongInput, 0, "zzz", asking(example));
    play_on(game, start, {0, 6, 1, 7, 2}, plain_words);
    return games;
  };
  EXPECT_THAT(passes(after_junk({})), Contains("junk"));
  EXPECT_THAT(failures(after_junk(example)), ElementsAre("junk"));
}

TEST(Judges, AMoveAfterALineIsAWitness) {
  std::vector<Transcript> games = clean_games();
  Output& end = games[0].steps.back().output;
  end.state = Output::State::Waiting;
  const int cell = end.boards[0].free_cells()[0];
  add_step(games[0], Step::Kind::Move, cell, "more", asking(end.boards[0].with(cell, Mark::O)));
  EXPECT_THAT(failures(games), ElementsAre("stops"));
  EXPECT_EQ(judge_stops({{}, games}).account().inputs.back(), "more");
}

TEST(Sentences, AreWholeLines) {
  EXPECT_EQ(read_claim("Congratulations! Player X has won the game.").value_or(Claim()).subject,
            "x");
  EXPECT_FALSE(read_claim("You lose!").value_or(Claim()).has_won);
  for (const char* line : {"X wins 3", "Will X win?", "X cannot win", "Too bad, O."}) {
    EXPECT_FALSE(read_claim(line)) << line;
  }
  EXPECT_TRUE(is_plain_tie("It's a draw!"));
  EXPECT_FALSE(is_plain_tie("Draw your mark"));
}

}  // namespace
}  // namespace ttt::classroom
