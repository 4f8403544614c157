// The server's routes, called directly and with a clock of the test's own.
#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <random>

#include "base/text.hpp"
#include "online/secrets.hpp"
#include "online/server/routes.hpp"

namespace ttt::online {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;

class Served : public testing::Test {
 protected:
  void SetUp() override { restart(); }
  void TearDown() override { std::filesystem::remove_all(folder); }

  void restart(const Quotas& quotas = {}) { routes.emplace(folder, Site(folder, ""), quotas); }

  Response call(const std::string& method, const std::string& path, const std::string& body = "",
                const std::string& token = "") {
    return routes->answer({method, path, body, token.empty() ? "" : "Bearer " + token, address},
                          clock);
  }

  void start(const std::string& game = "classic") {
    const Json made = Json::parse(call("POST", "/api/games", Json{{"game", game}}.dump()).body);
    at = "/api/games/" + made["id"].get<std::string>();
    tokens[Mark::X] = made["token"];
    tokens[Mark::O] = Json::parse(call("POST", at + "/join", R"({"name":"Bo"})").body)["token"];
  }

  Json state() { return Json::parse(call("GET", at).body); }
  int ask(Mark mark, const char* what) { return call("POST", at + what, "", tokens[mark]).status; }

  int move(Mark mark, std::string_view name, std::size_t ply) {
    const Json body = {{"move", name}, {"ply", ply}};
    return call("POST", at + "/moves", body.dump(), tokens[mark]).status;
  }

  void play(std::string_view moves) {
    for (const std::string_view name : split(moves)) {
      const Json now = state();
      ASSERT_EQ(move(*read_mark(now["to_move"].get<std::string>()), name, now["moves"].size()),
                200);
    }
  }

  Response listen(const std::string& token = "") { return call("GET", at + "/events", "", token); }

  void wait(int seconds) {
    clock += seconds;
    routes->tick(clock);
  }

  std::string folder = testing::TempDir() + "tictactoe-" + new_secret();
  std::optional<Routes> routes;
  double clock = 1000;
  std::string address;
  std::string at;
  BySide<std::string> tokens;
};

std::vector<Json> events_of(Stream& stream) {
  std::string text(std::size_t{64} * 1024, '\0');
  text.resize(stream.read(text));
  std::vector<Json> events;
  for (const std::string_view line : split(text, "\n")) {
    if (line.starts_with("data: ")) events.push_back(Json::parse(line.substr(6)));
  }
  return events;
}

TEST_F(Served, RandomGamesOfEachKindAgreeWithTheLibrary) {
  std::mt19937 random(1);
  for (const char* name : {"classic", "misere", "vanishing", "morris", "terni-lapilli", "picaria",
                           "4,5,3", "gomoku", "ultimate", "ultimate-majority"}) {
    start(name);
    Game game(name);
    Json moves = Json::array();
    while (!game.outcome() && moves.size() < FriendMatch::max_moves) {
      const Move next = game.legal_moves()[random() % game.legal_moves().size()];
      ASSERT_EQ(move(other(game.to_move()), game.to_string(next), moves.size()), 409);
      ASSERT_EQ(move(game.to_move(), game.to_string(next), moves.size()), 200);
      moves.push_back(game.to_string(next));
      game.play(next);
    }
    restart();
    EXPECT_EQ(state()["moves"], moves) << name;
    EXPECT_EQ(state()["outcome"], to_string(game.outcome().value())) << name;
    EXPECT_EQ(state()["to_move"], nullptr);
  }
}

TEST_F(Served, ARepeatedMoveChangesNothing) {
  start();
  play("A1 A2 B1 B2 C1");
  const Json before = state();
  EXPECT_EQ(move(Mark::X, "A1", 0), 200);
  EXPECT_EQ(move(Mark::X, "c1", 4), 200);
  EXPECT_EQ(move(Mark::O, "A1", 0), 409);  // It was not O's move.
  EXPECT_EQ(move(Mark::X, "C3", 0), 409);
  EXPECT_EQ(state(), before);
}

TEST_F(Served, RefusalsHaveTheirStatusAndACause) {
  start();
  play("B2");
  const Json before = state();
  const std::string x = tokens[Mark::X];
  const std::string o = tokens[Mark::O];
  const std::string moves = at + "/moves";
  const std::vector<std::pair<Response, int>> cases = {
      {call("POST", "/api/games", "{"), 400},
      {call("POST", "/api/games", "[]"), 400},
      {call("POST", "/api/games", R"({"game":"chess"})"), 400},
      {call("POST", "/api/games", R"({"name":7})"), 400},
      {call("POST", "/api/games", R"({"name":"\u001b[2J"})"), 400},
      {call("POST", "/api/games", "{\"name\":\"\xff\"}"), 400},
      {call("POST", "/api/games", Json{{"name", std::string(41, 'a')}}.dump()), 400},
      {call("POST", "/api/games", std::string(max_body_bytes + 1, ' ')), 413},
      {call("POST", moves, R"({"move":"A1"})", o), 400},
      {call("POST", moves, R"({"move":"A1","ply":-1})", o), 400},
      {call("POST", moves, R"({"move":"what","ply":1})", o), 400},
      {call("POST", moves, R"({"move":"A1","ply":1})"), 401},
      {call("POST", moves, R"({"move":"A1","ply":1})", hash_of(o)), 401},
      {call("POST", moves, R"({"move":"A1","ply":1})", x), 409},
      {call("POST", moves, R"({"move":"A1","ply":3})", o), 409},
      {call("POST", moves, R"({"move":"B2","ply":1})", o), 409},
      {call("POST", at + "/join"), 409},
      {call("POST", at + "/rematch", "", x), 409},
      {listen("stranger"), 401},
      {call("GET", at + "/join"), 404},
      {call("GET", "/api/games"), 404},
      {call("GET", "/api/games/"), 404},
      {call("GET", "/api/games/%"), 404},
      {call("GET", "/games.sqlite"), 404}};
  for (const auto& [response, status] : cases) {
    EXPECT_EQ(response.status, status) << response.body;
    EXPECT_TRUE(Json::parse(response.body)["error"].is_string());
  }
  EXPECT_EQ(state(), before);
}

TEST_F(Served, ATokenIsGoodForItsOwnGameAlone) {
  start();
  const std::string elsewhere = tokens[Mark::X];
  start();
  EXPECT_EQ(call("POST", at + "/resign", "", elsewhere).status, 401);
}

TEST_F(Served, AGuestWhoseAnswerWasLostGetsTheSeatAgain) {
  at = "/api/games/" + Json::parse(call("POST", "/api/games").body)["id"].get<std::string>();
  EXPECT_EQ(state()["names"], Json::parse(R"({"X":"","O":null})"));
  const std::string lost = Json::parse(call("POST", at + "/join", R"({"key":"k"})").body)["token"];
  EXPECT_EQ(call("POST", at + "/join", R"({"key":"j"})").status, 409);
  EXPECT_EQ(call("POST", at + "/join").status, 409);
  tokens[Mark::O] = Json::parse(call("POST", at + "/join", R"({"key":"k"})").body)["token"];
  EXPECT_EQ(call("POST", at + "/resign", "", lost).status, 401);
  EXPECT_EQ(ask(Mark::O, "/resign"), 200);
}

TEST_F(Served, ATakeBackNeedsBothAndReturnsTheAskersMove) {
  start();
  EXPECT_EQ(ask(Mark::X, "/takeback"), 409);
  play("A1 B2 C3");
  ask(Mark::X, "/takeback");
  ask(Mark::X, "/takeback");
  EXPECT_EQ(state()["moves"].size(), 3);
  ask(Mark::O, "/takeback");
  EXPECT_EQ(state()["moves"], Json({"A1", "B2"}));

  ask(Mark::X, "/takeback");
  play("C1");  // That withdraws the request.
  ask(Mark::O, "/takeback");
  EXPECT_EQ(state()["asking"], "O");
  ask(Mark::X, "/takeback");
  EXPECT_EQ(state()["moves"], Json({"A1"}));
}

TEST_F(Served, ARematchSwapsTheStartAndKeepsTheScore) {
  start();
  play("B2");
  ask(Mark::X, "/takeback");
  ask(Mark::O, "/resign");
  EXPECT_EQ(state()["outcome"], "X");
  EXPECT_EQ(move(Mark::O, "A1", 1), 409);
  EXPECT_EQ(ask(Mark::X, "/resign"), 409);
  ask(Mark::O, "/rematch");
  EXPECT_EQ(state()["outcome"], "X");  // The take-back that X wanted is no wish for a rematch.
  ask(Mark::X, "/rematch");
  EXPECT_EQ(state()["to_move"], "O");
  EXPECT_EQ(move(Mark::X, "B2", 0), 409);  // A late repeat from the game before.
  play("B2 A1 C1 A3 A2 C2 B1 B3 C3");
  EXPECT_EQ(state()["score"], Json::parse(R"({"X":1,"O":0,"draw":1})"));
  ask(Mark::X, "/rematch");
  ask(Mark::O, "/rematch");
  restart();
  EXPECT_EQ(state()["to_move"], "X");
  EXPECT_EQ(state()["score"], Json::parse(R"({"X":1,"O":0,"draw":1})"));
}

TEST_F(Served, ALateOrRepeatedRequestChangesNothing) {
  start();
  const auto post = [this](Mark mark, const char* route, const Json& body) {
    return call("POST", at + route, body.dump(), tokens[mark]).status;
  };
  const Json centre = {{"move", "B2"}, {"ply", 0}, {"revision", 0}};
  EXPECT_EQ(post(Mark::X, "/moves", centre), 200);
  EXPECT_EQ(post(Mark::X, "/takeback", {{"revision", 1}}), 200);
  EXPECT_EQ(post(Mark::O, "/takeback", {{"revision", 1}}), 200);
  restart();
  EXPECT_EQ(post(Mark::X, "/moves", centre), 200);
  EXPECT_EQ(post(Mark::O, "/takeback", {{"revision", 1}}), 200);
  EXPECT_EQ(post(Mark::X, "/moves", {{"move", "A1"}, {"ply", 0}, {"revision", 0}}), 409);
  EXPECT_EQ(post(Mark::X, "/resign", {{"revision", 9}}), 409);
  EXPECT_EQ(state()["moves"], Json::array());
  EXPECT_EQ(post(Mark::X, "/resign", {{"revision", 2}}), 200);
  for (const Mark mark : both_marks) EXPECT_EQ(post(mark, "/rematch", {{"revision", 3}}), 200);
  EXPECT_EQ(post(Mark::X, "/resign", {{"revision", 2}}), 200);
  EXPECT_EQ(post(Mark::O, "/resign", {{"revision", 2}}), 409);
  EXPECT_EQ(state()["outcome"], nullptr);
  EXPECT_EQ(state()["revision"], 4);
}

TEST_F(Served, FriendsDeclineRenameAndChangeTheGame) {
  start();
  const auto post = [this](Mark mark, const char* route, const char* body) {
    return call("POST", at + route, body, tokens[mark]).status;
  };
  play("B2");
  for (const Mark declines : both_marks) {
    ask(Mark::X, "/takeback");
    EXPECT_EQ(ask(declines, "/decline"), 200);
    EXPECT_EQ(state()["asking"], nullptr);
  }
  EXPECT_EQ(post(Mark::O, "/name", R"({"name": "Cy"})"), 200);
  EXPECT_EQ(post(Mark::O, "/name", "{}"), 400);
  EXPECT_EQ(state()["names"]["O"], "Cy");
  ask(Mark::O, "/resign");
  EXPECT_EQ(post(Mark::X, "/rematch", R"({"game": "chess"})"), 400);
  post(Mark::X, "/rematch", R"({"game": "gomoku"})");
  post(Mark::O, "/rematch", R"({"game": "morris"})");
  EXPECT_EQ(state()["asking"], "O");
  EXPECT_EQ(state()["next_game"], "morris");
  ask(Mark::X, "/rematch");
  EXPECT_EQ(state()["game"], "morris");
  EXPECT_EQ(state()["score"]["X"], 1);
}

TEST_F(Served, StreamsTellEachChangeAndWhoIsThere) {
  start();
  const auto watcher = listen().stream;
  EXPECT_EQ(events_of(*watcher), std::vector<Json>{state()});
  const auto player = listen(tokens[Mark::O]).stream;
  play("B2 A1");
  const std::vector<Json> events = events_of(*watcher);
  ASSERT_EQ(events.size(), 3);
  EXPECT_EQ(events[0]["present"], Json::parse(R"({"X":false,"O":true})"));
  EXPECT_EQ(events[2], state());
  EXPECT_EQ(events_of(*player), events);
  player->end();
  wait(1);
  EXPECT_EQ(events_of(*watcher).at(0)["present"]["O"], false);
}

TEST_F(Served, AReaderThatFallsFarBehindIsLetGo) {
  start();
  const auto stream = listen().stream;
  play("B2");
  for (int i = 0; i < 200; ++i) ask(Mark::X, "/takeback");
  EXPECT_TRUE(stream->ended());
}

TEST_F(Served, GamesExpireThirtyDaysAfterTheirLastMove) {
  constexpr int day = 24 * 3600;
  start();
  wait(29 * day);
  play("B2");
  wait(29 * day);
  const auto stream = listen().stream;
  ASSERT_TRUE(stream);
  wait(2 * day);
  EXPECT_EQ(call("GET", at).status, 404);
  EXPECT_TRUE(stream->ended());
}

TEST_F(Served, GamesAgeOnlyWhileTheServerRunsAndMakeRoomWhenTheyGo) {
  constexpr int day = 24 * 3600;
  const Quotas room_for_one{.games = 1};
  start();
  play("B2 A1");
  wait(20 * day);
  clock += 365 * day;
  restart(room_for_one);
  wait(0);
  wait(9 * day);
  EXPECT_EQ(call("GET", at).status, 200);
  EXPECT_EQ(call("POST", "/api/games").status, 429);
  wait(2 * day);
  EXPECT_EQ(call("GET", at).status, 404);
  EXPECT_EQ(call("POST", "/api/games").status, 201);
  EXPECT_EQ(call("POST", "/api/games").status, 429);
}

TEST_F(Served, AClassBehindOneAddressIsNeverRefused) {
  address = "pupils";
  for (int pair = 0; pair < 50; ++pair) {
    start("gomoku");
    for (const Mark mark : both_marks) ASSERT_EQ(listen(tokens[mark]).status, 200);
    play("H8 H9 I8 I9");
  }
  for (int pupil = 0; pupil < 100; ++pupil) ASSERT_EQ(listen().status, 200);
  EXPECT_EQ(listen().status, 429);
  EXPECT_EQ(listen(tokens[Mark::X]).status, 200);  // Watchers never keep a player out.
}

TEST_F(Served, QuotasRefuseOnlyTheAddressThatIsPastThem) {
  restart({.games = 5,
           .streams_of_address = 2,
           .requests_of_address = {10, 1},
           .games_of_address = {2, 0.1}});
  const auto create = [&] { return call("POST", "/api/games").status; };
  address = "one";
  start();
  EXPECT_EQ(create(), 201);
  EXPECT_EQ(create(), 429);
  const auto first = listen().stream;
  EXPECT_EQ(listen().status, 200);
  EXPECT_EQ(listen().status, 429);
  for (int i = 0; i < 3; ++i) EXPECT_EQ(call("GET", at).status, 200);
  EXPECT_EQ(call("GET", at).status, 429);
  address = "two";
  EXPECT_EQ(create(), 201);
  address = "one";
  first->end();
  wait(10);
  EXPECT_EQ(listen().status, 200);
  EXPECT_EQ(create(), 201);
  address = "";
  EXPECT_EQ(create(), 201);
  EXPECT_THAT(call("POST", "/api/games").body, HasSubstr("full"));
}

TEST_F(Served, APlayersOldestStreamMakesWayForANewOne) {
  start();
  const auto oldest = listen(tokens[Mark::X]).stream;
  for (std::size_t i = 1; i < Quotas{}.streams_of_seat; ++i) listen(tokens[Mark::X]);
  EXPECT_FALSE(oldest->ended());
  EXPECT_EQ(listen(tokens[Mark::X]).status, 200);
  EXPECT_TRUE(oldest->ended());
}

TEST_F(Served, OnlyThePagesFilesAreServed) {
  std::ofstream(folder + "/index.html") << "<head></head>";
  restart();
  EXPECT_EQ(call("GET", "/").body, R"(<head><meta name="tictactoe-server" content=""></head>)");
  for (const char* path : {"/games.sqlite", "/./index.html", "/../index.html", "//", ""}) {
    EXPECT_EQ(call("GET", path).status, 404) << path;
  }
}

TEST_F(Served, ANewerSchemaIsLeftAlone) {
  start();
  Database(folder, "games.sqlite", {"", "", "", "CREATE TABLE later (x)"})
      .run("SELECT * FROM later");
  EXPECT_THAT([&] { restart(); }, testing::ThrowsMessage<StorageError>(HasSubstr("newer")));
}

TEST(Sender, IsThePeerUnlessAProxyOnThisMachineNamesAnother) {
  EXPECT_EQ(read_sender("127.0.0.1", ""), "");
  EXPECT_EQ(read_sender("::1", "192.0.2.9, 192.0.2.1"), read_sender("192.0.2.1", ""));
  EXPECT_EQ(read_sender("192.0.2.1", "127.0.0.1"), read_sender("::ffff:192.0.2.1", ""));
  EXPECT_NE(read_sender("192.0.2.1", ""), read_sender("192.0.2.2", ""));
  EXPECT_EQ(read_sender("2001:db8::1", ""), read_sender("2001:db8::2", ""));
  EXPECT_NE(read_sender("2001:db8::1", ""), read_sender("2001:db8:0:1::1", ""));
  EXPECT_NE(read_sender("127.0.0.1", "nonsense"), "");
}

}  // namespace
}  // namespace ttt::online
