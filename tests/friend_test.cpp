// Games with a friend: by a server, which the test stands in for, and by links.
#include "driver.hpp"
#include "online/match_json.hpp"

namespace ttt {
namespace {

FriendMatch match_after(const std::string& moves, const char* game = "classic") {
  FriendMatch match{Game(game), {{"Ann", "Bo"}}};
  match.game.play_all(moves);
  match.revision = match.game.moves().size();
  return match;
}

class Seated : public Driver {
 public:
  Seated(std::optional<Mark> seat, const FriendMatch& match) {
    open_match("id", "").sit(seat);
    hear(match);
  }

  void hear(const FriendMatch& match) { friend_game()->receive(match, {{true, true}}); }

  [[nodiscard]] Names sent() {
    Names lines;
    for (const MatchRequest& each : friend_game()->take_requests()) {
      lines.push_back(cat(online::route_of(each.kind), ' ', each.text, '@', *each.revision));
    }
    return lines;
  }

  [[nodiscard]] std::size_t plies() const { return snapshot().game.moves().size(); }
};

TEST(Friend, AMoveShowsAtOnceAndIsSentOnce) {
  Seated ann(Mark::X, match_after(""));
  ann.type("B2");
  EXPECT_EQ(ann.plies(), 1);
  EXPECT_THAT(ann.sent(), ElementsAre("moves B2@0"));
  EXPECT_THROW(ann.type("A1"), IllegalMove);
  ann.hear(match_after(""));  // Someone came or left meanwhile.
  EXPECT_EQ(ann.plies(), 1);
  ann.hear(match_after("B2 A1"));
  EXPECT_THAT(ann.words(), HasSubstr("Bo played A1.\nYour move (X)."));
  EXPECT_THAT(ann.sent(), IsEmpty());
  Names heard;
  for (const Event& event : ann.take_events()) {
    if (event.kind == Event::Kind::Moved) heard.push_back(cat(event.mark, event.move));
  }
  EXPECT_THAT(heard, ElementsAre("XB2", "OA1"));
}

TEST(Friend, AfterALostConnectionAMoveIsRepeatedOnlyIfItDidNotArrive) {
  for (const bool arrived : {false, true}) {
    Seated ann(Mark::X, match_after(""));
    ann.type("B2");
    ASSERT_EQ(ann.sent().size(), 1);
    ann.friend_game()->lose_contact("");
    EXPECT_THAT(ann.words(), HasSubstr("Offline"));
    ann.hear(match_after(arrived ? "B2" : ""));
    EXPECT_EQ(ann.sent().size(), arrived ? 0 : 1);
    EXPECT_EQ(ann.plies(), 1);
    EXPECT_THAT(ann.words(), Not(HasSubstr("Offline")));
  }
}

TEST(Friend, AMoveMadeOfflineOutlivesAReloadUnlessTheGameHasChanged) {
  for (const bool has_changed : {false, true}) {
    std::string store;
    Seated ann(Mark::X, match_after("A1 A2", "5,5,4"));
    ann.friend_game()->lose_contact("");
    ann.type("E5");
    EXPECT_THAT(ann.sent(), IsEmpty());
    ann.sync(store);
    Driver reloaded({}, 2);
    reloaded.sync(store);
    reloaded.enter("games/1");
    EXPECT_EQ(reloaded.snapshot().game.board(), "XO.../...../...../...../....X");
    reloaded.friend_game()->receive(match_after(has_changed ? "" : "A1 A2", "5,5,4"), {});
    EXPECT_EQ(reloaded.friend_game()->take_requests().size(), has_changed ? 0 : 1);
  }
}

TEST(Friend, ARefusedMoveComesBackWithTheCause) {
  Seated ann(Mark::X, match_after("A1 A2 B1 B2"));
  ann.type("C1");
  EXPECT_THAT(ann.words(), Not(HasSubstr("win")));  // Not before the server has it.
  ann.friend_game()->refused(ann.friend_game()->take_requests().at(0), "No.");
  EXPECT_EQ(ann.plies(), 4);
  EXPECT_THAT(ann.words(), HasSubstr("Your move (X).\nNo."));
}

TEST(Friend, AServerIsNotTrusted) {
  const std::string start = R"({"game": "classic", "first": "X", "names": {"X": "\u001b[2J\n)" +
                            std::string(1000, 'a') + R"("}, "outcome": "O", "moves": )";
  EXPECT_THROW(online::read_state(start + R"(["B2", "B2"]})"), Error);
  const FriendMatch match = online::read_state(start + R"(["B2"]})").match;
  EXPECT_EQ(match.outcome(), std::nullopt);
  EXPECT_THAT(*match.names[Mark::X], testing::StartsWith("\\x1b[2J\\x0aaaa"));
  EXPECT_LT(match.names[Mark::X]->size(), 50);
}

TEST(Friend, TheCoachIsSilentUntilTheEndAndASecondTryStaysInTheReview) {
  Seated bo(Mark::O, match_after("A1 B2 C3"));
  for (const char* word : {"hint", "values", "review", "new"}) {
    EXPECT_THROW(bo.type(word), IllegalMove) << word;
  }
  bo.hear(match_after("A1 B2 C3 A3 C1 B1 C2"));
  bo.enter("review/try/A2");
  EXPECT_EQ(bo.snapshot().mode, Mode::Review);
  EXPECT_THAT(bo.list(),
              ElementsAre("Classic with Ann: On the board now. 7 moves. Ann wins! Score 0-1."));
  EXPECT_EQ(bo.snapshot().mode, Mode::Review);
  bo.enter("leave");
  EXPECT_EQ(bo.snapshot().mode, Mode::Friend);
}

TEST(Friend, ALessonCoversTheGameAndLeavingItSaysSo) {
  Seated bo(Mark::O, match_after(""));
  bo.enter("learn 1");
  bo.hear(match_after("B2"));
  EXPECT_THAT(bo.words(), HasSubstr("Your friend is waiting for you."));
  bo.enter("leave/leave");
  EXPECT_EQ(bo.snapshot().status, "Your move (O).");
  EXPECT_THROW(bo.choose("level", "hard"), IllegalMove);
  bo.enter("leave");
  EXPECT_THAT(bo.words(), HasSubstr("is kept in Your games"));
  bo.choose("game", "misere");
  bo.script("5");
  EXPECT_THAT(bo.words(), HasSubstr("A friend is waiting"));
  EXPECT_THAT(bo.list(),
              ElementsAre(HasSubstr("with Ann: 1 move. Your move (O)."), HasSubstr("Mis")));
}

TEST(Friend, ResigningIsAskedTwiceAndIsFinal) {
  Seated ann(Mark::X, match_after("B2 A1"));
  ann.enter("resign/no");
  EXPECT_THAT(ann.sent(), IsEmpty());
  ann.enter("resign/yes");
  EXPECT_THAT(ann.sent(), ElementsAre("resign @2"));
  FriendMatch match = match_after("B2 A1");
  match.apply(Mark::X, {MatchRequest::Kind::Resign});
  ann.hear(match);
  for (const Mark side : both_marks) match.apply(side, {MatchRequest::Kind::Rematch, "morris"});
  ann.hear(match);
  EXPECT_THAT(ann.list(),
              ElementsAre(HasSubstr("morris"), HasSubstr("You resigned. Bo wins! Score 0-1.")));
  ann.enter("games/2");
  for (const char* line : {"C3", "undo"}) EXPECT_THROW(ann.type(line), IllegalMove) << line;
  EXPECT_EQ(ann.score(), "0-1-0");
}

TEST(Friend, AResignationMadeOfflineIsSentLaterEvenAfterAMove) {
  std::string store;
  Seated ann(Mark::X, match_after("B2"));
  ann.friend_game()->lose_contact("");
  ann.enter("resign/yes");
  EXPECT_THAT(ann.words(), HasSubstr("Your resignation will be sent"));
  ann.sync(store);
  Driver reloaded({}, 2);
  reloaded.sync(store);
  reloaded.enter("games/1");
  reloaded.friend_game()->receive(match_after("B2 A1"), {});
  EXPECT_THAT(reloaded.friend_game()->take_requests(),
              ElementsAre(MatchRequest{MatchRequest::Kind::Resign, "", 0, 2}));
}

TEST(Friend, AGameThatTheServerHasDeletedTakesNoMove) {
  Seated ann(Mark::X, match_after(""));
  ann.friend_game()->close("There is no such game.");
  EXPECT_THROW(ann.type("B2"), IllegalMove);
  ann.enter("leave");
  EXPECT_FALSE(ann.snapshot().friend_waits);
}

TEST(Friend, ARefusalDoesNotStayUnderTheNextRequest) {
  FriendMatch match = match_after("B2 A1");
  Seated ann(Mark::X, match);
  for (const auto kind :
       {MatchRequest::Kind::Takeback, MatchRequest::Kind::Decline, MatchRequest::Kind::Takeback}) {
    match.apply(Mark::O, {kind});
    ann.hear(match);
    EXPECT_EQ(ann.snapshot().remark.text.empty(), kind == MatchRequest::Kind::Takeback);
  }
}

TEST(Friend, ChoosingAGameOffersIt) {
  FriendMatch match = match_after("B2");
  Seated ann(Mark::X, match);
  Seated bo(Mark::O, match);
  ann.choose("game", "gomoku");
  match.apply(Mark::X, ann.friend_game()->take_requests().at(0));
  bo.hear(match);
  EXPECT_EQ(bo.snapshot().status, "Ann asks for a rematch, of Gomoku.");
  bo.type("rematch");
  match.apply(Mark::O, bo.friend_game()->take_requests().at(0));
  ann.hear(match);
  EXPECT_EQ(ann.snapshot().game.name(), "gomoku");
  EXPECT_EQ(ann.score(), "0-0-0");
  EXPECT_THROW(match.apply(Mark::X, {MatchRequest::Kind::Rematch, "gomoku"}), IllegalMove);
}

TEST(Friend, AVisitorMayJoinWhileTheSeatIsFreeAndAWatcherStoresNothing) {
  FriendMatch open = match_after("B2");
  open.names[Mark::O].reset();
  EXPECT_THAT(Seated(Mark::X, open).list(), ElementsAre(HasSubstr("Nobody has joined")));
  Seated visitor(std::nullopt, open);
  visitor.type("join");
  EXPECT_THAT(visitor.sent(), ElementsAre("join @1"));
  visitor.hear(match_after("B2"));
  EXPECT_THAT(visitor.words(), HasSubstr("watching"));
  for (const char* word : {"join", "A1", "resign", "takeback"}) {
    EXPECT_THROW(visitor.type(word), IllegalMove) << word;
  }
  visitor.hear(match_after("B2 A1 B1 A2 B3"));
  visitor.enter("review/go 1");
  EXPECT_THAT(lower(visitor.words()), Not(HasSubstr("you")));
  EXPECT_THAT(visitor.list(), IsEmpty());
}

class ByLinks : public testing::Test {
 protected:
  // Both play their moves in turn, and each link is opened.
  void play(std::string_view moves) {
    for (const std::string_view move : split(moves)) {
      Driver& mover = ann.snapshot().open.empty() ? bo : ann;
      mover.type(move);
      links.push_back(read_fields(mover.snapshot().match->link));
      (&mover == &ann ? bo : ann).open_turn_link(links.back());
    }
  }

  void SetUp() override {
    ann.open_turn_link(read_fields("turn=X&game=classic&first=X&id=123456"));
  }

  Driver ann{{}, 1};
  Driver bo{{}, 2};
  std::vector<LinkFields> links;
};

TEST_F(ByLinks, NobodyWaitsForAGameThatWasNeverSent) {
  ann.enter("leave");
  EXPECT_THAT(ann.words(), Not(HasSubstr("waiting")));
  ann.open_turn_link(read_fields("turn=X&game=classic&first=X&moves=A1,B1&id=123456"));
  ann.enter("leave");
  EXPECT_THAT(ann.words(), HasSubstr("A friend is waiting"));
}

TEST_F(ByLinks, OldLinksAndYourOwnChangeNothing) {
  play("A1 B1 A2 B2");
  for (const LinkFields& link : links) {
    for (Driver* driver : {&ann, &bo}) {
      driver->open_turn_link(link);
      EXPECT_EQ(driver->snapshot().game.moves().size(), 4);
      EXPECT_EQ(driver->snapshot().mark, driver == &ann ? Mark::X : Mark::O);
      EXPECT_EQ(driver->words().find("old one") != std::string::npos, &link != &links.back());
    }
  }
}

TEST_F(ByLinks, YourOwnLinkInAnotherBrowserDoesNotSeatYouAsYourFriend) {
  play("B2 A1");
  Driver chat({}, 3);
  chat.open_turn_link(links[0]);
  chat.open_turn_link(links[1]);
  EXPECT_EQ(chat.snapshot().status, "Your move (X).");
  EXPECT_EQ(chat.snapshot().news, "Your friend played A1.");
  chat.type("C3");
  chat.open_turn_link(read_fields(chat.link()));
  EXPECT_EQ(chat.snapshot().mark, Mark::X);
}

TEST_F(ByLinks, AGameThatIsChosenInMidGameIsTheRematch) {
  ann.choose("game", "misere");
  EXPECT_EQ(ann.snapshot().game.name(), "misere");  // Nobody has moved yet.
  play("A1");
  ann.choose("game", "gomoku");
  play("B1 A2 B2 A3");
  EXPECT_THAT(bo.words(), HasSubstr("The rematch will be Gomoku."));
  bo.type("rematch");
  EXPECT_EQ(bo.snapshot().game.name(), "gomoku");
}

TEST_F(ByLinks, YourSeatIsKnownAfterTheGameIsDeleted) {
  play("A1");
  ann.enter("leave/games/delete 1/yes");
  ann.open_turn_link(links[0]);
  EXPECT_EQ(ann.snapshot().mark, Mark::X);
}

TEST_F(ByLinks, AnAnsweredMoveStandsAndBothAreToldWhy) {
  play("A1");
  ann.enter("takeback/B2");
  bo.type("C3");
  bo.open_turn_link(read_fields(ann.snapshot().match->link));
  EXPECT_THAT(bo.words(), HasSubstr("Your answer stands."));
  ann.open_turn_link(read_fields(bo.snapshot().match->link));
  EXPECT_THAT(ann.words(), HasSubstr("so that move stands."));
  EXPECT_EQ(ann.snapshot().game.board(), bo.snapshot().game.board());
}

TEST_F(ByLinks, TwoEndsOfOneGameBothStandAndTheNextBegins) {
  play("B1 A3 A2 C1 B3 A1");
  ann.type("B2");
  bo.enter("takeback/B2");
  bo.open_turn_link(read_fields(ann.snapshot().match->link));
  EXPECT_THAT(bo.words(), HasSubstr("ended differently"));
  play("C3");
  EXPECT_EQ(ann.snapshot().game.board(), ".../.../..O");
  EXPECT_EQ(ann.score(), "1-0-0");
  EXPECT_EQ(bo.score(), "1-0-0");
}

TEST_F(ByLinks, OnlyWhoeverHasSeenTheEndStartsTheRematch) {
  play("A1 B1 A2 B2 A3");
  EXPECT_FALSE(ann.can(Action::Rematch));
  bo.type("rematch misere");
  play("B2");
  EXPECT_EQ(ann.snapshot().game.name(), "misere");
  EXPECT_EQ(ann.score(), "1-0-0");
  EXPECT_EQ(bo.score(), "0-1-0");
}

TEST_F(ByLinks, AMoveThatWasTakenBackIsReplacedUntilItIsAnswered) {
  play("A1");
  ann.type("takeback");
  play("C3");
  bo.open_turn_link(links[0]);
  EXPECT_EQ(bo.snapshot().game.board(), ".../.../..X");
}

}  // namespace
}  // namespace ttt
