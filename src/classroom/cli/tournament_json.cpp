#include "classroom/cli/tournament_json.hpp"

#include "arena/statistics.hpp"
#include "game/queries.hpp"

namespace ttt {
namespace {

Json standings_json(const Contest& contest, const Tournament& result) {
  Json standings = Json::array();
  for (const Entrant& entrant : result.standings) {
    const auto [tally, forfeits] = entrant.total();
    standings.push_back({{"bot", contest.name(entrant.player)},
                         {"games", tally.games()},
                         {"wins", tally.wins},
                         {"draws", tally.draws},
                         {"losses", tally.losses},
                         {"forfeits", forfeits},
                         {"score", entrant.elo ? Json(score_of(tally)) : Json()},
                         {"elo", entrant.elo ? Json(*entrant.elo) : Json()}});
  }
  return standings;
}

// Each bot against each that it has met, in the order of the standings. `told` adds what the page
// needs.
Json pairs_json(const Contest& contest, const Tournament& result, const TellingGames* told) {
  Json pairs = Json::array();
  for (const Entrant& a : result.standings) {
    for (const Entrant& b : result.standings) {
      const auto [tally, forfeits] = a.against[b.player];
      if (tally.games() == 0) continue;
      Json& pair = pairs.emplace_back(Json{{"a", contest.name(a.player)},
                                           {"b", contest.name(b.player)},
                                           {"games", tally.games()},
                                           {"wins", tally.wins},
                                           {"draws", tally.draws},
                                           {"losses", tally.losses},
                                           {"forfeits", forfeits},
                                           {"score", score_of(tally)}});
      if (told == nullptr) continue;
      pair["row"] = &a - result.standings.data();
      pair["column"] = &b - result.standings.data();
      const TellingGames::Told* one = told->find(a.player, b.player);
      if (one == nullptr) continue;
      const Game& game = one->played.game;
      pair["game"] = {{"x", contest.name(one->crosses)},
                      {"o", contest.name(one->noughts)},
                      {"moves", move_names(game, game.moves())},
                      {"outcome", game.outcome() ? Json(to_string(*game.outcome())) : Json()},
                      {"forfeit", one->played.forfeit.substr(0, one->played.forfeit.find('\n'))}};
    }
  }
  return pairs;
}

}  // namespace

Json tournament_json(const Contest& contest, const Tournament& result) {
  return {{"standings", standings_json(contest, result)},
          {"pairs", pairs_json(contest, result, nullptr)}};
}

Json page_json(const Contest& contest, const Tournament& result, const TellingGames& told,
               const std::vector<std::string>& verdicts) {
  Json standings = standings_json(contest, result);
  for (std::size_t place = 0; place < standings.size(); ++place) {
    const Entrant& entrant = result.standings[place];
    // The rest may quote a student's code, and the page is for posting.
    standings[place]["trouble"] = entrant.trouble.substr(0, entrant.trouble.find('\n'));
    if (!verdicts.empty()) standings[place]["verdict"] = verdicts[entrant.player];
  }
  const std::string& game = contest.game().name();
  return {{"game", game},
          {"title", describe_game(game).title},
          {"standings", standings},
          {"pairs", pairs_json(contest, result, &told)}};
}

}  // namespace ttt
