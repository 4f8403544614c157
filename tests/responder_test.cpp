// Our players as bots in the protocols of others.
#include "bots/responder.hpp"

#include "base/text.hpp"
#include "support.hpp"

namespace ttt {
namespace {

using testing::StartsWith;

// Takes the first free cell, and keeps what it was asked.
class RespondingWitness final : public Player {
 public:
  [[nodiscard]] std::string name() const override { return "witness"; }

  Move choose(const Game& asked, Context& context) override {
    game = asked;
    seconds = context.limits.seconds;
    return asked.legal_moves().front();
  }

  Game game;
  double seconds = 0;
};

// The answers to lines that are written with | between them.
Names responses_to(Responder& responder, std::string_view lines) {
  Names heard;
  for (const std::string_view line : split(lines, "|")) {
    const std::string answer = responder.hear(cat(line, '\r')).value_or("(end)");
    if (!answer.empty()) heard.push_back(answer);
  }
  return heard;
}

class AsBrain : public testing::Test {
 protected:
  Names send(std::string_view lines) { return responses_to(*brain, lines); }

  RespondingWitness player;
  std::unique_ptr<Responder> brain = make_brain(player, {}, "1.2");
};

TEST_F(AsBrain, PlaysAGameWithTheColumnFirst) {
  EXPECT_THAT(send("ABOUT|START 20| |BEGIN|INFO colour blue|turn 19,1"),
              ElementsAre(R"(name="tictactoe", version="1.2")", "OK", "0,0", "1,0"));
  EXPECT_EQ(player.game.at(0), Mark::X);
  EXPECT_EQ(player.game.at(39), Mark::O);
  EXPECT_THAT(send("TAKEBACK 1,0|TAKEBACK 19,1|TURN 1,0|RESTART|TURN 1,0|END"),
              ElementsAre("OK", "OK", "2,0", "OK", "0,0", "(end)"));
}

TEST_F(AsBrain, TakesABoardInAnyOrder) {
  EXPECT_THAT(send("RECTSTART 5,3|BOARD|4,2,2|0,0,2|1,1,1|DONE"), ElementsAre("OK", "1,0"));
  EXPECT_EQ(player.game.board(), "X..../.O.../....X");
  EXPECT_THAT(send("BOARD|DONE"), ElementsAre("0,0"));
}

TEST_F(AsBrain, GivesOneErrorForABadCommandAndKeepsItsBoard) {
  EXPECT_THAT(send("BEGIN"), ElementsAre(HasSubstr("START first")));
  EXPECT_THAT(send("START 21|START|START 4"), testing::Each(StartsWith("ERROR ")));
  send("START 15|BEGIN");
  for (const auto& [lines, cause] :
       {std::pair{"TURN 0,0", "0,0 is already occupied"},
        {"TURN 15,0", "from 0,0 to 14,14"},
        {"BEGIN", "cannot be my turn"},
        {"TAKEBACK 3,3", "no stone"},
        {"BOARD|1,1,3|x|2,2,2|DONE", "\"1,1,3\" is not a stone"},
        {"BOARD|0,0,2|1,0,2|2,0,2|3,0,2|4,0,2|0,1,1|1,1,1|2,1,1|3,1,1|DONE", "game is over"}}) {
    EXPECT_THAT(send(lines), ElementsAre(testing::AllOf(StartsWith("ERROR "), HasSubstr(cause))));
  }
  EXPECT_THAT(send("YXSTOP|SWAP2BOARD|7,7|DONE|TURN 1,0"),
              ElementsAre(StartsWith("UNKNOWN"), StartsWith("UNKNOWN"), "2,0"));
}

TEST_F(AsBrain, RefusesOtherRulesWhenItIsAskedToMove) {
  for (const int rule : {2, 4, 8, 9}) {
    EXPECT_THAT(send(cat("INFO rule ", rule, "|START 15|BEGIN")),
                ElementsAre("OK", StartsWith("ERROR Rule")));
  }
  EXPECT_THAT(send("INFO rule 0|BEGIN"), ElementsAre("0,0"));
  EXPECT_THAT(send("INFO rule 1|RESTART|BEGIN"), ElementsAre("OK", "0,0"));
  EXPECT_EQ(player.game.name(), "15,15,5,exact");
}

TEST_F(AsBrain, KeepsWithinBothClocks) {
  const auto seconds_after = [&](std::string_view info) {
    send(cat("START 15|", info, "|BEGIN"));
    return player.seconds;
  };
  EXPECT_DOUBLE_EQ(seconds_after("INFO time_left 2147483647"), 0.9);
  EXPECT_DOUBLE_EQ(seconds_after("INFO timeout_turn 5000"), 4.5);
  EXPECT_DOUBLE_EQ(seconds_after("INFO timeout_match 20000"), 0.9);
  EXPECT_DOUBLE_EQ(seconds_after("INFO time_left 2000"), 0.09);
  EXPECT_DOUBLE_EQ(seconds_after("INFO time_left -7"), 0.002);
  EXPECT_DOUBLE_EQ(seconds_after("INFO timeout_match 0|INFO time_left 0"), 4.5);
  EXPECT_DOUBLE_EQ(seconds_after("INFO timeout_turn 0"), 0.002);
}

TEST(AsCodinGameBot, AnswersEachQuestionThatWeWouldAsk) {
  RespondingWitness player;
  Random random(1);
  const auto bot = make_codingame_responder(Game("ultimate"), player, {});
  for (int round = 0; round < 2; ++round) {
    for (Game game("ultimate"); !game.outcome();) {
      std::string question = write_question(Protocol::CodinGame, game, game.legal_moves());
      std::replace(question.begin(), question.end(), '\n', '|');
      const Move move = game.legal_moves().front();
      ASSERT_THAT(responses_to(*bot, question),
                  ElementsAre(cat(move.to() / 9, ' ', move.to() % 9)));
      game.play(move);
      if (!game.outcome()) game.play(random.pick(game.legal_moves()));
    }
  }
}

TEST(AsCodinGameBot, FollowsASingleOfferAndNoticesAnotherGame) {
  RespondingWitness player;
  EXPECT_THAT(responses_to(*make_codingame_responder(Game(), player, {}), "-1 -1|1|2 1"),
              ElementsAre("2 1"));
  for (const char* lines : {"-1 -1|81", "4 4", "0 0|2|1 1|2 2"}) {
    EXPECT_THAT(refusal<InvalidInput>(
                    [&] { responses_to(*make_codingame_responder(Game(), player, {}), lines); }),
                HasSubstr("--game ultimate-majority"));
  }
}

TEST(GomocupBoard, StonesTakeTurnsAlsoFromASetUpPosition) {
  Game game = Game::from_board("3,5,5", "XX.../...../....O");
  game.play_all("B2");
  EXPECT_EQ(write_question(Protocol::Gomocup, game, {}),
            "BOARD\r\n0,0,1\r\n4,2,2\r\n1,0,1\r\n1,1,2\r\nDONE\r\n");
}

}  // namespace
}  // namespace ttt
