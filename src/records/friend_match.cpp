#include "records/friend_match.hpp"

#include <algorithm>

#include "base/message.hpp"

namespace ttt {
namespace {

constexpr std::size_t steps_kept = 32;

Mark mover_of(const Game& game, std::size_t ply) {
  return ply % 2 == 0 ? game.first() : other(game.first());
}

}  // namespace

std::optional<Outcome> FriendMatch::outcome() const {
  return resigned ? win_for(other(*resigned)) : game.outcome();
}

int FriendMatch::game_number() const {
  return earlier_wins[Mark::X] + earlier_wins[Mark::O] + earlier_draws;
}

int FriendMatch::wins(Mark side) const {
  return earlier_wins[side] + (outcome() == win_for(side) ? 1 : 0);
}

int FriendMatch::draws() const { return earlier_draws + (outcome() == Outcome::Draw ? 1 : 0); }

void FriendMatch::set_score(BySide<int> all_wins, int all_draws) {
  earlier_wins = {};
  earlier_draws = 0;
  for (const Mark side : both_marks) earlier_wins[side] = std::max(all_wins[side] - wins(side), 0);
  earlier_draws = std::max(all_draws - draws(), 0);
}

Mark FriendMatch::turn() const { return resigned ? other(*resigned) : game.to_move(); }

std::string FriendMatch::objection_to_rematch(Mark side, const MatchRequest& request) const {
  const std::string& name = request.text.empty() && asking ? next_game : request.text;
  const bool is_same_game = name.empty() || Game(name).name() == game.name();
  if (!outcome() && is_same_game) return tr("The game is not over yet.");
  const bool is_unsent = outcome() && by_links && turn() != side;
  return is_unsent ? tr("Send your friend the end of this game first.") : "";
}

std::string FriendMatch::objection(Mark side, const MatchRequest& request) const {
  using enum MatchRequest::Kind;
  const MatchRequest::Kind kind = request.kind;
  if (kind == Join || kind == Name || kind == Decline) return {};
  if (kind == Rematch) return objection_to_rematch(side, request);
  if (outcome()) return tr("The game is over.");
  if (kind == Takeback) {
    if (game.moves().empty()) return tr("There is no move to take back.");
    const bool is_answered = by_links && turn() == side;
    return is_answered ? tr("Your friend has answered that move.") : "";
  }
  if ((kind == Move || by_links) && turn() != side) return tr("It is not your turn.");
  const bool is_too_long = kind == Move && game.moves().size() == max_moves;
  return is_too_long ? tr("This game is too long to go on. Resign, or take a move back.") : "";
}

bool FriendMatch::apply(Mark side, const MatchRequest& request) {
  using enum MatchRequest::Kind;
  if (is_repeat(side, request)) return false;
  if (request.revision && request.revision != revision) {
    throw IllegalMove(tr("The game has changed meanwhile."));
  }
  if (const std::string cause = objection(side, request); !cause.empty()) {
    throw IllegalMove(cause);
  }
  const std::string step = step_of(side, request);
  switch (request.kind) {
    case Join:
    case Name: names[side] = request.text; return true;
    case Move: play(request); break;
    case Resign: resigned = side; break;
    case Takeback:
      if (!take_back(side)) return true;
      break;
    case Rematch:
      if (!rematch(side, request.text)) return true;
      break;
    case Decline: break;
  }
  // Any step also declines what was asked.
  asking.reset();
  if (!by_links || request.kind == Rematch) next_game.clear();
  if (request.kind == Decline) return true;
  ++revision;
  steps.push_back(step);
  if (steps.size() > steps_kept) steps.erase(steps.begin());
  return true;
}

bool FriendMatch::is_repeat(Mark side, const MatchRequest& request) const {
  using enum MatchRequest::Kind;
  if (request.kind == Name) return names[side] == request.text;
  if (request.kind == Decline) return !asking;
  if (request.revision) {
    const std::uint64_t age = revision - *request.revision;
    return *request.revision < revision && age <= steps.size() &&
           steps[steps.size() - age] == step_of(side, request);
  }
  // With no revision, only the present game can tell.
  if (request.kind == Resign) return resigned == side;
  if (request.kind != Move) return false;
  const auto move = game.parse(request.text);
  return request.ply < game.moves().size() && mover_of(game, request.ply) == side &&
         game.moves()[request.ply] == move;
}

// Take-backs and rematches are the steps of both sides.
std::string FriendMatch::step_of(Mark side, const MatchRequest& request) const {
  using enum MatchRequest::Kind;
  if (request.kind == Takeback) return "takeback";
  if (request.kind == Rematch) return "rematch";
  if (request.kind != Move) return cat(side, request.kind == Resign ? ":resign" : ":join");
  try {
    return cat(side, ':', game.to_string(game.parse(request.text)));
  } catch (const InvalidInput&) {
    return cat(side, ':', request.text);  // It may be a move of the game before a rematch.
  }
}

void FriendMatch::play(const MatchRequest& request) {
  const Move move = game.parse(request.text);
  if (request.ply != game.moves().size()) {
    throw IllegalMove(tr("The game has changed since that move was made."));
  }
  game.play(move);
}

// These two return whether both sides have agreed.
bool FriendMatch::take_back(Mark side) {
  if (!by_links && (asking != other(side) || is_rematch_asked())) {
    asking = side;
    next_game.clear();
    return false;
  }
  // The one who asked first gets their last move back, so a reply to it goes too.
  game.undo();
  if (game.to_move() != asking.value_or(side)) game.undo();
  return true;
}

bool FriendMatch::rematch(Mark side, const std::string& name) {
  const std::string usual = next_game.empty() ? game.name() : next_game;
  Game next(name.empty() ? usual : name, other(game.first()));
  if (!by_links && (asking != other(side) || next.name() != usual)) {
    asking = side;
    next_game = next.name();
    return false;
  }
  if (by_links && !outcome()) {
    next_game = next.name();
    if (!game.moves().empty() || turn() != side) return false;
    next = Game(next_game, game.first());
  }
  earlier_wins = {{wins(Mark::X), wins(Mark::O)}};
  earlier_draws = draws();
  game = std::move(next);
  resigned.reset();
  return true;
}

}  // namespace ttt
