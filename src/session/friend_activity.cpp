#include "session/friend_activity.hpp"

#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "base/unicode.hpp"
#include "game/catalogue.hpp"
#include "session/confirm_activity.hpp"
#include "session/review_activity.hpp"

namespace ttt {
namespace {

// A server's words, which are English, translated if we know them and made safe to show.
std::string sanitised(std::string_view text) {
  return to_utf8(to_utf32(printable(translate(trim(text)))).substr(0, 400));
}

}  // namespace

FriendActivity::FriendActivity(SessionState& state, StoredMatch stored)
    : Activity(state),
      stored_(std::move(stored)),
      saved_(state.games.find_match(stored_.id)),
      shown_(match().game) {
  if (stored_.unsent) shown_.play(*stored_.unsent);
  if (is_known()) {
    state.games.announce({shown_.moves().empty() ? Event::Kind::Began : Event::Kind::Opened});
  }
  save();
}

void FriendActivity::sit(std::optional<Mark> seat) {
  if (seat != stored_.seat) stored_.unsent.reset();
  stored_.seat = seat;
  has_client_ = true;
  show();
}

void FriendActivity::receive(const FriendMatch& match, BySide<bool> present) {
  // A resignation holds for the whole game, so it is sent again if a move has crossed it.
  const bool is_due = !is_connected() || match.revision != stored_.match.revision;
  has_heard_ = true;
  has_asked_ = false;
  offline_.clear();
  present_ = present;
  update(match);
  if (is_due) send_what_waits();
}

void FriendActivity::update(const FriendMatch& match) {
  const FriendMatch before = stored_.match;
  stored_.update(match);
  const bool was_known = before.names[Mark::X].has_value();
  const bool is_new = !was_known || !is_same_game(match, before);
  const bool has_ended = match.outcome() && !before.outcome();
  if (was_known && (is_new || has_ended)) uncover();
  if (is_new) {
    state().games.announce({match.game.moves().empty() ? Event::Kind::Began : Event::Kind::Opened});
    shown_ = match.game;
  }
  const bool has_news = is_new || has_ended || match.asking != before.asking;
  if (was_known && has_news && state().top().get() == this) state().say("");
  show();
  if (has_ended && !is_new && match.game.outcome()) state().games.announce({Event::Kind::Ended});
  if (stored_.seat && before.asking && !match.asking && is_same_step(match, before)) {
    state().say(tr("The request was declined or withdrawn."));
  }
  save();
}

void FriendActivity::take_link(const FriendMatch& linked) {
  const FriendMatch own = match();
  const bool is_same_game = linked.game_number() == own.game_number();
  const bool has_forked =
      is_same_game && !goes_on_from(own.game, linked.game) && !goes_on_from(linked.game, own.game);
  const bool has_answered = own.turn() != stored_.seat;
  if (const std::optional<FriendMatch> newer = newer_of(stored_, linked)) {
    update(*newer);
    if (is_same_game && own.outcome()) {
      state().say(
          tr("Your links crossed, and that game ended differently for your friend. Play on."));
    } else if (has_forked) {
      state().say(has_answered ? tr("Your friend had already answered the move that you took back, "
                                    "so that move stands.")
                               : tr("Your friend has taken a move back, and played another."));
    }
  } else if (is_same_game && linked.game.board() == own.game.board() &&
             linked.outcome() == own.outcome()) {
    const Mark theirs = other(*stored_.seat);
    if (!has_answered) stored_.match.names[theirs] = linked.names[theirs];
    save();
  } else if (has_forked && has_answered && linked.turn() == stored_.seat) {
    state().say(
        tr("That link has another move than the one that you have answered. Your answer stands."));
  } else {
    state().say(tr("That link is an old one. This is the game as it stands."));
  }
}

// A server tells each tab itself.
void FriendActivity::follow_shelf() {
  if (!match().by_links) return;
  const std::optional<StoredMatch> latest = state().games.find_match(stored_.id);
  if (!latest || latest->match.revision < match().revision ||
      write_stored_match(*latest) == write_stored_match(stored_)) {
    return;
  }
  saved_ = latest;
  stored_.seat = latest->seat;
  stored_.is_claimed = latest->is_claimed;
  update(latest->match);
}

void FriendActivity::lose_contact(std::string_view cause) {
  offline_ = sentences({tr("Offline."), sanitised(cause), tr("Trying again...")});
}

void FriendActivity::refused(const MatchRequest& request, std::string_view cause) {
  has_asked_ = false;
  const bool is_stale = request.revision && request.revision != match().revision;
  if (request.kind == MatchRequest::Kind::Name && is_stale) return send(request);
  if (request.kind == MatchRequest::Kind::Resign) return;  // The next state settles it.
  if (request.kind == MatchRequest::Kind::Move && !is_stale) {
    stored_.unsent.reset();
    show();
    save();
  }
  state().say(sanitised(cause), Tone::Bad);
}

void FriendActivity::close(std::string_view cause) {
  stored_.unsent.reset();
  stored_.resigns = false;
  stored_.is_gone = true;
  show();
  save();
  offline_ = sanitised(cause);
}

std::vector<MatchRequest> FriendActivity::take_requests() { return std::exchange(requests_, {}); }

void FriendActivity::leave() {
  if (!saved_) return;
  const Paragraph& said = state().remark();
  state().say(sentences({said.text, tr("The game with your friend is kept in Your games.")}),
              said.tone);
}

bool FriendActivity::wants_move() const {
  if (starts_when_joined_ && awaits_friend()) return false;
  return is_known() && may({MatchRequest::Kind::Move});
}

bool FriendActivity::may(const MatchRequest& request) const {
  const bool is_held_up = stored_.unsent || stored_.resigns || stored_.is_gone;
  return stored_.seat && !is_held_up && match().objection(*stored_.seat, request).empty();
}

void FriendActivity::play(Move move) {
  if (match().by_links) {
    return send({MatchRequest::Kind::Move, shown_.to_string(move), shown_.moves().size()});
  }
  stored_.unsent = move;
  show();
  save();
  if (is_connected()) send_what_waits();
}

void FriendActivity::send_what_waits() {
  if (stored_.resigns) send({MatchRequest::Kind::Resign});
  if (!stored_.unsent) return;
  requests_.push_back({MatchRequest::Kind::Move, shown_.to_string(*stored_.unsent),
                       match().game.moves().size(), match().revision});
}

void FriendActivity::act(const Request& request) {
  using Wish = MatchRequest::Kind;
  switch (request.action) {
    case Action::Leave: return state().pop();
    case Action::Review:
      return state().push(
          std::make_shared<ReviewActivity>(state(), stored_.record(), stored_.seat.has_value()));
    case Action::Join: return send({Wish::Join, sanitised_name(request.argument)});
    case Action::Takeback: return send({Wish::Takeback});
    case Action::Decline: return send({Wish::Decline});
    case Action::Name: return send({Wish::Name, sanitised_name(request.argument)});
    case Action::Rematch:
      return send({Wish::Rematch, request.argument.empty() ? info().next_game
                                                           : describe_game(request.argument).name});
    default:
      state().push(std::make_shared<ConfirmActivity>(state(), shown_, tr("Resign this game?"),
                                                     [this] { resign(); }));
  }
}

void FriendActivity::resign() {
  if (match().by_links) return send({MatchRequest::Kind::Resign});
  if (!may({MatchRequest::Kind::Resign})) return;
  stored_.resigns = true;
  save();
  if (is_connected()) send_what_waits();
}

void FriendActivity::offer(const std::string& game) {
  if (!match().outcome() && game == match().game.name()) return;
  const MatchRequest request{MatchRequest::Kind::Rematch, game};
  if (!is_connected() || !may(request)) {
    const std::string cause = match().objection(*stored_.seat, request);
    throw IllegalMove(cause.empty() ? tr("Your friend cannot be asked just now.") : cause);
  }
  send(request);
}

void FriendActivity::send(MatchRequest request) {
  request.revision = match().revision;
  if (match().by_links) {
    FriendMatch next = match();
    next.apply(*stored_.seat, request);
    stored_.is_claimed |= request.kind != MatchRequest::Kind::Name;
    return update(next);
  }
  // A request that changes nothing brings no new state to wait for.
  has_asked_ = request.kind != MatchRequest::Kind::Name;
  requests_.push_back(std::move(request));
}

// Brings the board up to date, and announces the difference.
void FriendActivity::show() {
  Game game = match().game;
  if (stored_.unsent) game.play(*stored_.unsent);
  std::size_t ply = shown_.moves().size();
  const bool goes_on = goes_on_from(game, shown_);
  if (goes_on && ply == game.moves().size()) return;
  shown_ = std::move(game);
  if (state().top().get() == this) {
    state().picked.reset();
    state().say(goes_on ? "" : tr("The move was taken back."));
  }
  if (!goes_on) return state().games.announce({Event::Kind::Rewound});
  for (; ply < shown_.moves().size(); ++ply) {
    const Mark mark = ply % 2 == 0 ? shown_.first() : other(shown_.first());
    state().games.announce({Event::Kind::Moved, shown_.to_string(shown_.moves()[ply]), mark});
  }
}

void FriendActivity::save() {
  if (!stored_.seat || !is_known()) return;
  state().games.save_match(stored_, saved_);
  saved_ = stored_;
}

// A review or a question belongs to the game as it was. A lesson stays, with a notice.
void FriendActivity::uncover() {
  const auto& stack = state().stack();
  const auto is_passing = [](const auto& activity) { return activity->is_dismissible(); };
  if (stack.size() > 2 && std::all_of(stack.begin() + 2, stack.end(), is_passing)) {
    state().uncover_game();
  }
}

}  // namespace ttt
