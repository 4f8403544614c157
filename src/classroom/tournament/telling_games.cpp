#include "classroom/tournament/telling_games.hpp"

#include <tuple>

namespace ttt {
namespace {

// The least is the most telling. The index breaks ties, so that threads change nothing.
auto dullness(const TellingGames::Told& told, int own) {
  const std::optional<Outcome> outcome = told.played.game.outcome();
  const Outcome win = win_for(told.crosses == own ? Mark::X : Mark::O);
  return std::tuple(!outcome, outcome == Outcome::Draw, outcome != win,
                    told.played.game.moves().size(), told.played.index);
}

}  // namespace

void TellingGames::add(int a, int b, const MatchGame& played) {
  const Told told = played.index % 2 == 0 ? Told{played, a, b} : Told{played, b, a};
  for (const std::pair<int, int>& pair : {std::pair(a, b), std::pair(b, a)}) {
    Told& kept = kept_.try_emplace(pair, told).first->second;
    if (dullness(told, pair.first) < dullness(kept, pair.first)) kept = told;
  }
}

const TellingGames::Told* TellingGames::find(int own, int opponent) const {
  const auto found = kept_.find({own, opponent});
  return found == kept_.end() ? nullptr : &found->second;
}

}  // namespace ttt
