// What a game with a friend says, and offers.
#include "base/text.hpp"
#include "session/friend_game.hpp"

namespace ttt {

std::string FriendGame::name_of(Mark mark) const {
  if (mark == seat_) return "You";
  std::string name = remote_.names[mark].value_or("");
  if (!name.empty()) return name;
  if (!seat_ && !remote_.names[mark]) return "Free seat";
  return seat_ || can_join() ? "Your friend" : cat("Player ", mark);
}

std::string FriendGame::status() const {
  if (const std::optional<Outcome> result = outcome()) {
    if (result == Outcome::Draw) return "It's a tie!";
    const Mark winner = result == Outcome::XWins ? Mark::X : Mark::O;
    return cat(name_of(winner), winner == seat_ ? " win!" : " wins!");
  }
  if (!offline_.empty()) return offline_;
  if (remote_.game.empty()) return "Connecting...";
  if (shown_.outcome()) return "Sending your move...";
  if (can_join()) return cat(name_of(Mark::X), " invites you to play.");
  if (wants_move()) return cat("Your move (", *seat_, ").");
  if (awaits_friend()) return "Waiting for your friend.";
  return cat(name_of(shown_.to_move()), " to move (", shown_.to_move(), ").");
}

void FriendGame::describe(Snapshot& snapshot) const {
  snapshot.mode = Mode::Friend;
  snapshot.status = status();
  snapshot.standings.clear();
  snapshot.settings.mark = seat_;
  snapshot.link = options_.by_links ? "" : "friend=" + options_.id;
  if (remote_.game.empty()) return;
  if (outcome() && !agreed_.outcome()) {
    snapshot.news = cat(name_of(*read_mark(remote_.resigned)), " resigned.");
    snapshot.view.note.clear();
  } else if (!shown_.moves().empty()) {
    snapshot.news = cat(name_of(other(shown_.to_move())), " played ",
                        shown_.to_string(shown_.moves().back()), '.');
  }
  const Mark mine = seat_.value_or(Mark::X);
  for (const Mark mark : {mine, other(mine)}) {
    snapshot.standings.push_back({name_of(mark), mark, wins_of(mark)});
  }
  snapshot.ties = draws();
  if (!options_.by_links) add_notices(snapshot);
}

void FriendGame::add_notices(Snapshot& snapshot) const {
  const auto add = [&snapshot](std::string text, Tone tone = Tone::Plain) {
    snapshot.text.push_back({std::move(text), tone});
  };
  if (!offline_.empty()) {
    if (outcome()) add(offline_);  // The result stays in sight when the friend's server stops.
    if (has_unsent_move()) add("Your move will be sent as soon as the server answers.");
    return;
  }
  if (!seat_) {
    if (!can_join()) add("You are watching.");
    return;
  }
  const Mark theirs = other(*seat_);
  const std::string name = name_of(theirs);
  if (!awaits_friend()) {
    add(cat(name, remote_.present[theirs] ? " is here." : " is away."));
  } else if (options_.starts_when_joined) {
    snapshot.view.note.clear();
  }
  snapshot.awaits_friend = awaits_friend();
  const char* request = outcome() ? "a rematch." : "a take-back.";
  const std::optional<Mark> asking = read_mark(remote_.asking);
  if (asking == seat_) add(cat("You have asked for ", request));
  if (asking == theirs) {
    add(cat(name, " asks for ", request, " To agree, choose \"",
            info_of(outcome() ? Action::Rematch : Action::Takeback).label, "\"."),
        Tone::Strong);
  }
}

std::vector<Button> FriendGame::buttons() const {
  const bool connected = offline_.empty() && !remote_.game.empty();
  const std::optional<Mark> asking = read_mark(remote_.asking);
  const bool can_ask = connected && asking != seat_;
  std::vector<Button> buttons;
  if (can_join()) buttons.push_back({Action::Join, connected, "", true});
  if (outcome()) {
    if (seat_) buttons.push_back({Action::Rematch, can_ask, "", true});
    buttons.push_back({Action::Review, !agreed_.moves().empty()});
  } else if (seat_) {
    // By links nobody can agree, so only a move that has yet to be answered can come back.
    const bool has_moved = shown_.moves().size() > (shown_.first() == seat_ ? 0U : 1U);
    const bool can_take_back = options_.by_links ? has_moved && !wants_move() : has_moved || asking;
    buttons.push_back({Action::Takeback, can_ask && can_take_back});
    buttons.push_back({Action::Resign, connected && !awaits_friend()});
  }
  if (options_.can_leave) buttons.push_back({Action::Leave, true, "Leave"});
  return buttons;
}

}  // namespace ttt
