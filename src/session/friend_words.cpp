// What a game with a friend says, and its buttons.
#include "base/message.hpp"
#include "game/catalogue.hpp"
#include "game/queries.hpp"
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
          match().next_game.empty() ? match().game.name() : match().next_game,
          presence(),
          stored_.is_claimed};
}

std::string FriendActivity::presence() const {
  if (match().by_links || !is_connected() || !stored_.seat || awaits_friend()) return {};
  const Mark theirs = other(*stored_.seat);
  return present_[theirs] ? tr("{name} is here.", name_of(theirs))
                          : tr("{name} is away.", name_of(theirs));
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
  const std::string next = info().next_game;
  return asking_text(subject(*asking), match().is_rematch_asked(),
                     next != match().game.name() ? describe_game(next).title : "");
}

std::string FriendActivity::status() const {
  if (const std::optional<Outcome> result = match().outcome()) {
    const Mark winner = result == Outcome::XWins ? Mark::X : Mark::O;
    return sentences(
        {result == Outcome::Draw ? tr("It's a tie!") : won_text(subject(winner)), request_text()});
  }
  if (!offline_.empty()) return offline_;
  if (!is_known() || stored_.is_gone) return tr("Connecting...");
  if (stored_.resigns) return tr("Sending your resignation...");
  if (shown_.outcome()) return tr("Sending your move...");
  if (can_join()) return tr("{name} invites you to play.", name_of(Mark::X));
  if (std::string request = request_text(); !request.empty()) return request;

  if (awaits_friend() && !wants_move()) return tr("Waiting for your friend.");
  return turn_text(subject(shown_.to_move()), shown_.to_move());
}

std::string FriendActivity::own_link() const { return info().link; }

void FriendActivity::describe(Snapshot& snapshot) const {
  snapshot.mode = Mode::Friend;
  snapshot.status = status();
  snapshot.standings.clear();
  snapshot.outcome = match().outcome();
  if (!is_known()) return;
  // The friend has not chosen the game, and may never have seen it.
  if (shown_.moves().size() < 2 && !match().outcome() && !traits_of(shown_).is_classic) {
    snapshot.goal = snapshot.info.goal;
  }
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
    if (match().outcome() && !may({MatchRequest::Kind::Rematch})) {
      add(tr("From this link your friend sees the end, and can start a rematch."));
    }
    if (!match().next_game.empty()) {
      add(tr("The rematch will be {game}.", describe_game(match().next_game).title));
    }
  } else if (!offline_.empty()) {
    if (match().outcome()) add(offline_);  // The result stays in sight when the server stops.
    if (stored_.unsent) add(tr("Your move will be sent as soon as the server answers."));
    if (stored_.resigns) add(tr("Your resignation will be sent as soon as the server answers."));
  } else if (!stored_.seat && !can_join()) {
    add(tr("You are watching."));
  }
  if (match().is_rematch_asked() && !match().outcome()) {
    add(tr("This game would then count for nobody."));
  }
  if (snapshot.friend_waits) add(tr("A friend is waiting for you in Your games."));
}

std::vector<Button> FriendActivity::buttons() const {
  using Wish = MatchRequest::Kind;
  const std::optional<Mark> seat = stored_.seat;
  const std::optional<Mark> asking = match().asking;
  const bool is_asked = seat && asking == other(*seat);
  const auto can = [&](Wish kind) { return is_connected() && may({kind}); };
  std::vector<Button> buttons;
  const auto add = [&buttons](const Button& button, Place place, Rank rank = Rank::Timely) {
    buttons.push_back(button.at(place, rank));
  };
  if (can_join()) add({Action::Join, is_connected(), "", true}, Place::Middle, Rank::Steady);
  if (seat && (match().outcome() || (is_asked && match().is_rematch_asked()))) {
    add({Action::Rematch, can(Wish::Rematch) && asking != seat, "", true}, Place::Middle,
        Rank::Steady);
  }
  if (match().outcome()) {
    add({Action::Review, !shown_.moves().empty()}, Place::Left);
  } else if (seat) {
    const bool has_moved = shown_.moves().size() > (shown_.first() == seat ? 0U : 1U);
    const bool may_agree = is_asked && !match().is_rematch_asked();
    add({Action::Takeback, can(Wish::Takeback) && asking != seat && (has_moved || may_agree)},
        Place::Left, Rank::Steady);
    add({Action::Resign, may({Wish::Resign}) && !awaits_friend()}, Place::Right);
  }
  if (seat && asking) {
    add({Action::Decline, can(Wish::Decline), is_asked ? "" : msgid("Withdraw")}, Place::Right);
  }
  if (seat) add({Action::Name, is_connected()}, Place::OwnControl);
  add({Action::Leave, true, msgid("Leave")}, Place::Right, Rank::Steady);
  return buttons;
}

}  // namespace ttt
