// What the terminal's client reads and keeps.
#include <gmock/gmock.h>

#include <filesystem>

#include "driver.hpp"
#include "online/client/seat_store.hpp"
#include "online/events.hpp"
#include "online/friend_client.hpp"
#include "online/match_json.hpp"
#include "online/secrets.hpp"

namespace ttt::online {
namespace {

TEST(Link, IsReadAsPeoplePasteIt) {
  for (const char* text :
       {"http://host:1/play/#friend=ab12", " HTTP://host:1/play/index.html?from=chat#friend=ab12\n",
        "host:1/play#friend=ab12&theme=dark", "http://host:1/play/#friend=ab12.",
        "http://host:1/play/api/games/ab12/events"}) {
    EXPECT_EQ(read_link(text).route("/join"), "http://host:1/play/api/games/ab12/join") << text;
  }
  for (const char* text : {"", "ab12", "http://host/", "http://host/#friend=", "#friend=ab12",
                           "ftp://host/#friend=ab12", "file:///index.html#friend=ab12",
                           "http://host/#friend=a%0d", "http://ho st/#friend=ab12"}) {
    EXPECT_THROW(read_link(text), InvalidInput) << text;
  }
}

TEST(Events, AreTheSameWhereverTheStreamIsCut) {
  const std::string stream = ":\n\ndata: one\n\nid: 2\r\ndata:two\r\n\r\ndata: unfinished\n";
  for (std::size_t cut = 0; cut <= stream.size(); ++cut) {
    EventReader reader;
    std::vector<std::string> events = reader.read(stream.substr(0, cut));
    for (const std::string& event : reader.read(stream.substr(cut))) events.push_back(event);
    EXPECT_THAT(events, testing::ElementsAre(" one", "two"));
  }
  EXPECT_THROW(EventReader().read(std::string(100'000, 'a')), InvalidInput);
}

TEST(Answers, ThatMakeNoSenseAreRefused) {
  for (const char* text : {"", "<html>", "[]", "{}", R"({"moves":[5]})"}) {
    EXPECT_THROW(read_state(text), InvalidInput) << text;
  }
  EXPECT_THROW(read_word(R"({"token":"a\r\nHost: b"})", "token"), InvalidInput);
  EXPECT_EQ(read_refusal(R"({"error":"\u001b[2J"})"), "\\x1b[2J");
  EXPECT_EQ(read_refusal("502 Bad Gateway"), std::nullopt);
}

class Client : public testing::Test {
 protected:
  static std::string state_after(const char* moves, std::optional<std::string> second = "Bo") {
    FriendMatch match{Game(), {{"Ann", std::move(second)}}};
    match.game.play_all(moves);
    match.revision = match.game.moves().size();
    return write_state(match, {});
  }

  void stream(const std::string& state) {
    client.take_piece(*game, call(0).id, "data:" + state + "\n\n");
  }
  Exchange call(std::size_t index) { return client.calls(*game).at(index); }

  Driver driver;
  FriendActivity* game = &driver.open_match("id", "");
  FriendClient client{*game, {Mark::X, "token"}, "key"};
};

TEST_F(Client, SendsAMoveAgainOnlyAfterANewState) {
  stream(state_after(""));
  driver.type("B2");
  for (const auto& [status, body] :
       {std::pair(0, ""), {200, "<html>"}, {503, R"({"error":"Full."})"}}) {
    EXPECT_EQ(call(1).path, "/moves");
    client.take_answer(*game, call(1).id, status, body);
    EXPECT_THAT(driver.words(), HasSubstr("Offline"));
    EXPECT_EQ(client.calls(*game).size(), 1);
    EXPECT_GT(call(0).delay, 0);
    stream(state_after(""));
  }
  client.take_answer(*game, call(1).id, 409, R"({"error":"No."})");
  EXPECT_EQ(driver.snapshot().remark.text, "No.");
}

TEST_F(Client, IgnoresAStreamThatItHasGivenUp) {
  const std::uint32_t old = call(0).id;
  client.reconnect(true);
  EXPECT_FALSE(call(0).is_stream);
  client.take_answer(*game, old, 404, R"({"error":"Gone."})");
  client.take_answer(*game, call(0).id, 200, state_after("B2 A1"));
  EXPECT_EQ(driver.snapshot().status, "Your move (X).");
  client.take_answer(*game, call(0).id, 404, R"({"error":"Gone."})");
  EXPECT_THAT(client.calls(*game), IsEmpty());
}

TEST_F(Client, JoinsWithOneKeyUntilItIsAnswered) {
  client = FriendClient(*game, {}, "secret");
  stream(state_after("", std::nullopt));
  driver.type("join Bo");
  for (const int status : {0, 200}) {
    EXPECT_EQ(call(0).body, R"({"key":"secret","name":"Bo"})");
    client.take_answer(*game, call(0).id, status, R"({"token":"mine"})");
  }
  EXPECT_EQ(call(0).token, "mine");
  EXPECT_EQ(driver.snapshot().mark, Mark::O);
}

TEST(SeatStore, GivesATokenOnlyForItsOwnServer) {
  const std::string folder = testing::TempDir() + "tictactoe-" + new_secret();
  SeatStore(folder).keep({"http://one/", "id"}, {"token", Mark::O});
  EXPECT_EQ(SeatStore(folder).find({"http://one/", "id"}).value().token, "token");
  EXPECT_EQ(SeatStore(folder).find({"http://one/", "id"}).value().mark, Mark::O);
  EXPECT_FALSE(SeatStore(folder).find({"http://two/", "id"}));
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(folder + "/seats.sqlite").permissions(),
            perms::owner_read | perms::owner_write);
  std::filesystem::remove_all(folder);
}

}  // namespace
}  // namespace ttt::online
