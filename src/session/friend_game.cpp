#include "session/friend_game.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "session/desk.hpp"
#include "session/reviewing.hpp"
#include "session/saved_game.hpp"

namespace ttt {
namespace {

// Outside text, made safe to show and no longer than `most` characters.
std::string tamed(std::string_view text, std::size_t most) {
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

void FriendGame::receive(FriendState state) {
  Game game(state.game, parse_mark(state.first));
  game.play_all(state.moves);
  check_move_count(game.moves().size() + 1);
  for (const Mark mark : both_marks) {
    if (state.names[mark]) state.names[mark] = tamed(*state.names[mark], 40);
    state.wins[mark] = std::clamp(state.wins[mark], 0, 999'999);
  }
  state.draws = std::clamp(state.draws, 0, 999'999);

  const bool is_first = state_.game.empty();
  const bool is_new = is_first || game.first() != agreed_.first();
  const bool was_over = !is_new && outcome();
  const bool is_same = !is_new && goes_on_from(game, agreed_) && goes_on_from(agreed_, game);
  const bool was_offline = !std::exchange(offline_, "").empty();
  state_ = std::move(state);
  agreed_ = game;
  has_asked_ = false;
  if (is_new && !is_first) come_to_top();
  if (is_new) {
    desk().games.announce({game.moves().empty() ? Event::Kind::Began : Event::Kind::Opened});
  }
  if (is_new) shown_ = game;
  if (!is_same || outcome()) {
    show(std::move(game));
  } else if (was_offline && has_unsent_move()) {
    send_move();
  }
  if (outcome() && !was_over) {
    shelve();
    if (agreed_.outcome() && !is_new) desk().games.announce({Event::Kind::Ended});
  }
}

void FriendGame::lose_contact(std::string_view cause) {
  offline_ = cat("Offline. ", tamed(cause, 400), cause.empty() ? "" : " ", "Trying again...");
}

void FriendGame::refused(std::string_view cause) {
  has_asked_ = false;
  show(agreed_);
  desk().say(tamed(cause, 400), Tone::Bad);
}

void FriendGame::close(std::string_view cause) {
  show(agreed_);
  offline_ = tamed(cause, 400);
}

std::vector<FriendRequest> FriendGame::take_requests() { return std::exchange(requests_, {}); }

bool FriendGame::wants_move() const {
  if (is_in_terminal() && awaits_friend()) return false;
  return !state_.game.empty() && !outcome() && !has_unsent_move() && seat_ == agreed_.to_move();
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
  if (request.action == Action::Leave) return desk().pop();
  if (request.action == Action::Review) {
    shelve();
    return desk().push(std::make_shared<Reviewing>(desk()));
  }
  has_asked_ = true;
  requests_.push_back({std::string(info_of(request.action).word)});
}

void FriendGame::show(Game game) {
  std::size_t ply = shown_.moves().size();
  const bool goes_on = goes_on_from(game, shown_);
  if (goes_on && ply == game.moves().size()) return;
  shown_ = std::move(game);
  if (desk().top().get() == this) desk().picked.reset();
  desk().say(goes_on ? "" : "The move was taken back.");
  if (!goes_on) return desk().games.announce({Event::Kind::Rewound});
  for (; ply < shown_.moves().size(); ++ply) {
    const Mark mark = ply % 2 == 0 ? shown_.first() : other(shown_.first());
    desk().games.announce({Event::Kind::Moved, shown_.to_string(shown_.moves()[ply]), mark});
  }
}

// A rematch must not begin unseen, behind the review of the last game.
void FriendGame::come_to_top() {
  while (desk().top().get() != this && desk().stack().size() > 1) desk().pop();
}

Record FriendGame::record() const {
  const Mark mine = seat_.value_or(Mark::X);
  Record game{{agreed_.name(),
               {.name = state_.names[mine].value_or("")},
               {.kind = Seat::Kind::Friend, .name = state_.names[other(mine)].value_or("")},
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
  Place place{0, wins_of(Mark::X) + wins_of(Mark::O) + draws()};
  for (const unsigned char c : invitation_.id) place.series = (place.series * 31) + c;
  desk().games.receive(place, record());
}

std::optional<Outcome> FriendGame::outcome() const {
  const std::optional<Mark> resigned = read_mark(state_.resigned);
  return resigned && !agreed_.outcome() ? win_for(other(*resigned)) : agreed_.outcome();
}

int FriendGame::wins_of(Mark mark) const {
  return state_.wins[mark] + (invitation_.by_links && outcome() == win_for(mark) ? 1 : 0);
}

int FriendGame::draws() const {
  return state_.draws + (invitation_.by_links && outcome() == Outcome::Draw ? 1 : 0);
}

}  // namespace ttt
