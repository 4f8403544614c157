#include "wasm/friend.hpp"

#include "base/text.hpp"
#include "session/friend_game.hpp"

namespace ttt {
namespace {

// In the order of tell() in web/src/friend/transport.ts.
FriendState friend_state_from(std::span<const std::string> words) {
  if (words.size() != 12) throw InvalidInput("That is no game.");
  FriendState state{words[0], words[1], words[2], words[3], words[4], {}, {}, {}};
  state.draws = read_number(words[5]).value_or(0);
  for (const Mark mark : both_marks) {
    const std::span<const std::string> side = words.subspan(mark == Mark::X ? 6 : 9);
    if (side[1] != "free") state.names[mark] = side[0];
    state.present[mark] = side[1] == "here";
    state.wins[mark] = read_number(side[2]).value_or(0);
  }
  return state;
}

}  // namespace

bool friend_request(Controller& controller, std::string_view op, std::span<const std::string> args,
                    std::string& answer) {
  if (!op.starts_with("friend-")) return false;
  const std::string text = args.empty() ? "" : args[0];
  if (op == "friend-by-server" || op == "friend-by-links") {
    controller.start_friend_game({text, op == "friend-by-links"}, std::nullopt);
    return true;
  }
  FriendGame* game = controller.friend_game();
  if (game == nullptr) {
    answer = "left";
    return true;
  }
  if (op == "friend-leave") controller.leave_friend_game();
  if (op == "friend-sit") game->sit(read_mark(text));
  if (op == "friend-state") game->receive(friend_state_from(args));
  if (op == "friend-offline") game->lose_contact(text);
  if (op == "friend-refused") game->refused(text);
  if (op == "friend-closed") game->close(text);
  if (op == "friend-requests") {
    for (const FriendRequest& request : game->take_requests()) {
      answer += cat(request.route, ' ', request.move, ' ', request.ply, '\n');
    }
  }
  return true;
}

}  // namespace ttt
