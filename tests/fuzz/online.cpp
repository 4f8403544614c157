// What the server reads from a request, and what its client reads from an answer or a link.
#include "online/client/link.hpp"
#include "online/events.hpp"
#include "online/match_json.hpp"
#include "online/server/request_parser.hpp"
#include "require.hpp"
#include "session/controller.hpp"

namespace {

using namespace ttt;
using namespace ttt::online;

// Whatever the server accepts, a client can read back.
void as_body(const Game& game, const std::string& text) {
  const Body body = read_body(text);
  FriendMatch match{body.game ? Game(*body.game) : game, {{"", body.name}}};
  if (body.move && body.ply) match.apply(Mark::X, request_from(MatchRequest::Kind::Move, body));
  require(read_state(write_state(match, {})).match.names[Mark::O] == body.name);
}

// What is stored can be stored again, and listed.
void as_shelf(const Game& /*game*/, const std::string& text) {
  Controller controller(0, 0);
  controller.merge(Store::Shelf, controller.merge(Store::Shelf, text));
  controller.act({Action::Games});
  controller.act({Action::Go, "1"});
  static_cast<void>(controller.snapshot());
}

void as_turn_link(const Game& /*game*/, const std::string& text) {
  const std::string link = write_turn_link(read_turn_link(read_fields(text)));
  require(printable(link) == link);
}

void as_request_line(const Game& /*game*/, const std::string& text) {
  require(read_route(text.size() % 2 == 0 ? "GET" : "POST", text).id.find('/') ==
          std::string::npos);
}

void as_headers(const Game& /*game*/, const std::string& text) {
  require(read_sender("192.0.2.1", text) == read_address("192.0.2.1"));
  require(read_sender("127.0.0.1", text).size() < 46);
  require(!read_token(text).empty());
}

void as_link(const Game& /*game*/, const std::string& text) {
  const GameLink link = read_link(text);
  require(printable(link.text()) == link.text() && read_link(link.text()).id == link.id);
}

// Nothing that a server says reaches the screen raw.
void as_answer(const Game& /*game*/, const std::string& text) {
  Controller controller(0, 0);
  FriendActivity* game = &controller.open_match("id", "");
  game->sit(Mark::X);
  for (const std::string& event : EventReader().read(cat("data:", text, "\n\n"))) {
    if (const auto cause = read_refusal(event)) game->lose_contact(*cause);
    game->receive(read_state(event).match, {});
    const Snapshot snapshot = controller.snapshot();
    std::string words = snapshot.news + snapshot.status + snapshot.remark.text;
    for (const Paragraph& paragraph : snapshot.text) words += paragraph.text;
    for (const SeatScore& standing : snapshot.standings) words += standing.name;
    require(printable(words) == words);
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  for (const auto read :
       {as_body, as_request_line, as_headers, as_link, as_answer, as_shelf, as_turn_link}) {
    fuzz(data, size, read);
  }
  return 0;
}
