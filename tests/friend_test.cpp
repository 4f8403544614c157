// The game with a friend, with the test in the place of the server.
#include <gmock/gmock.h>

#include "base/text.hpp"
#include "session/controller.hpp"
#include "session/friend_game.hpp"

namespace ttt {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

FriendState told_after(const std::string& moves) {
  return {"classic", "X", moves, "", "", {{"Ann", "Bo"}}, {{true, true}}, {}, 0};
}

struct FriendClient {
  explicit FriendClient(std::optional<Mark> seat, const FriendState& state,
                        const FriendOptions& options = {"id"})
      : game(&controller.start_friend_game(options, seat)) {
    game->receive(state);
  }

  [[nodiscard]] std::vector<std::string> sent() const {
    std::vector<std::string> lines;
    for (const FriendRequest& each : game->take_requests()) {
      lines.push_back(each.move.empty() ? each.route : cat(each.move, '@', each.ply));
    }
    return lines;
  }

  [[nodiscard]] std::string words() const {
    const Snapshot snapshot = controller.snapshot();
    std::string text = cat(snapshot.news, ' ', snapshot.status, ' ', snapshot.remark.text);
    for (const Paragraph& paragraph : snapshot.text) text += ' ' + paragraph.text;
    return text;
  }

  [[nodiscard]] std::size_t plies() const { return controller.snapshot().game.moves().size(); }
  std::vector<Shelved> shelf() { return controller.stored_games(); }

  Controller controller{1, 1};
  FriendGame* game;
};

TEST(Friend, AMoveShowsAtOnceAndIsSentOnce) {
  FriendClient ann(Mark::X, told_after(""));
  ann.controller.type("B2");
  EXPECT_EQ(ann.plies(), 1);
  EXPECT_THAT(ann.sent(), ElementsAre("B2@0"));
  EXPECT_THROW(ann.controller.type("A1"), IllegalMove);
  ann.game->receive(told_after(""));  // Someone came or left meanwhile.
  EXPECT_EQ(ann.plies(), 1);
  ann.game->receive(told_after("B2 A1"));
  EXPECT_THAT(ann.words(), HasSubstr("Bo played A1. Your move (X)."));
  EXPECT_THAT(ann.sent(), IsEmpty());
  std::vector<std::string> heard;
  for (const Event& event : ann.controller.take_events()) {
    if (event.kind == Event::Kind::Moved) heard.push_back(cat(event.mark, event.move));
  }
  EXPECT_THAT(heard, ElementsAre("XB2", "OA1"));
}

TEST(Friend, AfterALostConnectionAMoveIsRepeatedOnlyIfItDidNotArrive) {
  for (const bool arrived : {false, true}) {
    FriendClient ann(Mark::X, told_after(""));
    ann.controller.type("B2");
    ASSERT_EQ(ann.sent().size(), 1);
    ann.game->lose_contact("");
    EXPECT_THAT(ann.words(), HasSubstr("Offline"));
    ann.game->receive(told_after(arrived ? "B2" : ""));
    EXPECT_EQ(ann.sent().size(), arrived ? 0 : 1);
    EXPECT_EQ(ann.plies(), 1);
    EXPECT_THAT(ann.words(), Not(HasSubstr("Offline")));
  }
}

TEST(Friend, AMoveMadeOfflineWaitsAndIsDroppedIfTheGameHasChanged) {
  FriendClient ann(Mark::X, told_after("A1 A2"));
  ann.game->lose_contact("");
  ann.controller.type("B2");
  EXPECT_THAT(ann.sent(), IsEmpty());
  ann.game->receive(told_after(""));
  EXPECT_THAT(ann.sent(), IsEmpty());
  EXPECT_EQ(ann.plies(), 0);
}

TEST(Friend, ARefusedMoveComesBackWithTheCause) {
  FriendClient ann(Mark::X, told_after("A1 A2 B1 B2"));
  ann.controller.type("C1");
  EXPECT_THAT(ann.words(), Not(HasSubstr("win")));  // Not before the server has it.
  ann.game->refused("The disk is full.");
  EXPECT_EQ(ann.plies(), 4);
  EXPECT_THAT(ann.words(), HasSubstr("Your move (X). The disk is full."));
  EXPECT_THAT(ann.shelf(), IsEmpty());
}

TEST(Friend, AnImpossibleGameChangesNothing) {
  const FriendClient ann(Mark::X, told_after("B2"));
  const std::string before = ann.words();
  FriendState chess = told_after("");
  chess.game = "chess";
  for (const FriendState& state :
       {told_after("B2 B2"), told_after("Z9"), told_after("A1 A2 B1 B2 C1 C2"), chess}) {
    EXPECT_THROW(ann.game->receive(state), Error);
    EXPECT_EQ(ann.words(), before);
  }
}

TEST(Friend, ANameIsShortPlainText) {
  FriendState state = told_after("B2 A1");
  state.names[Mark::O] = "\x1b[2J\n" + std::string(1000, 'a');
  const std::string words = FriendClient(Mark::X, state).words();
  EXPECT_THAT(words, HasSubstr("\\x1b[2J\\x0aaaa"));
  EXPECT_LT(words.size(), 200);
}

TEST(Friend, TheCoachIsSilentUntilTheEndAndThenTheGameIsShelvedOnce) {
  FriendClient bo(Mark::O, told_after("A1 A2 B1"));
  for (const char* word : {"hint", "values", "review", "new"}) {
    EXPECT_THROW(bo.controller.type(word), IllegalMove) << word;
  }
  EXPECT_FALSE(bo.controller.job());
  EXPECT_EQ(bo.controller.game_to_save().game.moves().size(), 3);
  FriendState end = told_after("A1 A2 B1 B2 C1");
  end.wins[Mark::X] = 1;
  bo.game->receive(end);
  EXPECT_THAT(bo.words(), HasSubstr("Ann wins!"));
  bo.controller.type("review");
  EXPECT_EQ(bo.controller.snapshot().mode, Mode::Review);
  EXPECT_EQ(bo.controller.current_game().game.moves().size(), 5);

  FriendClient reloaded(Mark::O, end);
  reloaded.controller.merge(Store::Shelf, bo.controller.merge(Store::Shelf, ""));
  ASSERT_EQ(reloaded.shelf().size(), 1);
  EXPECT_EQ(reloaded.shelf()[0].record.mark, Mark::O);
  EXPECT_EQ(total_score(reloaded.shelf()[0].record).two, 1);

  FriendState rematch = told_after("");
  rematch.first = "O";
  bo.game->receive(rematch);
  EXPECT_THAT(bo.words(), HasSubstr("Your move (O)."));
  EXPECT_EQ(bo.shelf().size(), 1);
}

TEST(Friend, TheGameThatWasInHandIsKept) {
  FriendClient ann(Mark::X, told_after(""));
  ann.controller.follow({{"players", "2"}, {"moves", "C3"}});
  ann.game = &ann.controller.start_friend_game({"id"}, Mark::X);
  FriendState end = told_after("B2");
  end.resigned = "O";
  ann.game->receive(end);
  EXPECT_THAT(ann.words(), HasSubstr("Bo resigned. You win!"));
  EXPECT_EQ(ann.shelf().size(), 2);
  ann.game->lose_contact("");
  EXPECT_THAT(ann.words(), HasSubstr("You win!  Offline."));
}

TEST(Friend, AVisitorMayJoinWhileTheSeatIsFreeAndOtherwiseWatches) {
  FriendState open = told_after("B2");
  open.names[Mark::O].reset();
  EXPECT_TRUE(FriendClient(Mark::X, open).controller.snapshot().awaits_friend);
  FriendClient visitor(std::nullopt, open);
  EXPECT_THAT(visitor.sent(), IsEmpty());
  visitor.controller.type("join");
  EXPECT_THAT(visitor.sent(), ElementsAre("join"));
  visitor.game->receive(told_after("B2"));
  EXPECT_THAT(visitor.words(), HasSubstr("watching"));
  for (const char* word : {"join", "A1", "resign", "takeback"}) {
    EXPECT_THROW(visitor.controller.type(word), IllegalMove) << word;
  }
}

TEST(Friend, ByLinksTheScoreCountsTheGameThatHasJustEnded) {
  FriendState end = told_after("A1 A2 B1 B2 C1");
  end.wins[Mark::X] = 2;
  EXPECT_EQ(FriendClient(Mark::X, end, {"id", true}).controller.snapshot().standings[0].wins, 3);
  EXPECT_EQ(FriendClient(Mark::X, end).controller.snapshot().standings[0].wins, 2);
}

}  // namespace
}  // namespace ttt
