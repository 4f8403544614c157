#include "wasm/friend.hpp"

#include "online/match_json.hpp"

namespace ttt {

namespace {

// The page passes on the server's JSON as fields, in which the score counts the present game.
FriendMatch match_from(const std::string& fields) {
  FriendMatch match = read_match_fields(read_fields(fields), false);
  if (!match.names[Mark::X]) online::reject_answer();
  match.set_score(match.earlier_wins, match.earlier_draws);
  return match;
}

}  // namespace

std::string friend_request(Controller& controller, std::string_view op,
                           std::span<const std::string> args) {
  if (op == "friend-others") return join(controller.other_matches(), " ");
  if (op == "friend-news") controller.update_match(args[0], match_from(args[1]));
  if (op == "friend-by-server") controller.open_match(args[0], "");
  if (op == "friend-by-links") controller.open_turn_link(read_fields(args[0]), read_mark(args[1]));
  if (op == "friend-check") match_from(args[0]);
  FriendActivity* game = controller.friend_game();
  if (game == nullptr) return {};
  if (op == "friend-sit") game->sit(read_mark(args[0]));
  if (op == "friend-offline") game->lose_contact(args[0]);
  if (op == "friend-closed") game->close(args[0]);
  if (op == "friend-refused") {
    game->refused(
        {online::kind_of_route(args[0]).value(), args[1], 0, parse_number("A revision", args[2])},
        args[3]);
  }
  if (op == "friend-state") {
    const std::string present = field_of(read_fields(args[0]), "present");
    game->receive(match_from(args[0]), {{present.starts_with('X'), present.ends_with('O')}});
  }
  return {};
}

std::vector<Post> take_posts(Controller& controller) {
  std::vector<Post> posts;
  if (FriendActivity* game = controller.friend_game()) {
    for (const MatchRequest& request : game->take_requests()) {
      posts.push_back({std::string(online::route_of(request.kind)), online::body_of(request),
                       request.text, cat(request.revision.value_or(0))});
    }
  }
  return posts;
}

}  // namespace ttt
