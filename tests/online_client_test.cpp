// What the terminal's client reads and keeps.
#include <gmock/gmock.h>

#include <filesystem>

#include "online/client/answers.hpp"
#include "online/client/seat_store.hpp"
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
