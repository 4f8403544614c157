#include "session/friend_game.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "records/saved_game.hpp"
#include "session/review_activity.hpp"
#include "session/session_state.hpp"

namespace ttt {
namespace {

// Outside text, made safe to show and no longer than `most` characters.
std::string sanitised(std::string_view text, std::size_t most) {
  return to_utf8(to_utf32(printable(trim(text))).substr(0, most));
}

// Whether `longer` is `shorter` with no more than some further moves.
bool goes_on_from(const Game& longer, const Game& shorter) {
  const std::span<const Move> begun = shorter.moves();
  return longer.name() == shorter.name() && longer.first() == shorter.first() &&
         longer.moves().size() >= begun.size() &&
         std::equal(begun.begin(), begun.end(), longer.moves().begin());
}

}  // namespace

void FriendGame::receive(FriendState remote) {
  Game game(remote.game, parse_mark(remote.first));
  game.play_all(remote.moves);
  check_move_count(game.moves().size() + 1);
  for (const Mark mark : both_marks) {
    if (remote.names[mark]) remote.names[mark] = sanitised(*remote.names[mark], 40);
    remote.wins[mark] = std::clamp(remote.wins[mark], 0, 999'999);
  }
  remote.draws = std::clamp(remote.draws, 0, 999'999);

  const bool is_first = remote_.game.empty();
  const bool is_new = is_first || game.first() != agreed_.first();
  const bool was_over = !is_new && outcome();
  const bool is_same = !is_new && goes_on_from(game, agreed_) && goes_on_from(agreed_, game);
  const bool was_offline = !std::exchange(offline_, "").empty();
  remote_ = std::move(remote);
  agreed_ = game;
  has_asked_ = false;
  if (is_new && !is_first) come_to_top();
  if (is_new) {
    state().games.announce({game.moves().empty() ? Event::Kind::Began : Event::Kind::Opened});
  }
  if (is_new) shown_ = game;
  if (!is_same || outcome()) {
    show(std::move(game));
  } else if (was_offline && has_unsent_move()) {
    send_move();
  }
  if (outcome() && !was_over) {
    shelve();
    if (agreed_.outcome() && !is_new) state().games.announce({Event::Kind::Ended});
  }
}

void FriendGame::lose_contact(std::string_view cause) {
  offline_ = cat("Offline. ", sanitised(cause, 400), cause.empty() ? "" : " ", "Trying again...");
}

void FriendGame::refused(std::string_view cause) {
  has_asked_ = false;
  show(agreed_);
  state().say(sanitised(cause, 400), Tone::Bad);
}

void FriendGame::close(std::string_view cause) {
  show(agreed_);
  offline_ = sanitised(cause, 400);
}

std::vector<FriendRequest> FriendGame::take_requests() { return std::exchange(requests_, {}); }

bool FriendGame::wants_move() const {
  if (options_.starts_when_joined && awaits_friend()) return false;
  return !remote_.game.empty() && !outcome() && !has_unsent_move() && seat_ == agreed_.to_move();
}

void FriendGame::play(Move move) {
  Game game = agreed_;
  game.play(move);
  show(std::move(game));
  if (offline_.empty()) send_move();
}

void FriendGame::send_move() {
  requests_.push_back({"moves", shown_.to_string(shown_.moves().back()), agreed_.moves().size()});
}

void FriendGame::act(const Request& request) {
  if (request.action == Action::Leave) return state().pop();
  if (request.action == Action::Review) {
    shelve();
    return state().push(std::make_shared<ReviewActivity>(state()));
  }
  has_asked_ = true;
  requests_.push_back({std::string(info_of(request.action).word)});
}

void FriendGame::show(Game game) {
  std::size_t ply = shown_.moves().size();
  const bool goes_on = goes_on_from(game, shown_);
  if (goes_on && ply == game.moves().size()) return;
  shown_ = std::move(game);
  if (state().top().get() == this) state().picked.reset();
  state().say(goes_on ? "" : "The move was taken back.");
  if (!goes_on) return state().games.announce({Event::Kind::Rewound});
  for (; ply < shown_.moves().size(); ++ply) {
    const Mark mark = ply % 2 == 0 ? shown_.first() : other(shown_.first());
    state().games.announce({Event::Kind::Moved, shown_.to_string(shown_.moves()[ply]), mark});
  }
}

// A rematch must not begin unseen, behind the review of the last game.
void FriendGame::come_to_top() {
  while (state().top().get() != this && state().stack().size() > 1) state().pop();
}

Record FriendGame::record() const {
  const Mark mine = seat_.value_or(Mark::X);
  Record game{{agreed_.name(),
               {.name = remote_.names[mine].value_or("")},
               {.kind = Seat::Kind::Friend, .name = remote_.names[other(mine)].value_or("")},
               agreed_.first() == mine ? First::You : First::Computer,
               mine},
              agreed_,
              mine,
              {},
              {}};
  const Score own = result_of(game);
  game.score = {std::max(wins_of(mine) - own.one, 0), std::max(wins_of(other(mine)) - own.two, 0),
                std::max(draws() - own.ties, 0)};
  return game;
}

void FriendGame::shelve() {
  // The same game has the same place, however often its link is opened.
  GameId id{0, wins_of(Mark::X) + wins_of(Mark::O) + draws()};
  for (const unsigned char c : options_.id) id.series = (id.series * 31) + c;
  state().games.receive(id, record());
}

std::optional<Outcome> FriendGame::outcome() const {
  const std::optional<Mark> resigned = read_mark(remote_.resigned);
  return resigned && !agreed_.outcome() ? win_for(other(*resigned)) : agreed_.outcome();
}

int FriendGame::wins_of(Mark mark) const {
  return remote_.wins[mark] + (options_.by_links && outcome() == win_for(mark) ? 1 : 0);
}

int FriendGame::draws() const {
  return remote_.draws + (options_.by_links && outcome() == Outcome::Draw ? 1 : 0);
}

}  // namespace ttt
