#include "online/client/seating.hpp"

#include <nlohmann/json.hpp>

#include "base/message.hpp"
#include "host/signals.hpp"
#include "online/client/fetch.hpp"
#include "online/secrets.hpp"

namespace ttt::online {
namespace {

std::string successful_body(const Answer& answer, const std::string& server) {
  if (answer.status == 0) throw Error(tr("Cannot reach {server}: {cause}.", server, answer.body));
  if (answer.status / 100 == 2) return answer.body;
  if (const auto cause = read_refusal(answer.body)) throw Error(translate(*cause));
  throw Error(tr("No tictactoe server answers at {server} ({status}).", server,
                 cat("HTTP ", answer.status, answer.status / 100 == 3 ? "; try https://" : "")));
}

std::string as_body(const nlohmann::json& json) {
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace

std::pair<GameLink, SeatToken> create_game(const std::string& server, const std::string& game,
                                           const std::string& name) {
  const Call call{server + "api/games", as_body({{"game", game}, {"name", name}})};
  const std::string body = successful_body(fetch(call, interrupted()), server);
  return {{server, read_word(body, "id")}, {read_word(body, "token"), Mark::X}};
}

std::optional<SeatToken> take_seat(const GameLink& link, const std::string& name) {
  // The seat may be ours although no answer came. With the same key, asking again is safe.
  const Call call{link.route("/join"), join_body(name, new_secret())};
  Answer answer;
  for (int tries = 0; tries < 3 && (answer.status == 0 || answer.status >= 500); ++tries) {
    answer = fetch(call, interrupted());
  }
  if (answer.status == 409) return std::nullopt;
  return SeatToken{read_word(successful_body(answer, link.server), "token"), Mark::O};
}

MatchState look_at(const GameLink& link) {
  return read_state(successful_body(fetch({link.route("")}, interrupted()), link.server));
}

}  // namespace ttt::online
