// What a game with a friend says, and its buttons.
#include "base/text.hpp"
#include "game/catalogue.hpp"
#include "session/friend_activity.hpp"

namespace ttt {

FriendInfo FriendActivity::info() const {
  const std::optional<Mark> seat = stored_.seat;
  const bool by_links = match().by_links;
  return {stored_.id,
          by_links,
          by_links ? write_turn_link(stored_) : "friend=" + stored_.id,
          by_links ? match().turn() != seat : awaits_friend(),
          stored_.waits_for_you() && !stored_.unsent,
          seat ? match().names[*seat] : std::nullopt,
          match().next_game.empty() ? match().game.name() : match().next_game};
}

std::string FriendActivity::name_of(Mark mark) const {
  if (mark == stored_.seat) return "You";
  std::string name = match().names[mark].value_or("");
  if (!name.empty()) return name;
  if (!stored_.seat && !match().names[mark]) return "Free seat";
  return stored_.seat || can_join() ? "Your friend" : cat("Player ", mark);
}

std::string FriendActivity::request_text() const {
  const std::optional<Mark> asking = match().asking;
  if (!asking || !stored_.seat) return {};
  const bool is_other_game = match().outcome() && info().next_game != match().game.name();
  return cat(asking == stored_.seat ? "You have asked" : name_of(*asking) + " asks", " for a ",
             match().outcome() ? "rematch" : "take-back",
             is_other_game ? ", of " + describe_game(match().next_game).title : "", '.');
}

std::string FriendActivity::status() const {
  const std::optional<Mark> seat = stored_.seat;
  if (const std::optional<Outcome> result = match().outcome()) {
    const Mark winner = result == Outcome::XWins ? Mark::X : Mark::O;
    const std::string ending = result == Outcome::Draw
                                   ? "It's a tie!"
                                   : cat(name_of(winner), winner == seat ? " win!" : " wins!");
    return cat(trim(cat(ending, ' ', request_text())));
  }
  if (!offline_.empty()) return offline_;
  if (!is_known()) return "Connecting...";
  if (shown_.outcome()) return "Sending your move...";
  if (can_join()) return cat(name_of(Mark::X), " invites you to play.");
  if (std::string request = request_text(); !request.empty()) return request;
  if (wants_move()) return cat("Your move (", *seat, ").");
  if (awaits_friend()) return "Waiting for your friend.";
  return cat(name_of(shown_.to_move()), " to move (", shown_.to_move(), ").");
}

void FriendActivity::describe(Snapshot& snapshot) const {
  snapshot.mode = Mode::Friend;
  snapshot.status = status();
  snapshot.standings.clear();
  snapshot.outcome = match().outcome();
  snapshot.link = match().by_links ? "" : info().link;
  if (!is_known()) return;
  if (match().resigned) {
    snapshot.news = cat(name_of(*match().resigned), " resigned.");
  } else if (!shown_.moves().empty()) {
    snapshot.news = cat(name_of(other(shown_.to_move())), " played ",
                        shown_.to_string(shown_.moves().back()), '.');
  }
  if (match().resigned || (starts_when_joined_ && awaits_friend())) snapshot.view.note.clear();
  const Mark mine = stored_.seat.value_or(Mark::X);
  for (const Mark mark : {mine, other(mine)}) {
    snapshot.standings.push_back({name_of(mark), mark, match().wins(mark)});
  }
  snapshot.ties = match().draws();
  add_notices(snapshot);
}

void FriendActivity::add_notices(Snapshot& snapshot) const {
  const auto add = [&snapshot](std::string text) { snapshot.text.push_back({std::move(text)}); };
  if (match().by_links) {
    if (match().outcome() && !may(MatchRequest::Kind::Rematch)) {
      add("From this link your friend sees the end, and can start a rematch.");
    }
  } else if (!offline_.empty()) {
    if (match().outcome()) add(offline_);  // The result stays in sight when the server stops.
    if (stored_.unsent) add("Your move will be sent as soon as the server answers.");
  } else if (!stored_.seat) {
    if (!can_join()) add("You are watching.");
  } else if (has_heard_ && !awaits_friend()) {
    const Mark theirs = other(*stored_.seat);
    add(cat(name_of(theirs), present_[theirs] ? " is here." : " is away."));
  }
}

std::vector<Button> FriendActivity::buttons() const {
  using Kind = MatchRequest::Kind;
  const std::optional<Mark> seat = stored_.seat;
  const std::optional<Mark> asking = match().asking;
  const bool is_asked = seat && asking == other(*seat);
  const auto can = [&](Kind kind) { return is_connected() && may(kind); };
  std::vector<Button> buttons;
  if (can_join()) buttons.push_back({Action::Join, is_connected(), "", true});
  if (match().outcome()) {
    if (seat) buttons.push_back({Action::Rematch, can(Kind::Rematch) && asking != seat, "", true});
    buttons.push_back({Action::Review, !shown_.moves().empty()});
  } else if (seat) {
    const bool has_moved = shown_.moves().size() > (shown_.first() == seat ? 0U : 1U);
    buttons.push_back(
        {Action::Takeback, can(Kind::Takeback) && asking != seat && (has_moved || is_asked)});
    buttons.push_back({Action::Resign, can(Kind::Resign) && !awaits_friend()});
  }
  if (seat && asking) {
    buttons.push_back({Action::Decline, can(Kind::Decline), is_asked ? "" : "Withdraw"});
  }
  if (seat) buttons.push_back({Action::Name, is_connected()});
  buttons.push_back({Action::Leave, true, "Leave"});
  return buttons;
}

}  // namespace ttt
