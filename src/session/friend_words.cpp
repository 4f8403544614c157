// What a game with a friend says, and its buttons.
#include "base/message.hpp"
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
  if (mark == stored_.seat) return tr("You");
  std::string name = match().names[mark].value_or("");
  if (!name.empty()) return name;
  if (!stored_.seat && !match().names[mark]) return tr("Free seat");
  return stored_.seat || can_join() ? tr("Your friend") : tr("Player {number}", mark);
}

std::string FriendActivity::request_text() const {
  const std::optional<Mark> asking = match().asking;
  if (!asking || !stored_.seat) return {};
  const bool is_other_game = match().outcome() && info().next_game != match().game.name();
  return asking_text(subject(*asking), match().outcome().has_value(),
                     is_other_game ? describe_game(match().next_game).title : "");
}

std::string FriendActivity::status() const {
  if (const std::optional<Outcome> result = match().outcome()) {
    const Mark winner = result == Outcome::XWins ? Mark::X : Mark::O;
    return sentences(
        {result == Outcome::Draw ? tr("It's a tie!") : won_text(subject(winner)), request_text()});
  }
  if (!offline_.empty()) return offline_;
  if (!is_known()) return tr("Connecting...");
  if (shown_.outcome()) return tr("Sending your move...");
  if (can_join()) return tr("{name} invites you to play.", name_of(Mark::X));
  if (std::string request = request_text(); !request.empty()) return request;

  if (awaits_friend() && !wants_move()) return tr("Waiting for your friend.");
  return turn_text(subject(shown_.to_move()), shown_.to_move());
}

std::string FriendActivity::own_link() const { return match().by_links ? "" : info().link; }

void FriendActivity::describe(Snapshot& snapshot) const {
  snapshot.mode = Mode::Friend;
  snapshot.status = status();
  snapshot.standings.clear();
  snapshot.outcome = match().outcome();
  if (!is_known()) return;
  if (match().resigned) {
    snapshot.news = resigned_text(subject(*match().resigned));
  } else if (!shown_.moves().empty()) {
    snapshot.news =
        played_text(subject(other(shown_.to_move())), shown_.to_string(shown_.moves().back()));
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
      add(tr("From this link your friend sees the end, and can start a rematch."));
    }
  } else if (!offline_.empty()) {
    if (match().outcome()) add(offline_);  // The result stays in sight when the server stops.
    if (stored_.unsent) add(tr("Your move will be sent as soon as the server answers."));
  } else if (!stored_.seat) {
    if (!can_join()) add(tr("You are watching."));
  } else if (has_heard_ && !awaits_friend()) {
    const Mark theirs = other(*stored_.seat);
    add(present_[theirs] ? tr("{name} is here.", name_of(theirs))
                         : tr("{name} is away.", name_of(theirs)));
  }
}

std::vector<Button> FriendActivity::buttons() const {
  using Wish = MatchRequest::Kind;
  const std::optional<Mark> seat = stored_.seat;
  const std::optional<Mark> asking = match().asking;
  const bool is_asked = seat && asking == other(*seat);
  const auto can = [&](Wish kind) { return is_connected() && may(kind); };
  std::vector<Button> buttons;
  if (can_join()) buttons.push_back({Action::Join, is_connected(), "", true});
  if (match().outcome()) {
    if (seat) buttons.push_back({Action::Rematch, can(Wish::Rematch) && asking != seat, "", true});
    buttons.push_back({Action::Review, !shown_.moves().empty()});
  } else if (seat) {
    const bool has_moved = shown_.moves().size() > (shown_.first() == seat ? 0U : 1U);
    buttons.push_back(
        {Action::Takeback, can(Wish::Takeback) && asking != seat && (has_moved || is_asked)});
    buttons.push_back({Action::Resign, can(Wish::Resign) && !awaits_friend()});
  }
  if (seat && asking) {
    buttons.push_back({Action::Decline, can(Wish::Decline), is_asked ? "" : msgid("Withdraw")});
  }
  if (seat) buttons.push_back({Action::Name, is_connected()});
  buttons.push_back({Action::Leave, true, msgid("Leave")});
  return buttons;
}

}  // namespace ttt
